"""The small picture that goes with an objective."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.core.snake.objectives import (
    Collect,
    Directions,
    FromList,
    InCategory,
    LongWords,
    Objective,
    Visit,
    WithLetter,
)
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import centred, placed, polygon, use
from lettergames.render.scenery.drawings import paint_drawing
from lettergames.render.snake.grid import paint_visit_ring
from lettergames.render.snake.things import paint_thing
from lettergames.render.stamps import stamp
from lettergames.render.theme import Theme

_CATEGORY_DRAWINGS = {
    "animals": "lion",
    "body-parts": "robot",
    "cities": "eiffel-tower",
    "clothes": "mitten",
    "colours": "paint-palette",
    "countries": "globe",
    "first-names": "letter",
    "foods": "sandwich",
    "jobs": "spanner",
    "sports": "kite",
}


def paint_objective_on_screen(
    objective: Objective, painter: QPainter, at: QPointF, size: float, scene: str = ""
) -> None:
    with placed(painter, at, size / 100):
        stamp(painter, _symbol, [(QPointF(), (objective, screen_theme(), scene))])


def _symbol(painter: QPainter, objective: Objective, theme: Theme, scene: str) -> None:
    paint_objective_symbol(objective, theme, painter, QPointF(), 100, scene)


def paint_objective_symbol(
    objective: Objective, theme: Theme, painter: QPainter, at: QPointF, size: float, scene: str = ""
) -> None:
    match objective:
        case Collect(thing=thing):
            paint_thing(painter, thing, at, size, theme, scene=scene)
        case Visit():
            paint_visit_ring(painter, at, size * 1.1, theme)
        case InCategory(category=category):
            paint_drawing(painter, _CATEGORY_DRAWINGS.get(category.name, "books"), at, size, theme)
        case Directions():
            paint_drawing(painter, "compass", at, size, theme)
        case WithLetter(letter=letter):
            _paint_tile(painter, letter, theme.gold, at, size, theme)
        case LongWords(at_least=at_least):
            _paint_tile(painter, f"{at_least}+", theme.blue, at, size, theme)
        case FromList():
            _paint_list(painter, at, size, theme)
        case _:
            paint_drawing(painter, "pencil", at, size, theme)


def _paint_tile(painter: QPainter, text: str, fill: str, at: QPointF, size: float, theme: Theme) -> None:
    with placed(painter, at, size / 100):
        use(painter, fill, theme.for_tiles.ink, 4)
        painter.drawRoundedRect(QRectF(-43, -43, 86, 86), 18, 18)
        centred(painter, QPointF(), text, 76 - 11 * len(text), theme.for_tiles.ink, bold=True)


def _paint_list(painter: QPainter, at: QPointF, size: float, theme: Theme) -> None:
    with placed(painter, at, size / 100):
        use(painter, theme.gold, theme.for_tiles.ink, 4)
        painter.drawRoundedRect(QRectF(-38, -46, 76, 92), 10, 10)
        use(painter, None, theme.for_tiles.ink, 5)
        for y in (-25, 0, 25):
            painter.drawPolyline(polygon([(-26, y), (-20, y + 6), (-11, y - 7)]))
            painter.drawLine(QLineF(0, y, 25, y))
