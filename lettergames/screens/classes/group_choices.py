"""How one group's spelling sheets are made."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from lettergames.controllers.classes.weekly_lists import LONGEST_TITLE, WeeklyLists
from lettergames.core.language import tr
from lettergames.core.snake.generator import DIFFICULTIES
from lettergames.core.terms import term
from lettergames.screens.designer.new_sheet import size_choice
from lettergames.widgets.common.controls import choice, column, explained, form, named

_TICKS = {
    "signposts": (tr("Signposts"), tr("A number and an arrow show where each word can start.")),
    "forwards_only": (tr("Forwards only"), tr("Words never read backwards.")),
    "leap_always": (
        tr("Leaps on every roll"),
        tr("For the youngest. A leap inks a listed word anywhere. Usually it needs a 1, 2 or 6."),
    ),
}


class GroupChoices(QWidget):
    """The choices of the group in view. The group keeps them from week to week, all but the title."""

    def __init__(self, lists: WeeklyLists) -> None:
        super().__init__()
        self._lists = lists
        self._title = named(tr("Title"), QLineEdit(maxLength=LONGEST_TITLE))
        self._title.textEdited.connect(lists.set_title)
        self._boxes = {
            "different": choice(
                tr("Each gets"), {False: tr("The same sheet"), True: tr("A different sheet")}
            ),
            "difficulty": choice(tr("Difficulty"), {key: term(key).capitalize() for key in DIFFICULTIES}),
            "size": size_choice(),
        }
        self._ticks = {name: QCheckBox(text) for name, (text, _) in _TICKS.items()}
        layout = column(form(self._title, *self._boxes.values()))
        for name, box in self._boxes.items():
            box.currentIndexChanged.connect(partial(self._chosen, name))
        for name, tick in self._ticks.items():
            tick.setAccessibleDescription(_TICKS[name][1])
            tick.toggled.connect(partial(self._ticked, name))
            layout.addLayout(explained(tick, _TICKS[name][1]))
        self.setLayout(layout)
        lists.switched.connect(self._show_group)
        lists.changed.connect(self._suggest_title)
        self._show_group()

    def _chosen(self, name: str, _index: int) -> None:
        self._lists.set_choices(**{name: self._boxes[name].currentData()})

    def _ticked(self, name: str, on: bool) -> None:
        self._lists.set_choices(**{name: on})

    def _show_group(self) -> None:
        group = self._lists.group
        self._title.setText(self._lists.title)
        self._suggest_title()
        for name, box in self._boxes.items():
            with QSignalBlocker(box):
                box.setCurrentIndex(box.findData(getattr(group, name)))
        for name, tick in self._ticks.items():
            with QSignalBlocker(tick):
                tick.setChecked(getattr(group, name))

    def _suggest_title(self) -> None:
        self._title.setPlaceholderText(self._lists.usual_title(self._lists.index))
