"""What screen readers hear of things that are painted, and of what has just happened."""

from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from PySide6.QtCore import QObject, QPoint, QRect
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget
from shiboken6 import isValid


@dataclass(frozen=True)
class SpokenCell:
    """What a screen reader is told of one square or tile."""

    name: str
    area: QRect  # in its widget


class CellWidget(QWidget):
    """A widget that paints squares or tiles. They are only described when a screen reader asks."""

    def __init__(self) -> None:
        super().__init__()
        self._heard: tuple[int, str] | None = None
        _install()

    def cell_count(self) -> int:
        return 0

    def cell(self, index: int) -> SpokenCell:
        raise NotImplementedError

    def focused_cell(self) -> int | None:
        return None

    def tell_focus(self) -> None:
        """Call this when the cursor may have moved."""
        if not QAccessible.isActive() or not self.hasFocus():
            return
        index, before = self.focused_cell(), self._heard
        self._heard = None if index is None else (index, self.cell(index).name)
        if self._heard and self._heard != before:
            moved = before is None or before[0] != index
            event = QAccessibleEvent(
                self, QAccessible.Event.Focus if moved else QAccessible.Event.NameChanged
            )
            event.setChild(self._heard[0])
            QAccessible.updateAccessibility(event)


def announce(widget: QWidget, text: str, *, urgent: bool = False) -> None:
    if text and QAccessible.isActive():
        event = QAccessibleAnnouncementEvent(widget.window(), text)
        if urgent:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)


@cache
def _install() -> None:
    QAccessible.installFactory(_interface_for)


def _interface_for(_class_name: str, target: QObject) -> QAccessibleInterface | None:
    return _Cells(target) if isinstance(target, CellWidget) else None


class _Cells(QAccessibleWidget):
    """Qt's accessibility interface for a `CellWidget`: its cells, then its child widgets."""

    def __init__(self, owner: CellWidget) -> None:
        super().__init__(owner, QAccessible.Role.Grouping)
        self.owner = owner
        self._cells: dict[int, _Cell] = {}
        owner.destroyed.connect(partial(_forget, self._cells))

    def childCount(self) -> int:
        return self.owner.cell_count() + super().childCount()

    def child(self, index: int) -> Any:
        if index < 0 or index >= self.owner.cell_count():
            return super().child(index - self.owner.cell_count())
        if index not in self._cells:
            self._cells[index] = _Cell(self, index)
        return self._cells[index]

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        if isinstance(child, _Cell):
            return child.index
        index = super().indexOfChild(child)
        return index if index < 0 else index + self.owner.cell_count()

    def focusChild(self) -> Any:
        index = self.owner.focused_cell() if self.owner.hasFocus() else None
        return super().focusChild() if index is None else self.child(index)


def _forget(cells: "dict[int, _Cell]") -> None:
    for cell in cells.values():
        QAccessible.deleteAccessibleInterface(cell.number)
    cells.clear()


class _Cell(QAccessibleInterface):
    """One cell, as Qt's accessibility interface."""

    def __init__(self, cells: _Cells, index: int) -> None:
        super().__init__()
        self._cells, self._owner, self.index = cells, cells.owner, index
        self.number = QAccessible.registerAccessibleInterface(self)

    def isValid(self) -> bool:
        return isValid(self._owner) and self.index < self._owner.cell_count()

    def object(self) -> Any:
        return None

    def parent(self) -> QAccessibleInterface:
        return self._cells

    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> Any:
        return None

    def childAt(self, x: int, y: int) -> Any:
        return None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Cell

    def text(self, kind: QAccessible.Text) -> str:
        return self._owner.cell(self.index).name if kind == QAccessible.Text.Name and self.isValid() else ""

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        """Does nothing: a screen reader cannot edit a cell."""

    def rect(self) -> QRect:
        area = self._owner.cell(self.index).area if self.isValid() else QRect()
        return area.translated(self._owner.mapToGlobal(QPoint()))

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        state.focusable = True
        state.invisible = not self._owner.isVisible()
        state.focused = self._owner.hasFocus() and self._owner.focused_cell() == self.index
        return state
