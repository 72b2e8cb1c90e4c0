"""Pictures of the things on a sheet. Each has a shape of its own, so that none needs its colour."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from lettergames.core.snake.things import HEART, KNOWN_THINGS
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import centred, outline, placed, polygon, use
from lettergames.render.theme import Theme


def paint_thing(
    painter: QPainter, thing: str, at: QPointF, size: float, theme: Theme, *, hollow: bool = False
) -> None:
    colours = {
        HEART: theme.red,
        "apple": theme.green,
        "gem": theme.blue,
        "flag": theme.red,
        "moon": theme.blue,
    }
    line = theme.quiet if hollow else theme.for_tiles.ink
    with placed(painter, at, size / 100):
        use(
            painter,
            theme.paper if hollow else colours.get(thing, theme.gold),
            line,
            6,
        )
        painter.drawPath(_shape(thing))
        use(painter, None, line, 5)
        if thing == "coin":
            painter.drawEllipse(QPointF(), 27, 27)
            painter.drawLine(QPointF(0, -11), QPointF(0, 11))
        elif thing == "gem":
            painter.drawLine(QPointF(-47, -10), QPointF(47, -10))
            painter.drawPolyline(polygon([(-18, -10), (0, 44), (18, -10)]))
        elif thing not in KNOWN_THINGS:
            centred(painter, QPointF(), thing[:2], 52, (theme if hollow else theme.for_tiles).ink, bold=True)


def paint_stars(won: int, painter: QPainter, area: QRectF) -> None:
    for index in range(3):
        at = area.center() + QPointF((index - 1) * area.height(), 0)
        paint_thing(painter, "star", at, area.height() * 0.9, screen_theme(), hollow=index >= won)


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


@cache
def _shape(thing: str) -> QPainterPath:
    """An outline about 100 units wide, around the origin."""
    path = QPainterPath()
    match thing:
        case "heart":
            path.moveTo(0, 44)
            path.cubicTo(-78, -8, -32, -68, 0, -24)
            path.cubicTo(32, -68, 78, -8, 0, 44)
        case "coin":
            return _disc(0, 0, 44)
        case "star":
            corners = ((52 if i % 2 == 0 else 24, math.pi * i / 5) for i in range(10))
            return outline(
                (radius * math.sin(angle), 4 - radius * math.cos(angle)) for radius, angle in corners
            )
        case "gem":
            return outline([(-26, -38), (26, -38), (48, -10), (0, 46), (-48, -10)])
        case "key":
            blade = [
                (-10, -9),
                (50, -9),
                (50, 28),
                (36, 28),
                (36, 9),
                (27, 9),
                (27, 22),
                (14, 22),
                (14, 9),
                (-10, 9),
            ]
            return _disc(-25, 0, 26).united(outline(blade)).subtracted(_disc(-28, 0, 8))
        case "flag":
            return outline([(-36, 48), (-36, -46), (46, -16), (-24, 12), (-24, 48)])
        case "moon":
            return _disc(0, 0, 45).subtracted(_disc(26, -16, 38))
        case "apple":
            path.moveTo(0, -22)
            path.cubicTo(-62, -48, -50, 62, 0, 42)
            path.cubicTo(50, 62, 62, -48, 0, -22)
            path.quadTo(0, -52, 26, -50)
            path.quadTo(22, -30, 0, -22)
        case _:
            path.addRoundedRect(QRectF(-44, -40, 88, 80), 16, 16)
    return path
