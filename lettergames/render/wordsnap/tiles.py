"""The painter of WordSnap's tiles. A tile is TILE units wide."""

import math
from collections.abc import Hashable, Mapping
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPainterPath, QTransform

from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, WILD, WILDS, Tile
from lettergames.render.drawing import Colour, faded, font, outline, placed, use
from lettergames.render.stamps import stamp
from lettergames.render.theme import Theme

TILE = 100
DETAILED_WIDTH = 36  # pixels; a narrower tile drops its value, and has a larger letter instead
_FACE, _EDGE, _SHADOW = QPointF(0, -2), QPointF(0, 4), QPointF(1, 8)
_SPARKLE = ((0, -24), (6, -6), (24, 0), (6, 6), (0, 24), (-6, 6), (-24, 0), (-6, -6))
_ARROW = ((45, 0), (35, -8), (35, 8))


@lru_cache(maxsize=512)
def point_of(place: Place) -> QPointF:
    """It is shared, so copy it before changing it."""
    x, y = place.point
    return QPointF(x * TILE, y * TILE)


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


def rack_tile(mark: str) -> Tile:
    """A tile as it is on a rack, where a wild has no letter yet."""
    return Tile("" if mark in WILDS else mark, mark)


def paint_rack_tile(
    painter: QPainter, mark: str, at: QPointF, size: float, values: Mapping[str, int], theme: Theme
) -> None:
    with placed(painter, at, size / TILE):
        stamp(painter, paint_tile, [(QPointF(), rack_details(mark, size, values, theme))])


def rack_details(mark: str, size: float, values: Mapping[str, int], theme: Theme) -> tuple[Hashable, ...]:
    """What `paint_tile` needs, for a tile of this many pixels on a rack."""
    return rack_tile(mark), values.get(mark, 0), theme, size >= DETAILED_WIDTH


def paint_tile(
    painter: QPainter, tile: Tile, value: int, theme: Theme, detailed: bool = True, rim: str = ""
) -> None:
    """Round the origin. `rim` is a colour for its edge, such as that of the player who laid it."""
    theme = theme.for_tiles
    body = {WILD: theme.wild, DIAGONAL_WILD: theme.diagonal_wild}.get(tile.mark, theme.tile), rim
    if painter.worldTransform().isRotating():
        _paint_body(painter, *body)
    else:  # most tiles share one body, and it is the slow part to draw
        stamp(painter, _paint_body, [(QPointF(), body)])
    painter.fillPath(_markings(tile, value, detailed), QColor(theme.ink))


@lru_cache(maxsize=256)
def _markings(tile: Tile, value: int, detailed: bool) -> QPainterPath:
    """All that is printed on a tile. As an outline it needs no new glyphs at each step of a zoom."""
    path, middle = QPainterPath(), _FACE - QPointF(0, 8 * detailed)
    path.setFillRule(Qt.FillRule.WindingFill)
    if tile.letter:
        _add_text(path, middle, tile.letter, (56 if detailed else 72) - 6 * tile.wild)
    else:
        path.addPath(outline(_SPARKLE).translated(middle))
    if detailed:
        _add_text(path, QPointF(0, 28), "×2" if tile.wild else str(value), 26)
    elif tile.mark == WILD and tile.letter:  # so that it differs from other tiles by more than colour
        path.addRoundedRect(-15, 30, 30, 6, 3, 3)
    for turn in (45, 135, 225, 315) if tile.mark == DIAGONAL_WILD else ():
        path.addPath(QTransform().rotate(turn).map(outline(_ARROW)).translated(_FACE))
    return path


def _add_text(path: QPainterPath, middle: QPointF, text: str, size: int) -> None:
    metrics = QFontMetricsF(chosen := font(size, bold=True))
    path.addText(middle + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, chosen, text)


def _paint_body(painter: QPainter, colour: str, rim: str) -> None:
    face, edge = QColor(colour), QColor(rim or colour)
    use(painter, faded("#000000", 0.28))
    painter.drawPath(octagon(TILE - 2).translated(_SHADOW))
    side = _shaded(edge, 1)
    use(painter, side, side, 6)
    painter.drawPath(octagon(TILE - 10).translated(_EDGE))
    use(painter, edge, edge, 6)
    painter.drawPath(octagon(TILE - 10).translated(_FACE))
    light = QLinearGradient(0, -45, 0, 45)
    light.setColorAt(0, face.lighter(103))
    light.setColorAt(1, _shaded(face, 0.3))
    use(painter, None, None if rim else faded("#FFFFFF", 0.75), 2.5)
    painter.setBrush(light)
    painter.drawPath(octagon(TILE - (22 if rim else 13)).translated(_FACE))


def _shaded(colour: QColor, depth: float) -> QColor:
    """Darker and a little more saturated, since a merely darker cream looks grey."""
    saturation = min(1, colour.hsvSaturationF() + 0.28 * depth)
    return QColor.fromHsvF(colour.hsvHueF(), saturation, colour.valueF() * (1 - 0.27 * depth**2))
