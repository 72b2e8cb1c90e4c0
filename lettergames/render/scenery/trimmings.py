"""Patterns that run along the edges of a scene's margin or banner: vines, rocks, bunting and hedges."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from lettergames.render.drawing import placed, polygon, use
from lettergames.render.scenery.colours import OUTLINE
from lettergames.render.scenery.palette import tinted
from lettergames.render.scenery.scatter import jumble
from lettergames.render.stamps import stamp
from lettergames.render.theme import Theme

IsFree = Callable[[float, float], bool]  # whether a point is clear of the letters and the drawings
_LINE = 2.2
_GREENS = ("#62BB55", "#3FA35A", "#8ED46A")
_FLAGS = ("#F4656C", "#FFD447", "#5AAEF0", "#B58CF0", "#7FD06E")
_HEDGE_GAP = 36


def _along(area: QRectF, gap: float) -> Iterator[tuple[int, float]]:
    """Even places across the area, clear of its round corners."""
    count = max(1, round((area.width() - 70) / gap))
    return ((index, area.left() + 35 + (area.width() - 70) * index / count) for index in range(count + 1))


def _leaf(painter: QPainter, length: float, turn: float, colour: str) -> None:
    leaf = QPainterPath(QPointF())
    leaf.quadTo(length * 0.45, -length * 0.42, length, 0)
    leaf.quadTo(length * 0.45, length * 0.42, 0, 0)
    leaf.lineTo(length * 0.7, 0)
    with placed(painter, QPointF(), turn=turn):
        use(painter, colour, OUTLINE, _LINE * 0.8)
        painter.drawPath(leaf)


def _vines(painter: QPainter, area: QRectF, is_free: IsFree, theme: Theme) -> None:
    greens = [tinted(colour, theme) for colour in _GREENS]
    step = round(max(26, area.height() / 50))  # from one leaf to the next
    size, leaves = round(min(step * 2.7, area.height() * 0.22)), []
    use(painter, None, "#2F7A45" if theme.scenery == "colour" else OUTLINE, 3.5)
    for index, x in _along(area, max(76, area.width() / 20)):
        top, drop = area.top(), area.height() * (0.25 + 0.4 * jumble(index, 1))
        is_outermost = min(x - area.left(), area.right() - x) < 40
        if is_outermost:  # these hang all the way down, behind the drawings
            x, drop = x + (-12 if index == 0 else 12), area.height() - 50
        knots = [QPointF(x, top)]
        while knots[-1].y() < top + drop and (is_outermost or is_free(x, knots[-1].y() + 30)):
            knots.append(QPointF(x + 7 * math.sin(len(knots) * 1.3), knots[-1].y() + step))
        painter.drawPolyline(knots)
        leaves += [(at, (step * 1.15, (35, 145)[n % 2], greens[n % 3])) for n, at in enumerate(knots[1:])]
        for number, turn in enumerate((-50, 50, 0)):
            leaves.append((QPointF(x, top), (size * 0.7, 90 + turn, greens[(index + number) % 3])))
            leaves.append((QPointF(x, area.bottom()), (size, round(turn * 0.6) - 90, greens[number])))
    stamp(painter, _leaf, leaves, extent=max(size, step * 1.15) + 2)


def _rocks(painter: QPainter, area: QRectF, is_free: IsFree, theme: Theme) -> None:
    """Stalactites and stalagmites."""
    longest = min(170, area.height() * 0.3)
    for edge, way in ((area.top(), 1), (area.bottom(), -1)):
        for index, x in _along(area, max(38, area.width() / 40)):
            length = longest * (0.35 + 0.65 * jumble(index, way))
            if not is_free(x, edge + way * length * 0.8):
                length = min(length, 34)
            use(painter, tinted(("#B7A3C4", "#D9CBDD")[index % 2], theme), OUTLINE, _LINE)
            points = ((-20, 0), (-11, 0.4), (-8, 0.5), (0, 1), (7, 0.62), (11, 0.5), (20, 0))
            painter.drawPolygon(
                polygon([(x + across, edge + way * down * length) for across, down in points])
            )


def _bunting(painter: QPainter, area: QRectF, is_free: IsFree, theme: Theme) -> None:
    places = list(_along(area, max(36, area.width() / 50)))
    string = [QPointF(x, area.top() + 4 + 12 * abs(math.sin(index * math.pi / 6))) for index, x in places]
    for index, (start, end) in enumerate(pairwise(string)):
        tip = (start + end) / 2 + QPointF(0, 36)
        if is_free(tip.x(), tip.y() - 10):
            use(painter, tinted(_FLAGS[index % len(_FLAGS)], theme), OUTLINE, _LINE * 0.8)
            painter.drawPolygon([start, end, tip])
    use(painter, None, OUTLINE, _LINE * 0.8)
    painter.drawPolyline(string)


def _hedges(painter: QPainter, area: QRectF, is_free: IsFree, theme: Theme) -> None:
    """A maze, in which a hedge runs either right or down from each point."""
    inner, gap = area.adjusted(16, 16, -16, -16), max(_HEDGE_GAP, area.width() / 50)
    columns, rows = (max(1, round(side / gap)) for side in (inner.width(), inner.height()))
    across, down = inner.width() / columns, inner.height() / rows
    points = {
        (column, row): QPointF(x, y)
        for column in range(columns + 1)
        for row in range(rows + 1)
        if is_free(x := inner.left() + column * across, y := inner.top() + row * down)
    }
    hedges = []
    for (column, row), point in points.items():
        right, below = (column + 1, row), (column, row + 1)
        ends = {right if jumble(column, row) < 0.5 else below}
        ends.update([right] * (row in (0, rows)), [below] * (column in (0, columns)))
        hedges += [QRectF(point, points[end]) for end in sorted(ends) if end in points]
    for colour, half in ((OUTLINE, gap * 0.18 + _LINE), (tinted("#6CC468", theme), gap * 0.18)):
        use(painter, colour)
        painter.drawRects([each.adjusted(-half, -half, half, half) for each in hedges])


_TRIMMINGS = {"vines": _vines, "rocks": _rocks, "bunting": _bunting, "hedges": _hedges}


def paint_trimming(painter: QPainter, name: str, area: QRectF, theme: Theme, is_free: IsFree) -> None:
    if name:
        painter.save()
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        _TRIMMINGS[name](painter, area, is_free, theme)
        painter.restore()
