"""The designer's controls for house rules, and for the help that a sheet gives young readers."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from lettergames.controllers.designer.design_session import DesignSession
from lettergames.core.language import tr
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.die import FACES
from lettergames.core.snake.sheet import HouseRules
from lettergames.widgets.common.controls import Button, column, label, named, rigid_row, row


class HouseRuleFields(QWidget):
    """Shows a design's house rules, and changes them in its session."""

    def __init__(self, session: DesignSession) -> None:
        super().__init__()
        self._session = session
        self._hearts = named(tr("Starting hearts"), QSpinBox(maximum=session.most_hearts))
        self._nobody_out = QCheckBox(tr("Nobody is out"))
        self._forwards = QCheckBox(tr("Forwards only"))
        self._signposts = QCheckBox(tr("Signposts to listed words"))
        self._lower_case = QCheckBox(tr("Lower-case letters"))
        self._leaps = {face: Button(str(face), look="key") for face in FACES}
        self._about_leaps = label(look="quiet")
        for face, button in self._leaps.items():
            button.setCheckable(True)
            button.setAccessibleName(tr("Leap on a {face}", face=face))
        self._boxes = (self._nobody_out, self._forwards, self._signposts, self._lower_case)
        self.setLayout(
            column(
                row(label(tr("Starting hearts"), wrap=False), self._hearts, None),
                *self._boxes,
                row(label(tr("Leap on a"), wrap=False), rigid_row(*self._leaps.values(), gap=4)),
                self._about_leaps,
            )
        )
        self._hearts.valueChanged.connect(self._edited)
        for toggle in (*self._boxes, *self._leaps.values()):
            toggle.clicked.connect(self._edited)

    def show_design(self, design: Design) -> None:
        rules = design.house_rules
        if self._hearts.value() != rules.starting_hearts:
            with QSignalBlocker(self._hearts):
                self._hearts.setValue(rules.starting_hearts)
        values = (rules.nobody_is_out, rules.forwards_only, design.has_signposts, design.young_readers)
        for box, value in zip(self._boxes, values, strict=True):
            box.setChecked(value)
        for face, button in self._leaps.items():
            button.setChecked(face in rules.leap_on)
        self._about_leaps.setText(
            tr("Leaps and signposts need a list: add “Words from my own list”.")
            if (rules.leap_on or design.has_signposts) and not design.listed_words
            else tr("On these rolls a listed word may be inked anywhere. Spelling sheets use 1, 2 and 6.")
        )

    def _edited(self) -> None:
        rules = HouseRules(
            self._hearts.value(),
            self._nobody_out.isChecked(),
            tuple(face for face, button in self._leaps.items() if button.isChecked()),
            self._forwards.isChecked(),
        )
        signposts, lower_case = self._signposts.isChecked(), self._lower_case.isChecked()
        self._session.change(
            lambda design: replace(
                design, house_rules=rules, has_signposts=signposts, young_readers=lower_case
            )
        )
