"""Beside the grid: the title, the objectives, the house rules and the note."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QSpinBox, QWidget

from lettergames.controllers.designer.design_session import DesignSession
from lettergames.core.language import tr
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.designer.review import Review
from lettergames.core.snake.objectives import Collect, Objective, Visit
from lettergames.core.snake.sheet import UNTITLED
from lettergames.core.wording import listed
from lettergames.render.snake.design import RINGS
from lettergames.screens.designer.house_rule_fields import HouseRuleFields
from lettergames.screens.designer.objective_row import ObjectiveRow, plural, starting_objectives
from lettergames.widgets.common.controls import Button, column, form, label, named, row

_UNDO_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class SidePanel(QWidget):
    """The fields beside the grid."""

    wants_tool = Signal(str)
    added = Signal()

    def __init__(self, session: DesignSession) -> None:
        super().__init__()
        self._session = session
        self.ringing: int | None = None  # the objective that new rings go to
        self._rows: list[ObjectiveRow] = []
        self._list, self._idle = column(gap=10), label(look="quiet")
        self._prose = {
            "title": _line(tr("Title"), UNTITLED),
            "author": _line(tr("Made by"), tr("Optional")),
            "note": _line(tr("Note"), tr("Such as: Love from Class 4")),
        }
        self._rules = HouseRuleFields(session)
        self.add_button = Button(tr("Add a goal"), self._offer_kinds, "flat", "plus")
        self.menu = QMenu(self)
        self.menu.triggered.connect(self._add_chosen)
        self.setLayout(
            column(
                form(self._prose["title"], self._prose["note"]),
                label(tr("To win"), "heading"),
                self._list,
                self._idle,
                row(self.add_button, None),
                label(tr("House rules"), "heading"),
                self._rules,
                form(self._prose["author"]),
            )
        )
        for field in self._prose.values():
            field.textEdited.connect(self._prose_edited)
            field.editingFinished.connect(self._show_start)
        self.watch(self)

    def watch(self, fields: QWidget) -> None:
        for field in fields.findChildren(QWidget):
            field.installEventFilter(self)
            if isinstance(field, QSpinBox | QComboBox):
                field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Scrolling past a number must not change it.
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QSpinBox | QComboBox):
            event.ignore()
            return not watched.hasFocus()
        # A field would keep Undo for its own text, but there is one history for everything.
        is_offer = event.type() == QEvent.Type.ShortcutOverride
        return is_offer and isinstance(event, QKeyEvent) and any(map(event.matches, _UNDO_KEYS))

    def show_design(self, design: Design, review: Review) -> None:
        for key, field in self._prose.items():
            if field.text() != getattr(design, key):
                field.setText(getattr(design, key))
                field.setCursorPosition(0)
        self._rules.show_design(design)
        if [type(each.objective) for each in self._rows] != list(map(type, design.objectives)):
            self._rebuild(design)
        for each, objective in zip(self._rows, design.objectives, strict=True):
            fault = design.fault_of(objective)
            each.show_objective(objective, f"{fault}." if fault else review.problem_with(objective))
        if idle := design.idle_things:
            self._idle.setText(tr("No goal asks for the {things} yet.", things=listed(map(plural, idle))))
        self._idle.setVisible(bool(idle))

    def _rebuild(self, design: Design) -> None:
        for old in self._rows:
            old.hide()
            old.deleteLater()
        self._rows = [ObjectiveRow(objective) for objective in design.objectives]
        before: QWidget = self._prose["note"]
        for each in self._rows:
            self._list.addWidget(each)
            each.edited.connect(self._objective_edited)
            each.wants_tool.connect(self._ring)
            self.watch(each)
            for control in each.controls:
                self.setTabOrder(before, control)
                before = control

    def _index_of_sender(self) -> int:
        return next(index for index, each in enumerate(self._rows) if each is self.sender())

    def _objective_edited(self, objective: Objective | None) -> None:
        index = self._index_of_sender()
        self._session.change(
            lambda design: design.with_objective(index, objective), objective and ("objective", index)
        )

    def _ring(self) -> None:
        self.ringing = self._index_of_sender()
        self.wants_tool.emit(RINGS)

    def _offer_kinds(self) -> None:
        self.menu.clear()
        for name in starting_objectives(self._session.design):
            self.menu.addAction(name).setData(name)
        self.menu.popup(self.add_button.mapToGlobal(self.add_button.rect().bottomLeft()))

    def _add_chosen(self, action: QAction) -> None:
        objective, index = starting_objectives(self._session.design)[action.data()], len(self._rows)
        self._session.change(lambda design: design.with_objective(index, objective))
        self._rows[index].show()
        self._rows[index].setFocus()
        self.added.emit()
        if isinstance(objective, Visit):
            self.ringing = index
            self.wants_tool.emit(RINGS)
        elif isinstance(objective, Collect):
            self.wants_tool.emit(objective.thing)

    def _show_start(self) -> None:
        """A long note is left showing its first words."""
        for field in self._prose.values():
            if field is not self.window().focusWidget():
                field.setCursorPosition(0)

    def _prose_edited(self) -> None:
        title, author, note = (field.text() for field in self._prose.values())
        self._session.change(
            lambda design: replace(design, title=title, author=author, note=note), self.sender()
        )


def _line(name: str, hint: str) -> QLineEdit:
    return named(name, QLineEdit(placeholderText=hint))
