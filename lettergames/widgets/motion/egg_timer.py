"""The time that is left, as an egg timer and in figures."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lettergames.controllers.game.clock import Clock
from lettergames.core.language import tr
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import font
from lettergames.render.players.egg_timer import paint_egg_timer


class EggTimer(QWidget):
    """Follows a clock by itself. The figures grow with the widget's height."""

    def __init__(self, clock: Clock, height: int = 52) -> None:
        super().__init__()
        self._clock, self._height = clock, height
        self.setAccessibleName(tr("Egg timer"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        clock.ticked.connect(self._follow)

    def sizeHint(self) -> QSize:
        return QSize(scaled(self._height * 2.3), scaled(self._height))

    def restyled(self) -> None:
        self.updateGeometry()

    def _follow(self) -> None:
        self.setAccessibleDescription(self._clock.text())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        clock, theme, height = self._clock, screen_theme(), self.height()
        urgent = clock.is_low
        with QPainter(self) as painter:
            glass = QRectF(0, 0, height * 0.7, height)
            paint_egg_timer(painter, glass, clock.left / max(clock.limit, 1), theme, urgent=urgent)
            painter.setFont(font(height * 0.5, bold=True))
            painter.setPen(QColor(theme.fault if urgent else theme.ink))
            figures = self.rect().adjusted(round(height * 0.85), 0, 0, 0)
            painter.drawText(figures, Qt.AlignmentFlag.AlignVCenter, clock.text())
