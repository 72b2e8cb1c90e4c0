"""What a whole grid is built into: a bridge with arches, or a compass with points."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from lettergames.render.drawing import outline, use
from lettergames.render.scenery.colours import OUTLINE, STONE
from lettergames.render.scenery.palette import tinted
from lettergames.render.scenery.shapes import CELL, Walls
from lettergames.render.theme import Theme

_EDGE = 16  # of the bridge, beyond the letters


class Part(NamedTuple):
    """One piece of a frame."""

    path: QPainterPath
    colour: str
    hides_rim: bool = False


def frame_parts(name: str, walls: Walls, area: QRectF) -> list[Part]:
    return list({"bridge": _bridge, "compass": _compass}[name](walls, area)) if name else []


def paint_frame(painter: QPainter, parts: list[Part], theme: Theme) -> None:
    for path, colour, _ in parts:
        use(painter, tinted(colour, theme), OUTLINE, 2.6)
        painter.drawPath(path)


def _runs(row: tuple[bool, ...]) -> list[tuple[bool, int, int]]:
    """Whether each is of walls, its first column, and the column after its last."""
    groups = ((is_wall, list(run)) for is_wall, run in groupby(range(len(row)), row.__getitem__))
    return [(is_wall, run[0], run[-1] + 1) for is_wall, run in groups]


def _bridge(walls: Walls, area: QRectF) -> Iterator[Part]:
    yield from _railings(walls[0], min(84, -area.top() - 4))
    height = len(walls) * CELL
    foot = min(height + 96, area.bottom() - 12)
    piers = [(start, end) for is_wall, start, end in _runs(walls[-1]) if not is_wall]
    if not piers or foot < height + _EDGE:
        return
    first, last = piers[0][0], piers[-1][1]
    spans: list[tuple[float, float]] = [(one[1], two[0]) for one, two in pairwise(piers)]
    # A long pier has small arches of its own.
    for start, end in piers:
        count = (end - start) // 2 * (end - start > 2)
        edges = [start + (end - start) * index / max(1, count) for index in range(count + 1)]
        spans += [(left + 0.2, right - 0.2) for left, right in pairwise(edges)]
    arches = [_arch(walls, left * CELL + _EDGE, right * CELL - _EDGE, foot) for left, right in sorted(spans)]
    top = height - min(3, len(walls) - 1) * CELL
    body = QPainterPath(QPointF(first * CELL - _EDGE, top))
    body.lineTo(first * CELL - _EDGE, foot)
    for arch in arches:
        body.arcTo(arch, 180, -180)
    body.lineTo(last * CELL + _EDGE, foot)
    body.lineTo(last * CELL + _EDGE, top)
    body.closeSubpath()
    yield Part(body, STONE, hides_rim=True)
    for arch in arches:
        yield from _arch_stones(arch)


def _arch(walls: Walls, left: float, right: float, foot: float) -> QRectF:
    """The ellipse of the highest arch that passes under the letters."""
    half, middle = (right - left) / 2, (left + right) / 2
    rise = half
    for column in range(int(left // CELL), int(right // CELL) + 1):
        lowest = max((row + 1 for row, line in enumerate(walls) if not line[column]), default=0)
        nearest = max(0, abs((column + 0.5) * CELL - middle) - CELL / 2) / half
        rise = min(rise, (foot - lowest * CELL - 2 * _EDGE) / math.sqrt(max(0.01, 1 - nearest**2)))
    rise = max(rise, 4)
    return QRectF(left, foot - rise, 2 * half, 2 * rise)


def _arch_stones(arch: QRectF) -> Iterator[Part]:
    depth = min(30, arch.width() / 7)
    outer, count = arch.adjusted(-depth, -depth, depth, depth), 2 * round(arch.width() / 55) + 1
    for index in range(count):
        start, sweep = 180 * index / count, 180 / count
        stone = QPainterPath()
        stone.arcMoveTo(arch, start)
        stone.arcTo(arch, start, sweep)
        stone.arcTo(outer, start + sweep, -sweep)
        stone.closeSubpath()
        yield Part(stone, "#C9B28E" if index % 2 else "#F6EEDD", hides_rim=True)


def _railings(row: tuple[bool, ...], height: float) -> Iterator[Part]:
    for is_wall, start, end in _runs(row):
        if not is_wall:
            posts = QPainterPath()
            posts.setFillRule(Qt.FillRule.WindingFill)
            for x in range(start * CELL, end * CELL + 1, CELL // 4):
                posts.addRect(QRectF(x - 4, 8 - height, 8, height))
            yield Part(posts, "#F6EEDD")
            left, right = start * CELL - _EDGE, end * CELL + _EDGE
            yield Part(
                outline([(left, -height), (right, -height), (right, 14 - height), (left, 14 - height)]),
                "#F4656C",
            )


def _compass(walls: Walls, area: QRectF) -> Iterator[Part]:
    """Only a round grid has points: it has no corners, and reaches out in all eight directions."""
    x, y = len(walls[0]) * CELL / 2, len(walls) * CELL / 2
    ways = [(math.sin(index * math.pi / 4), -math.cos(index * math.pi / 4)) for index in range(8)]
    is_short = any(walls[int(y * (1 + b * 0.8) / CELL)][int(x * (1 + a * 0.8) / CELL)] for a, b in ways)
    if is_short or not all(row[end] for row in (walls[0], walls[-1]) for end in (0, -1)):
        return
    for index, (across, down) in enumerate(ways):
        tip = (
            max(area.left() + 4, min(area.right() - 4, x + across * (x + 215))),
            max(area.top() + 4, min(area.bottom() - 4, y + down * (y + 215))),
        )
        base = (x + across * (x - 40), y + down * (y - 40))
        for side, colour in ((-95, "#FFFFFF"), (95, "#4F86D9" if index % 2 else "#F4656C")):
            yield Part(outline([base, (base[0] - down * side, base[1] + across * side), tip]), colour)
