"""An egg timer whose sand shows how much time is left."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from lettergames.render.drawing import fit, outline, placed, use
from lettergames.render.theme import Theme

_BOUNDS = QRectF(-34, -52, 68, 104)
_WOOD = "#B9814F"


def paint_egg_timer(
    painter: QPainter, area: QRectF, left: float, theme: Theme, *, urgent: bool = False
) -> None:
    """`left` is the share of the time that is left, from 1 to 0."""
    sand = theme.red if urgent else theme.gold
    top, heap = -34 * left**0.6, 42 - 30 * (1 - left)
    upper = outline([(-30, top), (30, top), (30, 0), (-30, 0)])
    lower = outline([(-30, heap + 5), (0, heap - 5 * (1 - left)), (30, heap + 5), (30, 50), (-30, 50)])
    with placed(painter, *fit(_BOUNDS, area)):
        use(painter, theme.paper)
        painter.drawPath(_glass())
        use(painter, sand)
        for part in (upper, lower):
            painter.drawPath(_glass().intersected(part))
        if 0 < left < 1:
            use(painter, None, sand, 2.5)
            painter.drawLine(QPointF(), QPointF(0, heap))
        use(painter, None, theme.ink, 3.5)
        painter.drawPath(_glass())
        use(painter, _WOOD, theme.ink, 3.5)
        for y in (-50, 41):
            painter.drawRoundedRect(QRectF(-31, y, 62, 9), 4, 4)


@cache
def _glass() -> QPainterPath:
    path = QPainterPath(QPointF(-23, -42))
    path.cubicTo(-27, -14, -4, -10, -4, 0)
    path.cubicTo(-4, 10, -27, 14, -23, 42)
    path.lineTo(23, 42)
    path.cubicTo(27, 14, 4, 10, 4, 0)
    path.cubicTo(4, -10, 27, -14, 23, -42)
    path.closeSubpath()
    return path
