"""A Qt table model for cells that can be ticked or corrected."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_TOP = QModelIndex()


@dataclass(frozen=True)
class Cell:
    """What one cell shows."""

    text: str = ""
    tick: bool | None = None  # None if it has no box to tick
    is_editable: bool = False
    is_marked: bool = False
    is_grey: bool = False
    spoken: str = ""  # for screen readers, if the text is not enough


class CellTable(QAbstractTableModel):
    """A table model whose subclasses supply the cells, and act on ticks and corrections."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.headings: list[str] = []
        self._rows = 0

    def cell(self, row: int, column: int) -> Cell:
        raise NotImplementedError

    def tick(self, row: int, column: int, on: bool) -> None:
        raise NotImplementedError

    def edit(self, row: int, column: int, text: str) -> None:
        raise NotImplementedError

    def reshape(self, rows: int, headings: Sequence[str]) -> None:
        """Call it after any change. A table that keeps its shape keeps its cursor too."""
        if (rows, list(headings)) != (self._rows, self.headings):
            self.beginResetModel()
            self._rows, self.headings = rows, list(headings)
            self.endResetModel()
        elif rows:
            self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, len(headings) - 1))

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        is_heading = orientation == Qt.Orientation.Horizontal and 0 <= section < len(self.headings)
        return self.headings[section] if is_heading and role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        cell, flags = self.cell(index.row(), index.column()), Qt.ItemFlag.ItemIsEnabled
        if cell.tick is not None:
            flags |= Qt.ItemFlag.ItemIsUserCheckable
        return flags | Qt.ItemFlag.ItemIsEditable if cell.is_editable else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in _ROLES or not index.isValid():
            return None
        return _ROLES[role](self.cell(index.row(), index.column()))

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role == Role.CheckStateRole:
            self.tick(index.row(), index.column(), Qt.CheckState(value) == Qt.CheckState.Checked)
        else:
            self.edit(index.row(), index.column(), " ".join(str(value).split()))
        return True


_ROLES: dict[int, Any] = {
    Role.DisplayRole: lambda cell: cell.text[:200],
    Role.EditRole: lambda cell: cell.text,
    Role.AccessibleTextRole: lambda cell: cell.spoken or cell.text,
    Role.CheckStateRole: lambda cell: {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}.get(
        cell.tick
    ),
}
