"""Telling a click from a drag."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

T = TypeVar("T")


@dataclass
class Press(Generic[T]):
    """A mouse button that is down: on what, where, and whether it has become a drag."""

    on: T
    at: QPointF
    dragging: bool = False

    def moved_to(self, position: QPointF) -> bool:
        """Whether the press has become a drag."""
        self.dragging |= (position - self.at).manhattanLength() >= QApplication.startDragDistance()
        return self.dragging
