"""Objectives' pictures during play: the compass of directions used, and several pictures in a row."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from lettergames.core.snake.objectives import Objective
from lettergames.core.snake.squares import Heading
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import placed, polygon, use
from lettergames.render.snake.objectives import paint_objective_on_screen

Symbol = Callable[[QPainter, QPointF, float], None]  # takes its centre and its size


@dataclass(frozen=True)
class Symbols:
    """Several symbols side by side, which start from the centre of the first."""

    each: Sequence[Symbol]

    def __len__(self) -> int:
        return len(self.each)

    def __call__(self, painter: QPainter, at: QPointF, size: float) -> None:
        for index, symbol in enumerate(self.each):
            symbol(painter, at + QPointF(index * size, 0), size)


def paint_symbol(objective: Objective, scene: str, painter: QPainter, at: QPointF, size: float) -> None:
    paint_objective_on_screen(objective, painter, at, size, scene)


def paint_compass(
    used: Container[Heading], allowed: Iterable[Heading], painter: QPainter, at: QPointF, size: float
) -> None:
    """A solid arrow for each direction that is used, and a dot for each that is still to use."""
    theme = screen_theme()
    with placed(painter, at, size / 100):
        use(painter, theme.paper, theme.ink, 4)
        painter.drawEllipse(QPointF(), 48, 48)
        for heading in allowed:
            with placed(painter, QPointF(), turn=-QLineF(0, 0, *heading).angle()):
                if heading in used:
                    use(painter, theme.accent)
                    arrow = [(0, -5), (24, -5), (22, -14), (47, 0), (22, 14), (24, 5), (0, 5)]
                    painter.drawPolygon(polygon(arrow))
                else:
                    use(painter, None, theme.quiet, 3)
                    painter.drawEllipse(QPointF(33, 0), 5, 5)
        use(painter, theme.ink)
        painter.drawEllipse(QPointF(), 7, 7)
