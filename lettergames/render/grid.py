"""The one painter of a sheet's grid, for screen and paper. A square is CELL units wide."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import WALL, Layout
from lettergames.core.snake.squares import Square
from lettergames.render.drawing import centred, faded, fit, paint_rules, placed, polygon, use
from lettergames.render.icons import paint_fault_badge
from lettergames.render.stamps import stamp
from lettergames.render.theme import Theme
from lettergames.render.things import paint_thing

CELL = 100
_LABELS = 46  # room for the column letters and row numbers
_LETTER = 54
_BODY = 60
LINE_SHADE = {False: 0.35, True: 0.12}  # of the line being typed, by whether the theme is dark


@dataclass(frozen=True)
class GridMarks:
    """What is shown over the ink while a move is being made."""

    reachable: Collection[Square] = ()
    line: tuple[Square, ...] = ()
    letters: Mapping[Square, str] = field(default_factory=dict)  # typed along the line; "" is still to type
    faults: Collection[object] = ()
    cursor: Square | None = None
    hinted: Square | None = None

    def pointer_differences(self, other: "GridMarks") -> set[Square]:
        """The squares that look different under the other marks, `reachable` aside."""
        changed: set[object] = {*self.faults} ^ {*other.faults}
        changed.update(square for square, _ in self.letters.items() ^ other.letters.items())
        for mine, theirs in (
            (self.line, other.line),
            ((self.cursor,), (other.cursor,)),
            ((self.hinted,), (other.hinted,)),
        ):
            changed.update(() if mine == theirs else (*mine, *theirs))
        return {square for square in changed if isinstance(square, Square)}


NO_MARKS = GridMarks()


def grid_bounds(sheet: Layout, *, labels: bool = True) -> QRectF:
    before = _LABELS if labels else 6
    return QRectF(0, 0, sheet.width * CELL, sheet.height * CELL).adjusted(-before, -before, 6, 6)


def centre_of(square: Square) -> QPointF:
    return QPointF((square.column + 0.5) * CELL, (square.row + 0.5) * CELL)


def square_at(point: QPointF) -> Square:
    return Square(math.floor(point.x() / CELL), math.floor(point.y() / CELL))


def paint_grid_in(
    painter: QPainter, area: QRectF, sheet: Layout, theme: Theme, player: Player | None = None
) -> None:
    """A small picture of a sheet, without its labels."""
    with placed(painter, *fit(grid_bounds(sheet, labels=False), area)):
        paint_grid(painter, sheet, theme, player, labels=False)


def paint_grid(
    painter: QPainter,
    sheet: Layout,
    theme: Theme,
    player: Player | None = None,
    marks: GridMarks = NO_MARKS,
    *,
    growth: float = 1,
    labels: bool = True,
    only: Collection[Square] | None = None,
) -> None:
    """`growth` is how far the head has come along the snake's last stretch.

    `only` names the squares that can be seen, when the painter is clipped to a few.
    """
    ink = player.ink if player else {}
    squares = dict.fromkeys(sheet.squares()) if only is None else only
    reachable = {square for square in marks.reachable if square in squares}
    _paint_paper(painter, sheet, squares, theme)
    if labels:
        _paint_labels(painter, sheet, theme)
    _paint_frames(painter, reachable, theme.mark_tint, None)
    if player and player.started:
        _paint_body(painter, _trail(player, growth), theme)
    if marks.line:
        use(painter, None, faded(theme.gold, LINE_SHADE[theme.is_dark]), _BODY)
        painter.drawLine(centre_of(marks.line[0]), centre_of(marks.line[-1]))
    _paint_frames(painter, reachable, None, theme.mark)
    for square in (square for square in squares if sheet.printed(square) != WALL):
        at = centre_of(square)
        if square in sheet.to_visit:
            paint_visit_ring(painter, at, CELL, theme)
        if square in marks.letters and square not in ink:
            _paint_typed(painter, at, marks.letters[square], theme)
        elif square in ink:
            centred(painter, at, ink[square], _LETTER, theme.ink, bold=True)
        else:
            centred(
                painter,
                at,
                sheet.printed(square),
                _LETTER,
                theme.ink if square in reachable else theme.printed,
            )
    things = ((square, thing) for square, thing in sheet.things.items() if square in squares)
    stamp(painter, _thing, ((centre_of(square), (thing, square in ink, theme)) for square, thing in things))
    if player and player.started:
        _paint_head(painter, _trail(player, growth), ink[player.at], theme)
    _paint_pointers(painter, sheet, marks, theme)


def paint_visit_ring(painter: QPainter, at: QPointF, cell: float, theme: Theme) -> None:
    use(painter, None, theme.ink, cell * 0.025)
    for radius in (0.37 * cell, 0.43 * cell):
        painter.drawEllipse(at, radius, radius)


def _box(square: Square, inset: float = 0) -> QRectF:
    return QRectF(square.column * CELL, square.row * CELL, CELL, CELL).adjusted(inset, inset, -inset, -inset)


def _paint_paper(painter: QPainter, sheet: Layout, squares: Collection[Square], theme: Theme) -> None:
    whole = QRectF(0, 0, sheet.width * CELL, sheet.height * CELL)
    use(painter, theme.paper)
    painter.drawRect(whole)
    rules = [QLineF(column * CELL, 0, column * CELL, whole.height()) for column in range(1, sheet.width)]
    rules += [QLineF(0, row * CELL, whole.width(), row * CELL) for row in range(1, sheet.height)]
    paint_rules(painter, rules, theme.rule, 1.6)
    walls = (square for square in squares if sheet.printed(square) == WALL)
    stamp(painter, _wall, ((centre_of(square), (theme,)) for square in walls))
    use(painter, None, theme.ink, 3.5)
    painter.drawRoundedRect(whole, 4, 4)


def _wall(painter: QPainter, theme: Theme) -> None:
    paint_wall(painter, QRectF(-CELL / 2, -CELL / 2, CELL, CELL), theme)


def paint_wall(painter: QPainter, box: QRectF, theme: Theme) -> None:
    use(painter, faded(theme.wall, theme.wall_shade), theme.wall, 2)
    for course, joints in enumerate([(0, 50, 100), (0, 25, 75, 100)] * 2):
        for left, right in pairwise(joints):
            painter.drawRect(QRectF(box.left() + left, box.top() + course * 25, right - left, 25))


def _paint_labels(painter: QPainter, sheet: Layout, theme: Theme) -> None:
    seen = painter.clipBoundingRect()
    if painter.hasClipping() and min(seen.left(), seen.top()) >= 0:
        return
    size = 24 if max(sheet.width, sheet.height) <= 14 else 34
    for column in range(sheet.width):
        centred(
            painter, QPointF((column + 0.5) * CELL, -_LABELS / 2), chr(ord("A") + column), size, theme.quiet
        )
    for row in range(sheet.height):
        centred(painter, QPointF(-_LABELS / 2 - 2, (row + 0.5) * CELL), str(row + 1), size, theme.quiet)


def _paint_frames(painter: QPainter, squares: Collection[Square], fill: str | None, line: str | None) -> None:
    stamp(painter, _frame, ((centre_of(square), (fill, line)) for square in squares))


def _frame(painter: QPainter, fill: str | None, line: str | None) -> None:
    use(painter, fill, line, 3.5, dashed=True)
    painter.drawRoundedRect(QRectF(-43, -43, 86, 86), 14, 14)


def _thing(painter: QPainter, thing: str, is_taken: bool, theme: Theme) -> None:
    paint_thing(painter, thing, QPointF(29, -29), 24 if is_taken else 37, theme, hollow=is_taken)


def _paint_typed(painter: QPainter, at: QPointF, letter: str, theme: Theme) -> None:
    if letter:
        centred(painter, at, letter, _LETTER, theme.focus, bold=True)
    else:
        use(painter, None, theme.focus, 5)
        painter.drawLine(at + QPointF(-15, 18), at + QPointF(15, 18))


def _trail(player: Player, growth: float) -> list[QPointF]:
    points = [centre_of(square) for square in player.trail]
    if len(points) > 1:
        points[-1] = QLineF(points[-2], points[-1]).pointAt(max(growth, 0.01))
    return points


def _paint_body(painter: QPainter, points: list[QPointF], theme: Theme) -> None:
    for index, (start, end) in enumerate(pairwise(points)):
        use(painter, None, theme.accent, _BODY + 6)
        painter.drawLine(start, end)
        use(painter, None, theme.snake, _BODY)
        painter.drawLine(start, end)
        if index:  # smooth the joint with the stretch before
            joint = QLineF(start, points[index - 1])
            joint.setLength(_BODY / 4)
            painter.drawLine(joint)


def _paint_head(painter: QPainter, points: list[QPointF], letter: str, theme: Theme) -> None:
    heading = -QLineF(points[-2], points[-1]).angle() if len(points) > 1 else -90
    with placed(painter, points[-1], turn=heading):
        use(painter, None, theme.red, 4.5)
        painter.drawPolyline(polygon([(63, -7), (55, 0), (40, 0), (55, 0), (63, 7)]))
        use(painter, theme.accent)
        painter.drawEllipse(QPointF(2, 0), 45, 41)
        for side in (-1, 1):
            use(painter, theme.for_tiles.paper, theme.accent, 3)
            painter.drawEllipse(QPointF(31, side * 25), 11, 11)
            use(painter, theme.for_tiles.ink)
            painter.drawEllipse(QPointF(34, side * 24), 5, 5)
    centred(painter, points[-1], letter, _LETTER - 4, theme.on_accent, bold=True)


def _paint_pointers(painter: QPainter, sheet: Layout, marks: GridMarks, theme: Theme) -> None:
    for square in marks.line[-1:]:
        use(painter, None, theme.mark, 6)
        painter.drawRoundedRect(_box(square, 7), 14, 14)
    if marks.hinted:
        use(painter, None, theme.focus, 7, dashed=True)
        painter.drawEllipse(centre_of(marks.hinted), 54, 54)
    for fault in marks.faults:
        if isinstance(fault, Square) and sheet.contains(fault):
            use(painter, faded(theme.fault, 0.12), theme.fault, 5)
            painter.drawRoundedRect(_box(fault, 5), 8, 8)
            paint_fault_badge(painter, centre_of(fault) + QPointF(-34, -34), theme)
    if marks.cursor:
        use(painter, None, theme.focus, 6)
        painter.drawRoundedRect(_box(marks.cursor, 1), 10, 10)
