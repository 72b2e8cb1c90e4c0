"""The grid of a design. It keeps the cursor, and reports strokes of the mouse and what is typed."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from lettergames.controllers.game.spoken import square_name
from lettergames.core.language import tr
from lettergames.core.snake.designer.design import Design, Mirror
from lettergames.core.snake.squares import Square
from lettergames.render.snake.design import differ_all_over, differences, paint_design, paint_mirror_lines
from lettergames.render.snake.grid import NO_MARKS
from lettergames.widgets.common.gesture import ARROW_STEPS
from lettergames.widgets.common.scrolling import scroll_to_area
from lettergames.widgets.snake.sheet_scenery import SheetScenery
from lettergames.widgets.snake.square_board import SquareBoard

Key = Qt.Key


class DesignGrid(SquareBoard):
    """The grid that a design is typed and painted on."""

    pressed = Signal(object)
    dragged = Signal(object)
    typed = Signal(str)
    rubbed = Signal(object)
    moved = Signal()

    def __init__(self, design: Design) -> None:
        super().__init__(tr("Grid"), design)
        self.design, self.at = design, next(filter(design.is_open, design.squares()), Square(0, 0))
        self._dead_ends: Mapping[Square, object] = {}
        self.mirror = Mirror.NONE
        self.scenery = SheetScenery(self)
        self.scenery.ready.connect(self.update)
        self.composed.connect(self.typed)

    def show_design(self, design: Design, dead_ends: Mapping[Square, object]) -> None:
        old, old_dead_ends = self.design, self._dead_ends
        self.sheet = self.design = design
        self._dead_ends = dead_ends
        if differ_all_over(old, design):
            self.at = self._nearest(self.at)
            self.update()
        else:
            self.update_squares(differences(old, design) | (old_dead_ends.keys() ^ dead_ends.keys()))
        self.tell_focus()

    def set_mirror(self, mirror: Mirror) -> None:
        self.mirror = mirror
        self.update()

    def move_to(self, square: Square) -> None:
        before, self.at = self.at, self._nearest(square)
        self.update_squares([before, self.at])
        self.tell_focus()
        if not QApplication.mouseButtons():  # the grid must not slide under a stroke
            scroll_to_area(self, self.cell(self.at.row * self.design.width + self.at.column).area)
        self.moved.emit()

    def advance(self, steps: int) -> None:
        """Along the row, and round to the next."""
        width, squares = self.design.width, self.design.width * self.design.height
        row, column = divmod(max(0, min(squares - 1, self.at.row * width + self.at.column + steps)), width)
        self.move_to(Square(column, row))

    def _nearest(self, square: Square) -> Square:
        design = self.design
        return Square(
            max(0, min(design.width - 1, square.column)), max(0, min(design.height - 1, square.row))
        )

    def paint_squares(self, painter: QPainter, squares: Collection[Square]) -> None:
        cursor = self.at if self.hasFocus() else None
        paint_design(
            painter, self.design, self._dead_ends, cursor, squares, self.surround, self.scenery.paint
        )
        paint_mirror_lines(painter, self.design, self.mirror)

    def describe(self, square: Square) -> str:
        notes = {tr("locked"): self.design.locked, tr("dead end"): self._dead_ends}
        facts = (note for note, squares in notes.items() if square in squares)
        return ", ".join([square_name(square, self.design, None, NO_MARKS), *facts])

    def focused_square(self) -> Square:
        return self.at

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.design.contains(square := self.square_under(event)):
            self.move_to(square)
            (self.rubbed if event.button() == Qt.MouseButton.RightButton else self.pressed).emit(square)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        target = self.square_under(event)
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
        if key in ARROW_STEPS:
            self.move_to(self.at.moved(ARROW_STEPS[key]))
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
