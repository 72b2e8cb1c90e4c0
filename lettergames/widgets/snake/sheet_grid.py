"""A player's sheet on the screen."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from lettergames.controllers.game.spoken import square_name
from lettergames.core.language import tr
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square, line_between
from lettergames.render.appearance import is_text_large, screen_theme
from lettergames.render.drawing import placed, use
from lettergames.render.snake.character import USUAL_SNAKE, SnakeLook
from lettergames.render.snake.grid import NO_MARKS, GridMarks, centre_of, fit_large_print, paint_grid
from lettergames.widgets.motion.motion import Curve, Motion
from lettergames.widgets.snake.sheet_scenery import SheetScenery
from lettergames.widgets.snake.square_board import FRAMES, SquareBoard

_HEAD = 0.45  # how far the head reaches beyond its square, as a share of the square
_MS_A_SQUARE, _SHORTEST_MS, _LONGEST_MS = 90, 220, 600


class SheetGrid(SquareBoard):
    """Draws one player's snake and the move that is being made, and reports clicks on squares."""

    picked = Signal(object)
    pointed_at = Signal(object)
    asked_about = Signal(object)

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(tr("Sheet"), sheet)
        self.scenery = SheetScenery(self)
        self.scenery.ready.connect(self.update)
        self.marks = NO_MARKS
        self.player: Player | None = None
        self.snake = USUAL_SNAKE
        self._places: Sequence[Sequence[Square]] = ()
        self._growth = Motion(self, self._slide, curve=Curve.OutSine)
        self._stretch: Sequence[Square] = ()  # along which the head slides
        self._head_drawn = 0  # the index in it of the square that the head was last drawn on
        self._pointed: Square | None = None
        self.setMouseTracking(True)

    @property
    def growth_ms(self) -> int:
        return self._growth.duration()

    def show_play(
        self, player: Player | None, marks: GridMarks = NO_MARKS, places: Sequence[Sequence[Square]] = ()
    ) -> None:
        """`places` are the lines on which the drafted word fits."""
        before, places = self.player, places if len(places) > 1 else ()
        if player is before or self._is_same_snake(player) or self._grow_to(player):
            self.update_squares({*marks.reachable} ^ {*self.marks.reachable}, FRAMES)
            self.update_squares(marks.pointer_differences(self.marks))
            if places != self._places:
                self.update_squares({square for line in (*places, *self._places) for square in line})
        else:
            self.update()
        self.player, self.marks, self._places = player, marks, places
        self.tell_focus()

    def show_snake(self, look: SnakeLook) -> None:
        if look.colour != self.snake.colour:
            self.update()
        elif look != self.snake and self.player and self.player.started:
            self.update_squares([self.player.at], _HEAD)
        self.snake = look

    def _is_same_snake(self, player: Player | None) -> bool:
        return bool(
            player and self.player and (player.trail, player.ink) == (self.player.trail, self.player.ink)
        )

    def _grow_to(self, player: Player | None) -> bool:
        """Slide the head on, if the snake has made one more move. Returns whether nothing else changes."""
        self._growth.finish()
        before = self.player
        if not (player and before and before.started and before.name == player.name):
            return False
        if before.trail not in (player.trail[:-1], player.trail[:-2]):  # a leap adds two
            return False
        self._stretch, self._head_drawn = line_between(*player.trail[-2:]) or (), 0
        self._growth.setDuration(min(max(_MS_A_SQUARE * len(self._stretch), _SHORTEST_MS), _LONGEST_MS))
        self._growth.play()
        self.update_squares(self._stretch, _HEAD)
        self.update_squares({post.square for post in self.sheet.signposts})  # an inked word loses its own
        return not any(len(each.trail) - 2 in each.leaps for each in (before, player))  # a leap has an arc

    def _slide(self) -> None:
        """Only the squares round the head are painted again."""
        reached = int(self._growth.progress * (len(self._stretch) - 1))
        self.update_squares(self._stretch[self._head_drawn : reached + 2], _HEAD)
        self._head_drawn = reached

    def paint_squares(self, painter: QPainter, squares: Collection[Square]) -> None:
        theme, growth = screen_theme(), self._growth.progress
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
            large=is_text_large(),
            scenery=self.scenery.paint,
        )
        for place in self._places:
            line = QLineF(centre_of(place[0]), centre_of(place[-1]))
            with placed(painter, line.p1(), turn=-line.angle()):
                use(painter, None, theme.mark, 4)
                painter.drawRoundedRect(QRectF(-36, -36, line.length() + 72, 72), 36, 36)

    def _view(self) -> tuple[QPointF, float]:
        return fit_large_print(self.sheet, QRectF(self.rect())) if is_text_large() else super()._view()

    def describe(self, square: Square) -> str:
        return square_name(square, self.sheet, self.player, self.marks)

    def focused_square(self) -> Square | None:
        return self.marks.cursor or next(reversed(self.marks.line), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (square := self.square_under(event)) != self._pointed:
            self._pointed = square
            self.pointed_at.emit(square)
        inviting = square in self.marks.reachable or (self._places and square in self.marks.line)
        self.setCursor(Qt.CursorShape.PointingHandCursor if inviting else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.sheet.contains(square := self.square_under(event)):
            (self.asked_about if event.button() == Qt.MouseButton.RightButton else self.picked).emit(square)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click is not another move."""
