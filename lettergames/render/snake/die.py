"""The picture of a die."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.render.drawing import centred, placed, use
from lettergames.render.theme import Theme

_MIDDLE, _RISING, _FALLING, _SIDES = [(0, 0)], [(-1, 1), (1, -1)], [(-1, -1), (1, 1)], [(-1, 0), (1, 0)]
_PIPS = {
    1: _MIDDLE,
    2: _RISING,
    3: _RISING + _MIDDLE,
    4: _RISING + _FALLING,
    5: _RISING + _FALLING + _MIDDLE,
    6: _RISING + _FALLING + _SIDES,
}


def paint_die(painter: QPainter, face: int, at: QPointF, size: float, theme: Theme, turn: float = 0) -> None:
    """Face 0 is a die that has yet to be rolled."""
    with placed(painter, at, size / 100, turn):
        use(painter, theme.paper, theme.ink if face else theme.printed, 5)
        painter.drawRoundedRect(QRectF(-47, -47, 94, 94), 20, 20)
        if not face:
            centred(painter, QPointF(), "?", 56, theme.printed, bold=True)
        use(painter, theme.ink)
        for x, y in _PIPS.get(face, []):
            painter.drawEllipse(QPointF(x * 23, y * 23), 9, 9)
