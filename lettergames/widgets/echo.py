"""The second half of a double click on a main button. By then the next step lies under the pointer."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

_NEAR = 24  # pixels; Qt takes two quick taps for a double click however far apart they are
_last_step: tuple[QPointF, int] | None = None


def note_step(event: QMouseEvent) -> None:
    """This click moves the game on."""
    global _last_step
    _last_step = event.globalPosition(), event.timestamp()


def is_echo(event: QMouseEvent) -> bool:
    if _last_step is None:
        return False
    place, time = _last_step
    is_near = (event.globalPosition() - place).manhattanLength() < _NEAR
    return is_near and event.timestamp() - time <= QApplication.doubleClickInterval()
