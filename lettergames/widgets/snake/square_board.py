"""What a sheet in play and a sheet being designed share: squares to point at, repaint and describe."""

from collections.abc import Collection, Iterable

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
POINTERS, WALLS, FRAMES = 0.2, 0.02, -0.04


class SquareBoard(BoardWidget):
    """The base of the widgets that show a sheet's grid."""

    def __init__(self, name: str, sheet: Layout) -> None:
        super().__init__(name)
        self.sheet = sheet

    def paint_squares(self, painter: QPainter, squares: Collection[Square]) -> None:
        """Others may be left out, since they will not show."""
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
        bounds = QRectF(region.boundingRect())
        first, last = (square_at((at - origin) / scale) for at in (bounds.topLeft(), bounds.bottomRight()))
        near = [
            Square(column, row)
            for row in range(max(first.row - 1, 0), min(last.row + 2, self.sheet.height))
            for column in range(max(first.column - 1, 0), min(last.column + 2, self.sheet.width))
        ]
        areas = zip(near, self._areas(near, WALLS), strict=True)
        painter.setClipRect(bounds.toAlignedRect())  # tells the painter what it can leave out
        with placed(painter, origin, scale):
            self.paint_squares(painter, {square: None for square, area in areas if region.intersects(area)})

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
        left, top = origin.x() - spill * side, origin.y() - spill * side
        size = int(side * (1 + 2 * spill)) + 2
        return [
            QRect(int(left + column * side), int(top + row * side), size, size) for column, row in squares
        ]
