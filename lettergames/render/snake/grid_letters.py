"""What is written in a grid's squares: letters, signposts, and the words of an answer key."""

from collections import Counter
from collections.abc import Container, Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from lettergames.core.snake.arrangement import Signpost, WordPlace
from lettergames.core.snake.sheet import Layout
from lettergames.core.snake.squares import Square
from lettergames.render.drawing import centred, lettering, placed, polygon, use
from lettergames.render.scenery.colours import mixed
from lettergames.render.scenery.palette import palette
from lettergames.render.scenery.shapes import CELL
from lettergames.render.theme import Theme

Letter = tuple[QPointF, str, str, bool]  # its middle, its text, its colour, and whether it is bold
_SIZE, _YOUNG_SIZE, _LARGE_SIZE = 54, 62, 78
_YOUNG_LIFT = QPointF(0, -2)  # lower-case letters are centred by their bodies, not by capitals
_SIGNPOST_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_KEY_COLOURS = ("#E8505B", "#4A9FE8", "#62BB55", "#F7943C", "#9A6FDB", "#35B8B0")


def centre_of(square: Square) -> QPointF:
    return QPointF((square.column + 0.5) * CELL, (square.row + 0.5) * CELL)


def paint_letter(
    painter: QPainter,
    at: QPointF,
    letter: str,
    sheet: Layout,
    colour: str,
    *,
    bold: bool = False,
    large: bool = False,
) -> None:
    paint_letters(painter, [(at, letter, colour, bold)], sheet, large=large)


def paint_letters(
    painter: QPainter, letters: Iterable[Letter], sheet: Layout, *, large: bool = False
) -> None:
    """The font and the pen are set only when they change, since a sheet has hundreds of letters."""
    reader, style = sheet.young_readers, None
    size = _LARGE_SIZE if large else _YOUNG_SIZE if reader else _SIZE
    for at, letter, colour, bold in letters:
        chosen, offset = lettering(letter, size, bold, reader)
        if (colour, bold) != style:
            style = colour, bold
            painter.setFont(chosen)
            painter.setPen(QColor(colour))
        painter.drawText(at + offset + _YOUNG_LIFT if reader else at + offset, letter)


def paint_signposts(
    painter: QPainter,
    signposts: Iterable[Signpost],
    sheet: Layout,
    theme: Theme,
    crowded: Container[Square] = (),
) -> None:
    """A word's number and an arrow, in a corner of its first square. On a crowded one it sits on the edge."""
    colours, used = palette(sheet.scene, theme), Counter[Square]()
    fill, ink = (theme.paper, theme.ink) if theme.scenery == "outline" else (colours.accent, colours.ground)
    for number, square, heading in signposts:
        half, (across, down) = 28 if number < 10 else 36, _SIGNPOST_CORNERS[used[square] % 4]
        corner = QPointF(across * (50 - half), down * (47 if square in crowded else 35))
        with placed(painter, centre_of(square) + corner):
            use(painter, fill, colours.accent, 2)
            painter.drawRoundedRect(QRectF(-half, -15, 2 * half, 30), 8, 8)
            centred(painter, QPointF(-12, 0), str(number), 32, ink, bold=True)
            with placed(painter, QPointF(half - 14, 0), turn=-QLineF(0, 0, *heading).angle()):
                use(painter, None, ink, 3.2)
                painter.drawPolyline(polygon([(2, -6), (8, 0), (-8, 0), (8, 0), (2, 6)]))
        used[square] += 1


def paint_word_loops(painter: QPainter, places: Iterable[WordPlace], theme: Theme) -> None:
    """A loop round each word, as in a word search. Where two cross, both outlines show."""
    lines = [QLineF(centre_of(place.start), centre_of(place.end)) for place in places]
    for is_outline in (False, True):
        for index, line in enumerate(lines):
            colour = _KEY_COLOURS[index % len(_KEY_COLOURS)] if theme.scenery == "colour" else theme.paper
            if is_outline:
                use(painter, None, mixed(colour, theme.ink, 0.5 if theme.scenery == "colour" else 1), 3.5)
            else:
                use(painter, mixed(colour, theme.paper, 0.72))
            with placed(painter, line.p1(), turn=-line.angle()):
                painter.drawRoundedRect(QRectF(-37, -37, line.length() + 74, 74), 37, 37)
