"""A design on the screen: the sheet's own painter, with dead ends shaded and locks shown."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.core.language import tr
from lettergames.core.snake.designer.design import EMPTY, Design, Mirror
from lettergames.core.snake.sheet import WALL
from lettergames.core.snake.squares import Square
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import centred, faded, placed, use
from lettergames.render.icons import paint_icon
from lettergames.render.scenery.backdrop import Backdrop
from lettergames.render.snake.grid import CELL, GridMarks, centre_of, paint_grid, paint_visit_ring
from lettergames.render.snake.things import paint_thing

LETTERS, WALLS, RINGS, LOCKS, RUBBER = tr("Letters"), tr("Walls"), tr("Rings"), tr("Locks"), tr("Rub out")


def paint_design(
    painter: QPainter,
    design: Design,
    dead_ends: Collection[Square],
    cursor: Square | None,
    only: Collection[Square],
    surround: QRectF,
    scenery: Callable[[QPainter, Backdrop], None],
) -> None:
    locked = [square for square in only if square in design.locked]
    letters = {at: design.shown(at) for at in locked if design.printed(at) not in (EMPTY, WALL)}
    paint_grid(
        painter,
        design,
        screen_theme(),
        marks=GridMarks(letters=letters, cursor=cursor),
        only=only,
        surround=surround,
        scenery=scenery,
    )
    for square in only:
        if square in dead_ends:
            paint_dead_end(painter, centre_of(square), CELL)
    for square in locked:
        paint_lock(painter, centre_of(square) + QPointF(36, 33), 22, screen_theme().focus)


def paint_mirror_lines(painter: QPainter, design: Design, mirror: Mirror) -> None:
    width, height = design.width * CELL, design.height * CELL
    use(painter, None, faded(screen_theme().focus, 0.5), 5, dashed=True)
    if Mirror.LEFT_RIGHT in mirror:
        painter.drawLine(QLineF(width / 2, 0, width / 2, height))
    if Mirror.TOP_BOTTOM in mirror:
        painter.drawLine(QLineF(0, height / 2, width, height / 2))


def differ_all_over(one: Design, other: Design) -> bool:
    """Whether the change from one design to the other shows beyond the squares that were edited."""
    first, second = (
        (each.width, each.height, each.scene, each.young_readers, each.signposts) for each in (one, other)
    )
    return first != second


def differences(one: Design, other: Design) -> set[Square]:
    """The squares that look different in two designs of one size."""
    letters = (
        Square(column, row)
        for row, lines in enumerate(zip(one.rows, other.rows, strict=True))
        if lines[0] != lines[1]
        for column, (first, second) in enumerate(zip(*lines, strict=True))
        if first != second
    )
    things = (square for square, _ in one.things.items() ^ other.things.items())
    accents = (square for square, _ in one.accents.items() ^ other.accents.items())
    return {
        *letters,
        *things,
        *accents,
        *(one.locked ^ other.locked),
        *(set(one.to_visit) ^ set(other.to_visit)),
    }


def paint_dead_end(painter: QPainter, at: QPointF, size: float) -> None:
    """Shaded, and hatched in two corners for those who do not see the colour."""
    with placed(painter, at, size / 100):
        painter.fillRect(QRectF(-50, -50, 100, 100), faded(screen_theme().fault, 0.13))
        use(painter, None, faded(screen_theme().fault, 0.6), 3)
        for reach in (14, 26):
            painter.drawLine(QLineF(-48, reach - 48, reach - 48, -48))
            painter.drawLine(QLineF(48, 48 - reach, 48 - reach, 48))


def paint_lock(painter: QPainter, at: QPointF, size: float, colour: str) -> None:
    with placed(painter, at, size / 100):
        use(painter, None, colour, 12)
        painter.drawRoundedRect(QRectF(-22, -42, 44, 70), 22, 22)
        use(painter, colour)
        painter.drawRoundedRect(QRectF(-38, -8, 76, 56), 10, 10)


def paint_tool(painter: QPainter, tool: str, at: QPointF, size: float, scene: str) -> None:
    """A tool is one of the names above, or a thing."""
    with placed(painter, at, size / 100):
        if tool == LETTERS:
            centred(painter, QPointF(), "A", 110, screen_theme().focus, bold=True)
        elif tool == WALLS:
            use(painter, faded(screen_theme().wall, 0.6), screen_theme().ink, 6)
            painter.drawRoundedRect(QRectF(-42, -42, 84, 84), 24, 24)
        elif tool == RINGS:
            paint_visit_ring(painter, QPointF(), 110, screen_theme())
        elif tool == LOCKS:
            paint_lock(painter, QPointF(), 95, screen_theme().focus)
        elif tool == RUBBER:
            paint_icon(painter, "erase", QPointF(), 110, screen_theme().ink)
        else:
            paint_thing(painter, tool, QPointF(), 92, screen_theme(), scene=scene)
