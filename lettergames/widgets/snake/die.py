"""The die, which tumbles when it is rolled and can be clicked."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from lettergames.core.language import tr
from lettergames.render.appearance import screen_theme
from lettergames.render.snake.die import paint_die
from lettergames.widgets.common.controls import shield
from lettergames.widgets.motion.motion import Curve, Motion

_PASSING_FACES = (3, 6, 2, 5, 1)


class Die(QAbstractButton):
    """A die to click. Face 0 means that it has not been rolled."""

    def __init__(self) -> None:
        super().__init__()
        self.face = 0
        self._tumble = Motion(self, self.update, 450, Curve.Linear)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.show_face(0)

    def show_face(self, face: int) -> None:
        if face != self.face:
            self.face = face
            self.update()
        self.setAccessibleName(tr("Die showing {face}", face=face) if face else tr("Die"))

    def tumble(self) -> None:
        self._tumble.play()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        shield(self.window(), self.mapTo(self.window(), event.position().toPoint()))

    def paintEvent(self, event: QPaintEvent) -> None:
        """It shows other faces while it spins and bounces, and its own as it settles."""
        progress, side = self._tumble.progress, min(self.width(), self.height())
        left, passing = 1 - progress, _PASSING_FACES[int(progress * 8) :]
        bounce = QPointF(-0.1 * left, -0.16 * left * abs(math.sin(progress * 3 * math.pi))) * side
        at, size = QRectF(self.rect()).center() + bounce, side * (0.92 - 0.36 * math.sqrt(left))
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            paint_die(
                painter, passing[0] if passing else self.face, at, size, screen_theme(), turn=-400 * left**2
            )
