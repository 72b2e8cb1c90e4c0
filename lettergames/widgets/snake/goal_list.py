"""A sheet's objectives, for a screen on which a sheet is chosen."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from lettergames.core.snake.objectives import Objective
from lettergames.render.snake.objectives import paint_objective_on_screen
from lettergames.widgets.common.controls import clear, column, label, rigid_row
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.common.sizes import sized

_SIDE = 28


class GoalList(QWidget):
    """Each objective beside the picture that it has in the game."""

    def __init__(self) -> None:
        super().__init__()
        self._lines = column(gap=4)
        self.setLayout(self._lines)

    def show_goals(self, objectives: Iterable[Objective], scene: str) -> None:
        clear(self._lines)
        for objective in objectives:
            picture = sized(Picture(partial(_paint, objective, scene), "", 0), width=_SIDE, height=_SIDE)
            words = label(objective.describe())
            self._lines.addLayout(rigid_row(picture, words, grow=words))


def _paint(objective: Objective, scene: str, painter: QPainter, area: QRectF) -> None:
    paint_objective_on_screen(objective, painter, area.center(), area.height() - 2, scene)
