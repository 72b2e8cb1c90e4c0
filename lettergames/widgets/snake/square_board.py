"""What a sheet in play and a sheet being designed share: squares to point at, repaint and describe."""

import math
from collections.abc import Collection, Iterable
from itertools import product
from typing import cast

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QRegion

from lettergames.core.snake.sheet import Layout
from lettergames.core.snake.squares import Square
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import placed
from lettergames.render.snake.grid import CELL, centre_of, fit_with_scenery, square_at
from lettergames.widgets.common.speech import SpokenCell
from lettergames.widgets.game.board import BoardWidget

# How far each reaches beyond its square, as a share of the square.
POINTERS, FRAMES = 0.2, -0.03


class SquareBoard(BoardWidget):
    """The base of the widgets that show a sheet's grid."""

    def __init__(self, name: str, sheet: Layout) -> None:
        super().__init__(name)
        self.sheet = sheet

    def paint_squares(self, painter: QPainter, squares: Collection[Square]) -> None:
        """Paint these squares. The others are clipped, so they may be skipped."""
        raise NotImplementedError

    def describe(self, square: Square) -> str:
        raise NotImplementedError

    def focused_square(self) -> Square | None:
        raise NotImplementedError

    @property
    def surround(self) -> QRectF:
        """The whole widget in the grid's units, for the scenery to fill."""
        origin, scale = self._view()
        return QRectF(-origin / scale, QRectF(self.rect()).size() / scale)

    def position_of(self, square: Square) -> QPoint:
        origin, scale = self._view()
        return (origin + centre_of(square) * scale).toPoint()

    def square_under(self, event: QMouseEvent) -> Square:
        origin, scale = self._view()
        return square_at((event.position() - origin) / scale)

    def update_squares(self, squares: Iterable[Square], spill: float = POINTERS) -> None:
        """A large sheet takes too long to repaint whole for every key."""
        for area in self._areas(squares, spill):
            self.update(area)

    def paint(self, painter: QPainter, region: QRegion) -> None:
        origin, scale = self._view()
        painter.setClipRegion(region)  # tells the painter what it can leave out
        with placed(painter, origin, scale):
            self.paint_squares(painter, self._squares_in(region, origin, CELL * scale))

    def _squares_in(self, region: QRegion, origin: QPointF, side: float) -> Collection[Square]:
        def span(start: float, length: int, count: int) -> range:
            return range(max(math.floor(start / side), 0), min(math.ceil((start + length) / side), count))

        left, top, found = origin.x(), origin.y(), set[tuple[int, int]]()
        for area in cast(Iterable[QRect], region):  # the stubs do not say that it can be iterated
            rows = span(area.y() - top, area.height(), self.sheet.height)
            found.update(product(rows, span(area.x() - left, area.width(), self.sheet.width)))
        return {Square(column, row): None for row, column in sorted(found)}

    def cell_count(self) -> int:
        return 0 if self.cover_text else self.sheet.width * self.sheet.height

    def cell(self, index: int) -> SpokenCell:
        square = Square(index % self.sheet.width, index // self.sheet.width)
        return SpokenCell(self.describe(square), self._areas([square], 0)[0])

    def focused_cell(self) -> int | None:
        square = None if self.cover_text else self.focused_square()
        return None if square is None else square.row * self.sheet.width + square.column

    def _view(self) -> tuple[QPointF, float]:
        return fit_with_scenery(self.sheet, QRectF(self.rect()), screen_theme())

    def _areas(self, squares: Iterable[Square], spill: float) -> list[QRect]:
        origin, scale = self._view()
        side = CELL * scale
        left, top, size = origin.x() - spill * side, origin.y() - spill * side, side * (1 + 2 * spill)
        return [
            QRectF(left + column * side, top + row * side, size, size).toAlignedRect()
            for column, row in squares
        ]
