"""The small picture that goes with an objective."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from lettergames.core.snake.objectives import Collect, Objective, Visit
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import centred, use
from lettergames.render.grid import paint_visit_ring
from lettergames.render.theme import Theme
from lettergames.render.things import paint_thing


def paint_objective_on_screen(objective: Objective, painter: QPainter, at: QPointF, size: float) -> None:
    paint_objective_symbol(objective, screen_theme(), painter, at, size)


def paint_objective_symbol(
    objective: Objective, theme: Theme, painter: QPainter, at: QPointF, size: float
) -> None:
    match objective:
        case Collect(thing=thing):
            paint_thing(painter, thing, at, size, theme)
        case Visit():
            paint_visit_ring(painter, at, size * 1.15, theme)
        case _:
            use(painter, theme.snake, theme.accent, size / 16)
            painter.drawEllipse(at, size * 0.47, size * 0.47)
            centred(painter, at, "Aa", round(size * 0.5), theme.ink, bold=True)
