"""Small worked pictures of the moves. Each is drawn in a box of PICTURE units, with squares of 100."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from lettergames.core.snake.arrangement import Signpost
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import DIAGONAL, STRAIGHT, Heading, Square
from lettergames.core.snake.things import HEART
from lettergames.render.drawing import paint_arrow, placed, use
from lettergames.render.scenery.palette import palette
from lettergames.render.snake.character import BODY, USUAL_SNAKE, skin
from lettergames.render.snake.die import paint_die
from lettergames.render.snake.grid import CELL, centre_of, paint_visit_ring
from lettergames.render.snake.grid_letters import paint_letter, paint_signposts
from lettergames.render.snake.things import paint_thing
from lettergames.render.theme import Theme

PICTURE = QRectF(-4, -4, 758, 258)
_BELOW = 150  # from the top of the squares before a move to the top of those after it


class RulePictures:
    """In the letters and the colours of one sheet."""

    def __init__(self, painter: QPainter, sheet: Sheet, theme: Theme) -> None:
        self._painter, self._sheet, self._theme = painter, sheet, theme
        self._accent = palette(sheet.scene, theme).accent

    def steps(self) -> None:
        for left, face, headings in ((0, 1, STRAIGHT), (395, 2, DIAGONAL)):
            paint_die(self._painter, face, QPointF(left + 44, 125), 88, self._theme)
            with placed(self._painter, QPointF(left + 105, 0), 250 / 300):
                self._squares(["   ", " S ", "   "], inked=[Square(1, 1)])
                self._arrows(centre_of(Square(1, 1)), headings, 52, 122)

    def word(self) -> None:
        """L _ _ P becomes LAMP, beside the ways in which a word may run."""
        paint_die(self._painter, 4, QPointF(44, 50), 88, self._theme)
        self._before_and_after(105, "LOEP", "LAMP", starts_inked=True)
        self._compass(QPointF(640, 125))

    def leap(self) -> None:
        """From an inked square to a line that starts and ends like FROG."""
        with placed(self._painter, QPointF(0, _BELOW)):
            self._squares(["S"], inked=[Square(0, 0)])
        arc = QPainterPath(QPointF(50, _BELOW - 14))
        arc.cubicTo(60, 0, 170, -10, 270, 30)
        use(self._painter, None, self._accent, 8, dashed=True)
        self._painter.drawPath(arc)
        paint_arrow(self._painter, QLineF(270, 30, 312, 47), self._accent, 8)
        self._before_and_after(330, "FTEG", "FROG", starts_inked=False)

    def collect(self) -> None:
        """A word runs over a thing, or over a square to visit."""
        thing = next((each for each in self._sheet.things.values() if each != HEART), HEART)

        def prize(at: QPointF, size: float) -> None:
            if self._sheet.things:
                paint_thing(self._painter, thing, at, size, self._theme, scene=self._sheet.scene)
            else:
                paint_visit_ring(self._painter, at, size, self._theme)

        self._before_and_after(105, "S E", "", starts_inked=True)
        with placed(self._painter, QPointF(105, _BELOW)):
            self._squares(["SEE"], inked=[Square(0, 0), Square(2, 0)])
        prize(QPointF(255, 50), 80)
        paint_arrow(self._painter, QLineF(430, 125, 520, 125), self._accent, 8)
        prize(QPointF(620, 125), 150)

    def crossing(self) -> None:
        """Two words share a letter."""
        with placed(self._painter, QPointF(165, 0), 250 / 300):
            inked = [Square(0, 1), Square(3, 1), Square(1, 0), Square(1, 2)]
            self._squares(["eCtro", "LAMPs", "nTied"], inked=inked)

    def directions(self) -> None:
        """WAS may be written forwards, but not so that it reads SAW."""
        for top, letters, is_allowed in ((0, "WAS", True), (_BELOW, "SAW", False)):
            with placed(self._painter, QPointF(0, top)):
                self._squares([letters], inked=[Square(0, 0), Square(2, 0)])
                line = QLineF(320, 50, 400, 50) if is_allowed else QLineF(400, 50, 320, 50)
                paint_arrow(self._painter, line, self._accent, 8)
                use(self._painter, None, self._theme.ink, 9)
                marks = (
                    [(430, 52, 448, 72), (448, 72, 484, 26)]
                    if is_allowed
                    else [(434, 26, 482, 74), (482, 26, 434, 74)]
                )
                self._painter.drawLines([QLineF(*mark) for mark in marks])
        self._compass(QPointF(640, 125))

    def _compass(self, at: QPointF) -> None:
        headings = self._sheet.house_rules.word_headings
        at = at if len(headings) > 4 else at - QPointF(45, 10)
        use(self._painter, self._accent)
        self._painter.drawEllipse(at, 13, 13)
        self._arrows(at, headings, 34, 100 if len(headings) > 4 else 125)

    def _before_and_after(self, left: float, before: str, after: str, *, starts_inked: bool) -> None:
        last = Square(len(before) - 1, 0)
        with placed(self._painter, QPointF(left, 0)):
            self._squares([before], inked=[Square(0, 0)] if starts_inked else [])
            use(self._painter, None, self._accent, 5)
            for end in (last,) if starts_inked else (Square(0, 0), last):
                self._painter.drawRoundedRect(QRectF(end.column * CELL + 8, 8, 84, 84), 14, 14)
            if not starts_inked and self._sheet.has_signposts:
                with placed(self._painter, QPointF(-40, -22), 1.3):
                    paint_signposts(
                        self._painter, [Signpost(1, Square(0, 0), (1, 0))], self._sheet, self._theme
                    )
            middle = len(before) * CELL / 2
            paint_arrow(self._painter, QLineF(middle, 106, middle, 142), self._accent, 8)
        with placed(self._painter, QPointF(left, _BELOW)):
            self._squares([after], inked=[Square(0, 0), last] if after else [])

    def _arrows(self, at: QPointF, headings: Iterable[Heading], near: float, far: float) -> None:
        for heading in headings:
            way = QLineF(0, 0, *heading).unitVector().p2()
            reach = far * (1.25 if all(heading) and near > 40 else 1)
            paint_arrow(self._painter, QLineF(at + way * near, at + way * reach), self._accent, 9)

    def _squares(self, rows: list[str], inked: list[Square]) -> None:
        """`inked` holds one square, or the two ends of each word. The other letters are faint."""
        painter, theme, colours = self._painter, self._theme, skin(USUAL_SNAKE, self._theme)
        letters = {Square(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
        use(painter, theme.paper, theme.rule, 3)
        for square in letters:
            painter.drawRect(QRectF(square.column * CELL, square.row * CELL, CELL, CELL))
        lines = [
            QLineF(centre_of(a), centre_of(b) + QPointF(0.1, 0))
            for a, b in zip(inked[::2], inked[1::2] or inked, strict=True)
        ]
        for colour, width in ((colours.line, BODY + 24), (colours.body, BODY + 16)):
            use(painter, None, colour, width)
            painter.drawLines(lines)
        boxes = [QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1) for line in lines]
        for square, letter in letters.items():
            is_ink = any(box.contains(centre_of(square)) for box in boxes)
            with placed(painter, centre_of(square), 1.15):
                colour = theme.ink if is_ink else theme.printed
                paint_letter(painter, QPointF(), self._sheet.cased(letter), self._sheet, colour, bold=is_ink)


Picture = Callable[[RulePictures], None]
