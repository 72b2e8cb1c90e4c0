"""The die, which tumbles when it is rolled and can be clicked."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from lettergames.core.language import tr
from lettergames.render.appearance import screen_theme
from lettergames.render.die import paint_die
from lettergames.widgets.common.controls import shield
from lettergames.widgets.game.board import Motion


class Die(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.face = 0
        self._tumble = Motion(self, 320)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.show_face(0)

    def show_face(self, face: int) -> None:
        self.face = face
        self.setAccessibleName(tr("Die showing {face}", face=face) if face else tr("Die"))
        self.update()

    def tumble(self) -> None:
        self._tumble.play()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        shield(self.window(), self.mapTo(self.window(), event.position().toPoint()))

    def paintEvent(self, event: QPaintEvent) -> None:
        left = 1 - self._tumble.share
        size = min(self.width(), self.height()) * (0.94 - 0.5 * left)
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            paint_die(
                painter, self.face, QRectF(self.rect()).center(), size, screen_theme(), turn=-150 * left
            )
