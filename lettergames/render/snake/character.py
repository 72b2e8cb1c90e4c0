"""The snake: seen from above on a grid, where a square is 100 units wide, and standing up for banners."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRegion, QTransform

from lettergames.render.drawing import fit, outline, placed, polygon, use
from lettergames.render.scenery.colours import OUTLINE, WHITE, mixed
from lettergames.render.theme import Theme

BODY = 66
_GREEN = "#52BE62"
_EDGE = 4
_BETWEEN_DOTS = 21
# It covers a stretch's outline where that crosses the stretch before it, and stops short of the band there.
_JOINT = QRectF(-38, -BODY / 2, 38, BODY)
_REACH = 52  # from the middle of a square to the joint's corners
_BAND = polygon([(-12, -33), (1, -33), (12, 0), (1, 33), (-12, 33), (-1, 0)])


class Face(Enum):
    """How the snake feels."""

    WAITING = auto()
    EATING = auto()
    WINNING = auto()
    STUCK = auto()


@dataclass(frozen=True)
class SnakeLook:
    """Whose snake it is, and how it feels. With no colour it is green."""

    colour: str | None = None
    face: Face = Face.WAITING


USUAL_SNAKE = SnakeLook()


@dataclass(frozen=True)
class Skin:
    """A snake's colours in one theme. The theme's ink can be read on `body` and on `head`."""

    body: str
    head: str
    pattern: str
    line: str


def skin(look: SnakeLook, theme: Theme) -> Skin:
    colour = look.colour or _GREEN
    if theme.scenery == "outline":
        return Skin(WHITE, WHITE, WHITE, OUTLINE)
    if theme.is_dark:
        body, head = (mixed(colour, "#000000", share) for share in (0.62, 0.55))
        return Skin(body, head, colour, mixed(colour, WHITE, 0.5))
    return Skin(mixed(colour, WHITE, 0.66), mixed(colour, WHITE, 0.45), colour, mixed(colour, "#000000", 0.5))


def paint_body(painter: QPainter, stretches: Sequence[QLineF], colours: Skin, seen: QRegion | None) -> None:
    """A stretch that does not start where the last one ended is a leap: the body has a gap there."""
    if len(stretches) > 1 and stretches[-2].p2() != stretches[-1].p1():
        _paint_leap(painter, QLineF(stretches[-2].p2(), stretches[-1].p1()), colours)
    for index, stretch in enumerate(stretches):
        if not _is_near(seen, QRectF(stretch.p1(), stretch.p2()), _REACH if index else 90):
            continue
        before = stretches[index - 1] if index else None
        use(painter, None, colours.line, BODY + 2 * _EDGE)
        painter.drawLine(stretch)
        if before is None:
            _paint_tail(painter, stretch, colours)
        use(painter, None, colours.body, BODY)
        painter.drawLine(stretch)
        if before and before.p2() == stretch.p1() and not before.isNull():
            with placed(painter, stretch.p1(), turn=-before.angle()):
                painter.fillRect(_JOINT, QColor(colours.body))
        _paint_pattern(painter, stretch, colours, seen)


def _is_near(seen: QRegion | None, area: QRectF, reach: int) -> bool:
    return seen is None or seen.intersects(area.normalized().adjusted(-reach, -reach, reach, reach).toRect())


def _paint_leap(painter: QPainter, leap: QLineF, colours: Skin) -> None:
    """A dotted arc, for the latest leap only, since more would hide the letters."""
    arc = QPainterPath(leap.p1())
    arc.setCachingEnabled(True)  # or each dot measures the whole curve again
    arc.quadTo(leap.center() + QPointF(leap.dy(), -leap.dx()) * 0.2, leap.p2())
    # Not a dashed pen: Qt moves its dashes when only a part of the line is repainted.
    count = max(1, round(arc.length() / _BETWEEN_DOTS))
    use(painter, mixed(colours.line, colours.body, 0.5))
    for number in range(count):
        painter.drawEllipse(arc.pointAtPercent(number / count), 3.5, 3.5)


def _paint_tail(painter: QPainter, first: QLineF, colours: Skin) -> None:
    tail = QPainterPath(QPointF(0, -35))
    tail.cubicTo(-30, -35, -38, -12, -54, -13)
    tail.quadTo(-66, -15, -68, -32)
    tail.cubicTo(-84, -2, -52, 35, 0, 35)
    with placed(painter, first.p1(), turn=-first.angle()):
        use(painter, colours.body, colours.line, _EDGE)
        painter.drawPath(tail)
        use(painter, None, colours.pattern, 6)
        painter.drawLines([QLineF(-42, -11, -45, 18), QLineF(-57, -7, -61, 6)])


def _paint_pattern(painter: QPainter, stretch: QLineF, colours: Skin, seen: QRegion | None) -> None:
    """A band between each two letters, so that none lies behind one."""
    span = max(abs(stretch.dx()), abs(stretch.dy()))
    shape = QTransform().rotate(-stretch.angle()).map(_BAND)
    use(painter, colours.pattern, colours.line if colours.pattern == colours.body else None, 2)
    for along in range(50, int(span), 100):
        at = stretch.pointAt(along / span)
        if _is_near(seen, QRectF(at, at), 40):
            painter.drawPolygon(shape.translated(at))


def paint_head(painter: QPainter, at: QPointF, heading: float, look: SnakeLook, theme: Theme) -> None:
    """`heading` is in degrees clockwise from the right. The middle is left clear for a letter."""
    colours = skin(look, theme)
    head = QPainterPath(QPointF(-42, 0))
    head.cubicTo(-42, -52, 22, -54, 48, -26)
    head.cubicTo(62, -10, 62, 10, 48, 26)
    head.cubicTo(22, 54, -42, 52, -42, 0)
    with placed(painter, at, turn=heading):
        if look.face in (Face.WAITING, Face.STUCK):
            _paint_tongue(painter, QPointF(54, 0), 35 if look.face is Face.STUCK else 0, theme)
        use(painter, colours.head, colours.line, _EDGE)
        painter.drawPath(head)
        if look.face is Face.EATING:
            use(painter, _tinted("#B93545", theme), colours.line, 3)
            painter.drawEllipse(QPointF(50, 0), 12, 17)
        elif look.face is Face.WINNING:
            use(painter, None, colours.line, _EDGE)
            painter.drawArc(QRectF(16, -18, 34, 36), -55 * 16, 110 * 16)
        else:
            use(painter, colours.line)
            for side in (-7, 7):
                painter.drawEllipse(QPointF(49, side), 2.2, 2.2)
    turned = QTransform().rotate(heading)
    for side in (-29, 29):
        _paint_eye(painter, at + turned.map(QPointF(31, side)), turned.map(QPointF(4, 0)), look.face, colours)
    _paint_extras(painter, at + QPointF(0, -48), look.face, theme)


def _tinted(colour: str, theme: Theme) -> str:
    return WHITE if theme.scenery == "outline" else colour


def _paint_tongue(painter: QPainter, at: QPointF, turn: float, theme: Theme) -> None:
    with placed(painter, at, turn=turn):
        use(painter, None, OUTLINE if theme.scenery == "outline" else "#E0364A", 4.5)
        painter.drawPolyline(polygon([(25, -7), (16, 0), (0, 0), (16, 0), (25, 7)]))


def _paint_eye(painter: QPainter, at: QPointF, gaze: QPointF, face: Face, colours: Skin) -> None:
    with placed(painter, at):
        use(painter, WHITE, colours.line, 3)
        painter.drawEllipse(QPointF(), 14, 14)
        use(painter, None, OUTLINE, 4)
        if face is Face.WINNING:
            painter.drawArc(QRectF(-7, -4, 14, 16), 10 * 16, 160 * 16)
        elif face is Face.STUCK:
            use(painter, OUTLINE)
            painter.drawEllipse(QPointF(0, 5), 5.5, 5.5)
            use(painter, colours.head, colours.line, 3)
            painter.drawChord(QRectF(-14, -14, 28, 28), 0, 180 * 16)  # a drooping lid
        else:
            pupil = 9 if face is Face.EATING else 7
            use(painter, OUTLINE)
            painter.drawEllipse(gaze, pupil, pupil)
            use(painter, WHITE)
            painter.drawEllipse(gaze + QPointF(2.5, -3), 2.6, 2.6)


def _paint_extras(painter: QPainter, top: QPointF, face: Face, theme: Theme) -> None:
    """A crown for a winner, and a drop of sweat for a snake that is stuck."""
    with placed(painter, top, turn=-8):
        if face is Face.WINNING:
            use(painter, _tinted("#FFD447", theme), OUTLINE, 3)
            crown = [(-19, 6), (-25, -24), (-11, -12), (0, -30), (11, -12), (25, -24), (19, 6)]
            painter.drawPath(outline(crown))
        elif face is Face.STUCK:
            drop = QPainterPath(QPointF(-50, -12))
            drop.cubicTo(-24, 24, -76, 24, -50, -12)
            use(painter, _tinted("#8FD3FA", theme), OUTLINE, 2.5)
            painter.drawPath(drop)


def paint_mascot(painter: QPainter, area: QRectF, theme: Theme, look: SnakeLook = USUAL_SNAKE) -> None:
    """A snake that stands up and looks out of the page. It is about half as wide again as it is tall."""
    colour = _tinted(look.colour or _GREEN, theme)
    colours = Skin(colour, colour, _tinted("#FFE27A", theme), OUTLINE)
    body, bands = _mascot_body()
    with placed(painter, *fit(QRectF(0, -22, 310, 226), area)):
        use(painter, colour)
        painter.drawPolygon(body)
        use(painter, colours.pattern, OUTLINE if theme.scenery == "outline" else None, 2)
        painter.drawPath(bands)
        use(painter, None, OUTLINE, _EDGE)
        painter.drawPolygon(body)
        with placed(painter, QPointF(244, 66), turn=7):
            _paint_mascot_head(painter, look.face, colours, theme)


def _paint_mascot_head(painter: QPainter, face: Face, colours: Skin, theme: Theme) -> None:
    head = QPainterPath(QPointF(0, -38))
    head.cubicTo(66, -40, 80, 40, 0, 40)
    head.cubicTo(-80, 40, -66, -40, 0, -38)
    use(painter, colours.head, OUTLINE, _EDGE)
    painter.drawPath(head)
    use(painter, _tinted("#FF9DB5", theme))
    for side in (-1, 1):
        painter.drawEllipse(QPointF(side * 39, 8), 8, 6)
    use(painter, OUTLINE)
    for side in (-1, 1):
        painter.drawEllipse(QPointF(side * 6, 1), 2, 2)
    mouth = QPainterPath(QPointF(-24, 24 if face is Face.STUCK else 12))
    if face is Face.STUCK:
        mouth.cubicTo(-6, 4, 6, 34, 24, 18)
    elif face is Face.WAITING:
        mouth.quadTo(0, 32, 24, 12)
        with placed(painter, QPointF(2, 23), 1.25, 70):
            _paint_tongue(painter, QPointF(), 0, theme)
    else:
        mouth.cubicTo(-18, 40, 18, 40, 24, 12)
        mouth.closeSubpath()
    use(painter, _tinted("#B93545", theme) if face in (Face.EATING, Face.WINNING) else None, OUTLINE, _EDGE)
    painter.drawPath(mouth)
    _paint_extras(painter, QPointF(0, -46), face, theme)
    for side in (-1, 1):
        with placed(painter, QPointF(side * 22, -24), 1.3):
            _paint_eye(painter, QPointF(), QPointF(1 - side, 1), face, colours)


@cache
def _mascot_body() -> tuple[QPolygonF, QPainterPath]:
    """Its outline, which widens from the tail, and the bands across it."""
    spine = QPainterPath(QPointF(8, 112))
    spine.cubicTo(2, 160, 28, 186, 58, 176)
    spine.cubicTo(90, 165, 84, 112, 122, 112)
    spine.cubicTo(164, 112, 150, 178, 206, 178)
    spine.cubicTo(268, 178, 236, 120, 240, 76)
    spine.setCachingEnabled(True)  # or each point below measures the whole curve again
    steps = 90
    shares = [spine.percentAtLength(spine.length() * step / steps) for step in range(steps + 1)]
    along = [(spine.pointAtPercent(share), math.radians(spine.angleAtPercent(share))) for share in shares]

    def across(step: int, side: float) -> QPointF:
        middle, angle = along[step]
        half = 1 + 21 * math.sin(min(step / steps * 2.6, math.pi / 2))
        return middle + QPointF(math.sin(angle), math.cos(angle)) * half * side

    left, right = ([across(step, side) for step in range(steps + 1)] for side in (-1, 1))
    bands = QPainterPath()
    bands.setFillRule(Qt.FillRule.WindingFill)
    for step in range(8, steps - 10, 9):
        edges = [*left[step : step + 4], across(step + 5, 0), *right[step + 3 : step - 1 : -1]]
        bands.addPolygon(QPolygonF([*edges, across(step + 2, 0)]))
        bands.closeSubpath()
    return QPolygonF([*left, *reversed(right)]), bands
