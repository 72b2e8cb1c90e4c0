"""The strip at the top of a page: the snake, a plaque for the title, and drawings from the scene."""

from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.render.drawing import placed, use
from lettergames.render.scenery.drawings import paint_drawing
from lettergames.render.scenery.palette import line_colour, scene_style
from lettergames.render.scenery.scatter import Spot
from lettergames.render.scenery.style import SceneStyle
from lettergames.render.scenery.trimmings import paint_trimming
from lettergames.render.scenery.zones import LINE, paint_land, paint_marks
from lettergames.render.snake.character import paint_mascot
from lettergames.render.theme import LIGHT, Theme

_THINGS = ("star", "heart", "coin")  # for the plain scene
_HEIGHT = 160  # the banner is drawn at this height, and scaled
_SNAKE, _DRAWING = 190, 136  # the widths that they take


def banner_plaque(area: QRectF) -> QRectF:
    """Where the title goes. The theme's ink and the scene's accent can both be read there."""
    scale = area.height() / _HEIGHT
    plaque = _plaque(area.width() / scale).adjusted(18, 6, -18, -6)
    return QRectF(area.topLeft() + plaque.topLeft() * scale, plaque.size() * scale)


def paint_banner(painter: QPainter, area: QRectF, scene: str, theme: Theme) -> QRectF:
    """Returns the place for the title, which the caller writes."""
    style, scale = scene_style(scene, theme), area.height() / _HEIGHT
    width = area.width() / scale
    plaque = _plaque(width)
    names = _drawings_of(style)
    with placed(painter, area.topLeft(), scale):
        paint_land(painter, QRectF(0, 0, width, _HEIGHT), 104, style, theme)
        paint_trimming(painter, style.trimming, QRectF(0, 0, width, _HEIGHT), theme, _is_at_an_edge)
        if not style.trimming:
            paint_marks(painter, style.sky or style.land, [Spot(44, 34, 40), Spot(96, 50, 30)])
        use(painter, style.ground, line_colour(theme), LINE * 0.8)
        painter.drawRoundedRect(plaque, 26, 26)
        paint_mascot(painter, QRectF(8, 6, _SNAKE, _HEIGHT - 14), theme)
        for index in range(_drawing_count(width)):
            at = QPointF(plaque.right() + 6 + (index + 0.5) * _DRAWING, _HEIGHT / 2)
            paint_drawing(painter, (names or _THINGS)[index], at, _DRAWING - 8 if names else 80, theme)
    return banner_plaque(area)


def paint_scene_picture(painter: QPainter, area: QRectF, scene: str) -> None:
    """A postcard of a scene, for choosing one. It is in colour whatever the theme, as the page will be."""
    style, scale = scene_style(scene, LIGHT), area.height() / _HEIGHT
    width = area.width() / scale
    with placed(painter, area.topLeft(), scale):
        paint_land(painter, QRectF(0, 0, width, _HEIGHT), 104, style, LIGHT)
        paint_trimming(painter, style.trimming, QRectF(0, 0, width, _HEIGHT), LIGHT, _is_at_an_edge)
        if not style.trimming:
            paint_marks(painter, style.sky or style.land, [Spot(32, 30, 36), Spot(width - 32, 30, 36)])
        places = ((width / 2, 72, 124), (42, 116, 74), (width - 42, 116, 74))
        for name, (x, y, size) in zip(_drawings_of(style), places, strict=False):
            paint_drawing(painter, name, QPointF(x, y), size, LIGHT)


def _is_at_an_edge(_x: float, y: float) -> bool:
    """The middle is left clear for the snake and the drawings."""
    return not 44 < y < _HEIGHT - 30


def _drawings_of(style: SceneStyle) -> list[str]:
    """The names of a scene's drawings, the most characteristic first."""
    zones = (style.land.drawings.split(), style.sky.drawings.split() if style.sky else [])
    return list(dict.fromkeys(name for pair in zip_longest(*zones) for name in pair if name))


def _drawing_count(width: float) -> int:
    return max(0, min(3, int((width - _SNAKE) * 0.45 / _DRAWING)))


def _plaque(width: float) -> QRectF:
    left = _SNAKE + 12
    return QRectF(left, 20, max(60, width - left - 16 - _drawing_count(width) * _DRAWING), _HEIGHT - 40)
