"""The chart of a finished game's scores, on which a turn can be clicked."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.render.drawing import placed
from lettergames.render.wordsnap.chart import moment_at, paint_chart
from lettergames.widgets.common.sizes import sized


class ScoreChart(QWidget):
    """A line for each player. `scores` has a row for the start, each turn, and the leftover tiles."""

    turn_chosen = Signal(int)  # counted from 0

    def __init__(self, profiles: Sequence[Profile], scores: Sequence[Sequence[int]]) -> None:
        super().__init__()
        self._profiles, self.scores, self._turn = profiles, scores, 0
        self.setAccessibleName(tr("Chart of the scores"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        sized(self, least_height=130)

    def show_turn(self, turn: int) -> None:
        self._turn = turn
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.turn_chosen.emit(max(0, moment_at(QRectF(self.rect()), len(self.scores), event.position()) - 1))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, placed(painter, QPointF()):
            paint_chart(painter, QRectF(self.rect()), self._profiles, self.scores, self._turn + 1)
