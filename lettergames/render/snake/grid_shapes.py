"""Shapes that a design can start from: a few pictures, and any initial or number."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from lettergames.core.language import tr
from lettergames.core.snake.designer.design import EMPTY
from lettergames.core.snake.sheet import SIDES, WALL
from lettergames.render.drawing import fit, font, placed, use
from lettergames.render.scenery.palette import scene_style
from lettergames.render.scenery.shapes import CELL, rounded, shapes_of
from lettergames.render.theme import LIGHT

_HEIGHT, _WIDEST = 14, 17  # in squares
_THICKER = 0.6  # words need strokes about three squares wide
_BASE = 2  # rows that join two characters


class GridShape(NamedTuple):
    """Rows of walls and empty squares, and a scene that suits them."""

    name: str
    scene: str
    rows: tuple[str, ...]


def _rows(picture: str) -> tuple[str, ...]:
    return tuple(row.replace(".", EMPTY) for row in picture.split())


def _symmetrical(left_halves: str) -> tuple[str, ...]:
    """Each row is given as far as its middle square."""
    return tuple(half + half[-2::-1] for half in _rows(left_halves))


GRID_SHAPES = (
    GridShape(
        tr("Heart"),
        "hearts",
        _symmetrical(
            "##...## #.....# ....... ....... ....... ....... #...... ##..... ###.... ####... #####.. ######."
        ),
    ),
    GridShape(
        tr("Star"),
        "space",
        _symmetrical(
            "#######. ######.. ######.. #####... ........ #....... ##...... ###..... ###..... ###..... "
            "##...... ##....## #....### #..#####"
        ),
    ),
    GridShape(
        tr("Island"),
        "island",
        _rows(
            "###....##### #........### #..........# ............ ............ ............ "
            "#........... #..........# ##........## ####.....###"
        ),
    ),
    GridShape(
        tr("Tree"),
        "winter",
        _symmetrical(
            "######. #####.. ####... ###.... ##..... ###.... ##..... #...... ##..... #...... ....... "
            "#####.. #####.."
        ),
    ),
)


def character_rows(text: str) -> tuple[str, ...]:
    """One or two letters or digits, drawn fat enough to play in. Two stand on a base, which joins them."""
    glyphs = [_sampled(character, _HEIGHT - (len(text) > 1)) for character in text]
    rows = [WALL.join(parts) for parts in zip(*glyphs, strict=True)]
    return (*rows, *[EMPTY * len(rows[0])] * (_BASE if len(glyphs) > 1 else 0))


def _sampled(character: str, height: int) -> list[str]:
    glyph = QPainterPath()
    glyph.addText(QPointF(), font(200, bold=True), character)
    bounds, inset = glyph.boundingRect(), _THICKER / 2
    width = max(SIDES[0] + 1, round(bounds.width() / bounds.height() * (height - 1) + 1.5))
    picture = QImage(min(width, _WIDEST), height, QImage.Format.Format_Grayscale8)
    picture.fill(Qt.GlobalColor.white)
    with QPainter(picture) as painter, placed(painter, QPointF(inset, inset)):
        scale = (height - _THICKER) / bounds.height()
        painter.scale((picture.width() - _THICKER) / bounds.width(), scale)
        use(painter, "black", "black", _THICKER / scale / 2)
        painter.drawPath(glyph.translated(-bounds.topLeft()))
    return [
        "".join(EMPTY if picture.pixelColor(x, y).red() < 135 else WALL for x in range(picture.width()))
        for y in range(height)
    ]


def paint_shape(painter: QPainter, area: QRectF, shape: GridShape) -> None:
    """Its outline, in the colours of its scene."""
    style = scene_style(shape.scene, LIGHT)
    shapes = shapes_of(tuple(tuple(mark == WALL for mark in row) for row in shape.rows), True)
    use(painter, (style.sky or style.land).colour)
    painter.drawRoundedRect(area, 8, 8)
    bounds = QRectF(0, 0, len(shape.rows[0]) * CELL, len(shape.rows) * CELL)
    with placed(painter, *fit(bounds.adjusted(-90, -90, 90, 90), area)):
        use(painter, style.ground, style.accent, 30)
        painter.drawPath(rounded(shapes.shore, 40))
        use(painter, style.land.colour, style.accent, 30)
        painter.drawPath(rounded(shapes.patches, 40))
