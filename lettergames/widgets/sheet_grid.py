"""A player's sheet on the screen."""

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from lettergames.core.language import tr
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import fit, placed
from lettergames.render.grid import NO_MARKS, GridMarks, centre_of, grid_bounds, paint_grid, square_at
from lettergames.widgets.board import Board, Motion


class SheetGrid(Board):
    picked = Signal(object)
    asked_about = Signal(object)

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(tr("Sheet"))
        self.sheet, self.marks = sheet, NO_MARKS
        self.player: Player | None = None
        self._growth = Motion(self, 240)
        self.setMouseTracking(True)

    def show_play(self, player: Player | None, marks: GridMarks = NO_MARKS) -> None:
        if player and self.player and player.trail[:-1] == self.player.trail:
            self._growth.play()
        self.player, self.marks = player, marks
        self.update()

    def position_of(self, square: Square) -> QPoint:
        origin, scale = self._view()
        return (origin + centre_of(square) * scale).toPoint()

    def _view(self) -> tuple[QPointF, float]:
        return fit(grid_bounds(self.sheet).adjusted(0, 0, 12, 12), QRectF(self.rect()), largest=1.6)

    def _square_under(self, event: QMouseEvent) -> Square:
        origin, scale = self._view()
        return square_at((event.position() - origin) / scale)

    def paint(self, painter: QPainter) -> None:
        with placed(painter, *self._view()):
            paint_grid(
                painter, self.sheet, screen_theme(), self.player, self.marks, growth=self._growth.share
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        inviting = self._square_under(event) in self.marks.reachable
        self.setCursor(Qt.CursorShape.PointingHandCursor if inviting else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.sheet.contains(square := self._square_under(event)):
            (self.asked_about if event.button() == Qt.MouseButton.RightButton else self.picked).emit(square)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click is not another move."""
