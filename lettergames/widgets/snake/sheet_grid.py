"""A player's sheet on the screen."""

from collections.abc import Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from lettergames.controllers.game.spoken import square_name
from lettergames.core.language import tr
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square
from lettergames.render.appearance import screen_theme
from lettergames.render.grid import NO_MARKS, GridMarks, paint_grid
from lettergames.render.snake import USUAL_SNAKE, SnakeLook
from lettergames.widgets.game.board import Motion
from lettergames.widgets.snake.square_board import FRAMES, SquareBoard


class SheetGrid(SquareBoard):
    picked = Signal(object)
    asked_about = Signal(object)

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(tr("Sheet"), sheet)
        self.marks = NO_MARKS
        self.player: Player | None = None
        self.snake = USUAL_SNAKE
        self._growth = Motion(self, 240)
        self.setMouseTracking(True)

    def show_play(self, player: Player | None, marks: GridMarks = NO_MARKS) -> None:
        before = self.player.trail if self.player else ()
        if player and before and before in (player.trail[:-1], player.trail[:-2]):  # a leap adds two
            self._growth.play()
        if player is self.player:
            self.update_squares({*marks.reachable} ^ {*self.marks.reachable}, FRAMES)
            self.update_squares(marks.pointer_differences(self.marks))
        else:
            self.update()
        self.player, self.marks = player, marks
        self.tell_focus()

    def show_snake(self, look: SnakeLook) -> None:
        if look != self.snake:
            self.snake = look
            self.update()

    def paint_squares(self, painter: QPainter, squares: Collection[Square]) -> None:
        theme, growth = screen_theme(), self._growth.share
        paint_grid(
            painter,
            self.sheet,
            theme,
            self.player,
            self.marks,
            growth=growth,
            only=squares,
            snake=self.snake,
            surround=self.surround,
        )

    def describe(self, square: Square) -> str:
        return square_name(square, self.sheet, self.player, self.marks)

    def focused_square(self) -> Square | None:
        return self.marks.cursor or next(reversed(self.marks.line), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        inviting = self.square_under(event) in self.marks.reachable
        self.setCursor(Qt.CursorShape.PointingHandCursor if inviting else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.sheet.contains(square := self.square_under(event)):
            (self.asked_about if event.button() == Qt.MouseButton.RightButton else self.picked).emit(square)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click is not another move."""
