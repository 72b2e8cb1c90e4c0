"""The painter of WordSnap's tiles. A tile is TILE units wide."""

import math
from collections.abc import Iterable, Mapping
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, WILD, Tile
from lettergames.render.drawing import Colour, centred, outline, placed, polygon, use
from lettergames.render.stamps import stamp
from lettergames.render.theme import Theme

TILE = 100
_THICKNESS = QPointF(0, 7)


def point_of(place: Place) -> QPointF:
    return QPointF(*place.point) * TILE


def bounds_of(places: Iterable[Place], margin: float) -> QRectF:
    """The area of some places, and `margin` tile widths around their middles."""
    room = margin * TILE
    return (
        polygon((x * TILE, y * TILE) for x, y in (p.point for p in places))
        .boundingRect()
        .adjusted(-room, -room, room, room)
    )


@cache
def octagon(width: float) -> QPainterPath:
    radius = width / 2 / math.cos(math.pi / 8)
    angles = ((corner + 0.5) * math.pi / 4 for corner in range(8))
    return outline((radius * math.cos(angle), radius * math.sin(angle)) for angle in angles)


def paint_outline(
    painter: QPainter,
    at: QPointF,
    colour: Colour,
    width: float,
    *,
    fill: Colour | None = None,
    dashed: bool = False,
) -> None:
    use(painter, fill, colour, width, dashed=dashed)
    painter.drawPath(octagon(TILE - width).translated(at))


def paint_tiles(
    painter: QPainter, tiles: Mapping[Place, Tile], values: Mapping[str, int], theme: Theme
) -> None:
    # From the top down, so that each tile hides the edge of the one behind it.
    shown = painter.clipBoundingRect().adjusted(-TILE, -TILE, TILE, TILE) if painter.hasClipping() else None
    seen = (pair for pair in tiles.items() if shown is None or shown.contains(point_of(pair[0])))
    order = sorted(seen, key=lambda pair: pair[0].point[1])
    stamp(painter, _tile, ((point_of(at), (tile, values.get(tile.mark, 0), theme)) for at, tile in order))


def _tile(painter: QPainter, tile: Tile, value: int, theme: Theme) -> None:
    paint_tile(painter, tile, QPointF(), {tile.mark: value}, theme)


def paint_rack_tile(
    painter: QPainter, mark: str, at: QPointF, size: float, values: Mapping[str, int], theme: Theme
) -> None:
    with placed(painter, at, size / TILE):
        tile = Tile("" if mark in (WILD, DIAGONAL_WILD) else mark, mark)
        stamp(painter, _tile, [(QPointF(), (tile, values.get(mark, 0), theme))])


def paint_tile(painter: QPainter, tile: Tile, at: QPointF, values: Mapping[str, int], theme: Theme) -> None:
    theme = theme.for_tiles
    colour = QColor({WILD: theme.wild, DIAGONAL_WILD: theme.diagonal_wild}.get(tile.mark, theme.tile))
    with placed(painter, at):
        use(painter, colour.darker(150), colour.darker(190), 2)
        painter.drawPath(octagon(TILE - 4).translated(_THICKNESS))
        use(painter, colour, colour.darker(150), 2)
        painter.drawPath(octagon(TILE - 4))
        use(painter, None, colour.lighter(118), 3)
        painter.drawPath(octagon(TILE - 12))
        if tile.mark == DIAGONAL_WILD:
            _paint_diagonal_arrows(painter, theme)
        if not tile.wild:
            centred(painter, QPointF(0, -7), tile.letter, 56, theme.ink, bold=True)
            centred(painter, QPointF(0, 29), str(values.get(tile.mark, "")), 22, theme.quiet, bold=True)
            return
        if tile.letter:
            centred(painter, QPointF(0, -7), tile.letter, 52, theme.ink, bold=True)
        else:
            _paint_sparkle(painter, theme)
        centred(painter, QPointF(0, 29), "×2", 22, theme.ink, bold=True)


def _paint_sparkle(painter: QPainter, theme: Theme) -> None:
    use(painter, theme.ink)
    corners = [(0, -24), (6, -6), (24, 0), (6, 6), (0, 24), (-6, 6), (-24, 0), (-6, -6)]
    painter.drawPath(outline(corners).translated(0, -7))


def _paint_diagonal_arrows(painter: QPainter, theme: Theme) -> None:
    for turn in (45, 135, 225, 315):
        with placed(painter, QPointF(), turn=turn):
            use(painter, theme.ink)
            painter.drawPath(outline([(44, 0), (34, -8), (34, 8)]))
