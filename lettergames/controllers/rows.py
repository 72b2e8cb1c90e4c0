"""The Qt model behind the lists of objectives, words and turns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, QPointF, Qt
from PySide6.QtGui import QPainter

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


@dataclass(frozen=True)
class Row:
    """One line of a list of objectives, words or turns."""

    title: str
    detail: str = ""
    value: str = ""
    progress: float | None = None  # a bar, from 0 to 1
    current: bool = False
    key: Any = None  # what a click on the row is about
    symbol: Callable[[QPainter, QPointF, float], None] | None = field(default=None, compare=False)


class RowsModel(QAbstractListModel):
    """A list model of `Row`s, which are replaced all at once."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: tuple[Row, ...] = ()

    def show(self, rows: Sequence[Row]) -> bool:
        """Whether anything changed."""
        if tuple(rows) == self.rows:
            return False
        if len(rows) == len(self.rows):
            self.layoutAboutToBeChanged.emit()
            self.rows = tuple(rows)
            self.layoutChanged.emit()
        else:
            self.beginResetModel()
            self.rows = tuple(rows)
            self.endResetModel()
        return True

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        row = self.rows[index.row()]
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return ", ".join(filter(None, (row.title, row.detail, row.value)))
        return None
