"""The names of the players, one to a line."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from lettergames.widgets.controls import Button, column, icon_button, row


class _Line(QWidget):
    removed = Signal(QWidget)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = QLineEdit(name, maxLength=40)
        self.remove = icon_button("remove", "Remove this player", self._remove)
        self.setLayout(row(self.name, self.remove, gap=2))

    def _remove(self) -> None:
        self.removed.emit(self)


class PlayerList(QWidget):
    changed = Signal()

    def __init__(self, names: Sequence[str], most: int) -> None:
        super().__init__()
        self._lines: list[_Line] = []
        self._most = most
        self._add = Button("Add a player", self._add_and_focus, "flat", "plus")
        self._column = column()
        self.setLayout(column(self._column, row(self._add, None)))
        for name in names[:most]:
            self._append(name)
        self.setFocusProxy(self._lines[0].name)

    @property
    def typed_names(self) -> tuple[str, ...]:
        return tuple(line.name.text().strip() for line in self._lines)

    @property
    def names(self) -> list[str]:
        return [line.name.text().strip() or line.name.placeholderText() for line in self._lines]

    def _append(self, name: str) -> None:
        line = _Line(name)
        line.removed.connect(self._remove)
        self._column.addWidget(line)
        before: QWidget = self._lines[-1].remove if self._lines else self
        for widget in (line.name, line.remove, self._add):
            self.setTabOrder(before, widget)
            before = widget
        self._lines.append(line)
        self._renumber()

    def _add_and_focus(self) -> None:
        self._append("")
        self._lines[-1].name.setFocus()

    def _remove(self, line: _Line) -> None:
        self._lines.remove(line)
        self.setFocusProxy(self._lines[0].name)
        line.hide()
        line.deleteLater()
        self._renumber()

    def _renumber(self) -> None:
        for number, line in enumerate(self._lines, 1):
            line.name.setPlaceholderText(f"Player {number}")
            line.name.setAccessibleName(f"Name of player {number}")
            line.remove.setEnabled(len(self._lines) > 1)
        self._add.setEnabled(len(self._lines) < self._most)
        self.changed.emit()
