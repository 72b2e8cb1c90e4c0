"""The grid of a design. It keeps the cursor, and reports strokes of the mouse and what is typed."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from lettergames.core.language import tr
from lettergames.core.snake.design import Design
from lettergames.core.snake.squares import Square
from lettergames.render.design import paint_design
from lettergames.render.drawing import fit, placed
from lettergames.render.grid import centre_of, grid_bounds, square_at
from lettergames.widgets.board import Board

Key = Qt.Key
_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}


class DesignGrid(Board):
    pressed = Signal(object)
    dragged = Signal(object)
    typed = Signal(str)
    rubbed = Signal(object)
    moved = Signal()

    def __init__(self, design: Design) -> None:
        super().__init__(tr("Grid"))
        self.design, self.at = design, Square(0, 0)
        self._dead_ends: Mapping[Square, object] = {}
        self.composed.connect(self.typed)

    def show_design(self, design: Design, dead_ends: Mapping[Square, object]) -> None:
        self.design, self._dead_ends = design, dead_ends
        self.at = self._nearest(self.at)
        self.update()

    def move_to(self, square: Square) -> None:
        self.at = self._nearest(square)
        self.update()
        self.moved.emit()

    def advance(self, steps: int) -> None:
        """Along the row, and round to the next."""
        width, squares = self.design.width, self.design.width * self.design.height
        row, column = divmod(max(0, min(squares - 1, self.at.row * width + self.at.column + steps)), width)
        self.move_to(Square(column, row))

    def position_of(self, square: Square) -> QPoint:
        origin, scale = self._view()
        return (origin + centre_of(square) * scale).toPoint()

    def _nearest(self, square: Square) -> Square:
        design = self.design
        return Square(
            max(0, min(design.width - 1, square.column)), max(0, min(design.height - 1, square.row))
        )

    def _view(self) -> tuple[QPointF, float]:
        return fit(grid_bounds(self.design), QRectF(self.rect()), largest=1.1)

    def _square_under(self, event: QMouseEvent) -> Square:
        origin, scale = self._view()
        return square_at((event.position() - origin) / scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, placed(painter, *self._view()):
            paint_design(painter, self.design, self._dead_ends, self.at if self.hasFocus() else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.design.contains(square := self._square_under(event)):
            self.move_to(square)
            (self.rubbed if event.button() == Qt.MouseButton.RightButton else self.pressed).emit(square)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        target = self._square_under(event)
        # A quick stroke skips squares between two events.
        while (
            event.buttons() & Qt.MouseButton.LeftButton and self.design.contains(target) and self.at != target
        ):
            columns, rows = target.column - self.at.column, target.row - self.at.row
            self.move_to(self.at.moved(((columns > 0) - (columns < 0), (rows > 0) - (rows < 0))))
            self.dragged.emit(self.at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = Key(event.key()), event.text()
        # AltGr, which types # on many keyboards, arrives as Ctrl and Alt together.
        held = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if key in _ARROWS:
            self.move_to(self.at.moved(_ARROWS[key]))
        elif key in (Key.Key_Home, Key.Key_End):
            self.move_to(Square(0 if key == Key.Key_Home else self.design.width, self.at.row))
        elif key in (Key.Key_Return, Key.Key_Enter):
            self.move_to(Square(0, self.at.row + 1))
        elif key in (Key.Key_Backspace, Key.Key_Delete):
            self.advance(-1 if key == Key.Key_Backspace and self._is_past_its_letter() else 0)
            self.rubbed.emit(self.at)
        elif key == Key.Key_Space:
            self.pressed.emit(self.at)
        elif text and text.isprintable() and held != Qt.KeyboardModifier.ControlModifier:
            self.typed.emit(text)
        else:
            event.ignore()

    def _is_past_its_letter(self) -> bool:
        """Typing stops on the last square, so there Backspace rubs out that square first."""
        is_last = self.at == (self.design.width - 1, self.design.height - 1)
        return not is_last or self.at in self.design.blanks
