"""A player's hearts: full ones to spend, hollow ones still on the sheet."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lettergames.core.language import tr
from lettergames.core.snake.things import HEART
from lettergames.core.wording import counted
from lettergames.render.appearance import screen_theme
from lettergames.render.copies import paint_copy
from lettergames.render.drawing import centred
from lettergames.render.snake.things import paint_thing

_SIZE = 30


class Hearts(QWidget):
    """A row of hearts, or one heart and a number if there are too many."""

    def __init__(self) -> None:
        super().__init__()
        self.held = self._to_find = 0
        self.setMinimumSize(2 * _SIZE + 8, _SIZE + 2)

    @property
    def newest(self) -> QPointF:
        """Where the last heart that was collected is drawn."""
        return QPointF(min((self.held - 0.5) * (_SIZE + 2), self.width()), self.height() / 2)

    def show_hearts(self, held: int, to_find: int) -> None:
        if (held, to_find) != (self.held, self._to_find):
            self.held, self._to_find = held, to_find
            self.update()
        self.setAccessibleName(counted(held, "heart", "hearts"))
        self.setToolTip(
            tr(
                "{hearts} to spend, {to_find} still on the sheet",
                hearts=counted(held, "heart", "hearts"),
                to_find=to_find,
            )
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_copy(painter, self.rect(), _paint_hearts, self.held, self._to_find)


def _paint_hearts(painter: QPainter, area: QRectF, held: int, to_find: int) -> None:
    room = int(area.width()) // (_SIZE + 2)
    for index in range(min(held + to_find, room)):
        at = QPointF((index + 0.5) * (_SIZE + 2), area.height() / 2)
        if held > room and index == 1:
            centred(painter, at, f"×{held}", 16, screen_theme().ink, bold=True)
            break
        paint_thing(painter, HEART, at, _SIZE, screen_theme(), hollow=index >= held)
