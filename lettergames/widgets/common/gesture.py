"""Reading input: the step that each arrow key means, and telling a click from a drag."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication

T = TypeVar("T")
ARROW_STEPS = {  # right, down
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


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
