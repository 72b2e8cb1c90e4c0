"""The Qt model behind the lists of objectives, words and turns."""

from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, QPointF, Qt
from PySide6.QtGui import QPainter

from lettergames.core.profiles import Profile

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class RowLook(NamedTuple):
    """What a row shows apart from its symbols, as the key of a cache."""

    title: str
    detail: str
    value: str
    progress: float | None
    current: bool
    player: Profile | None
    symbols: int  # how many to leave room for


@dataclass(frozen=True)
class Row:
    """One line of a list of objectives, words or turns."""

    title: str
    detail: str = ""
    value: str = ""
    progress: float | None = None  # a bar, from 0 to 1
    current: bool = False
    key: Any = None  # what a click on the row is about
    player: Profile | None = None  # whose portrait starts the row
    symbol: Callable[[QPainter, QPointF, float], None] | None = field(default=None, compare=False)

    @cached_property
    def look(self) -> RowLook:
        symbols = len(self.symbol) if isinstance(self.symbol, Sized) else int(self.symbol is not None)
        return RowLook(self.title, self.detail, self.value, self.progress, self.current, self.player, symbols)


class RowsModel(QAbstractListModel):
    """A list model of `Row`s, which are replaced all at once."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: tuple[Row, ...] = ()

    def show(self, rows: Sequence[Row]) -> bool:
        """Whether anything changed. If there are as many as before, views repaint only those that differ."""
        before, rows = self.rows, tuple(rows)
        if len(rows) == len(before):
            self.rows = rows
            if changed := [number for number, row in enumerate(rows) if row != before[number]]:
                self.dataChanged.emit(self.index(changed[0]), self.index(changed[-1]))
            return bool(changed)
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()
        return True

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        row = self.rows[index.row()]
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return ", ".join(filter(None, (row.title, row.detail, row.value)))
        return None
