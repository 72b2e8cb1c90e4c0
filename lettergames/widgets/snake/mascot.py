"""The player's snake, standing up beside what it says."""

from dataclasses import replace

from PySide6.QtCore import QRect, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lettergames.render.appearance import screen_theme
from lettergames.render.copies import copy_of, paint_copy
from lettergames.render.snake.character import USUAL_SNAKE, Face, SnakeLook, paint_mascot

_SMALLEST, _TALLEST = 48, 200
_AHEAD_MS = 700


class Mascot(QWidget):
    """The standing snake. It uses spare room only, and draws nothing if there is too little."""

    def __init__(self) -> None:
        super().__init__()
        self.look = USUAL_SNAKE
        self._ahead = QTimer(self, singleShot=True, interval=_AHEAD_MS)
        self._ahead.timeout.connect(self._draw_eating)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)

    def show_snake(self, look: SnakeLook) -> None:
        if look != self.look:
            self.look = look
            self.update(self._area)

    @property
    def _area(self) -> QRect:
        return QRect(0, 0, self.width(), min(self.height(), _TALLEST))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.height() >= _SMALLEST:
            with QPainter(self) as painter:
                paint_copy(painter, self._area, paint_mascot, screen_theme(), self.look)
            self._ahead.start()

    def _draw_eating(self) -> None:
        """That face is needed in the first frame of a move, which has much else to draw."""
        copy_of(self._area.size(), self, paint_mascot, screen_theme(), replace(self.look, face=Face.EATING))
