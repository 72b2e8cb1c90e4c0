"""The one painter of a sheet's grid, for screen and paper. A square is CELL units wide."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QRegion

from lettergames.core.snake.arrangement import Signpost
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import WALL, Layout
from lettergames.core.snake.squares import Square, line_between
from lettergames.render.appearance import scaled
from lettergames.render.drawing import faded, fit, placed, use
from lettergames.render.icons import paint_fault_badge
from lettergames.render.kept import paint_kept
from lettergames.render.scenery.backdrop import LABELS, LARGE_LABELS, Backdrop, painting_backdrop
from lettergames.render.scenery.shapes import CELL as CELL
from lettergames.render.scenery.shapes import walls_of
from lettergames.render.scenery.styles import STYLES
from lettergames.render.snake.character import BODY, USUAL_SNAKE, SnakeLook, paint_body, paint_head, skin
from lettergames.render.snake.grid_letters import (
    Letter,
    paint_letter,
    paint_letters,
    paint_signposts,
    paint_word_loops,
)
from lettergames.render.snake.grid_letters import centre_of as centre_of
from lettergames.render.snake.things import paint_thing
from lettergames.render.stamps import stamp
from lettergames.render.theme import Theme

_LARGEST_SCALE = 2.4
_HEAD_REACH = 92  # with its tongue or its crown
_BESIDE_A_THING = QPointF(-15, 16)  # a letter moves over, so that the thing can be large
_ZOOM_BUTTON = 56  # pixels, in the lower right corner
_UNDER_A_SIGNPOST = QPointF(0, 12)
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
    before = LABELS if labels else 6
    return QRectF(0, 0, sheet.width * CELL, sheet.height * CELL).adjusted(-before, -before, 6, 6)


def fit_with_scenery(
    sheet: Layout, area: QRectF, theme: Theme, *, labels: bool = True
) -> tuple[QPointF, float]:
    """The origin and scale that leave room for drawings, beside the grid or under it."""
    bounds = grid_bounds(sheet, labels=labels)
    if theme.scenery == "none" or sheet.scene not in STYLES:
        return fit(bounds.adjusted(-12, -12, 24, 24), area, _LARGEST_SCALE)
    rim, room = 8 if labels else 44, 110 if labels else 13 * max(sheet.width, sheet.height, 10)
    choices = (
        bounds.adjusted(-room, -rim, room + 20 * labels, 46),
        bounds.adjusted(-rim, -rim, 46, room + 30),
    )
    return max((fit(each, area, _LARGEST_SCALE) for each in choices), key=lambda view: view[1])


def fit_large_print(sheet: Layout, area: QRectF) -> tuple[QPointF, float]:
    """The origin and scale that give the squares all the room, and the drawings only what is left."""
    bounds = grid_bounds(sheet, labels=False).adjusted(-LARGE_LABELS, -LARGE_LABELS, 6, 6)
    choices = area.adjusted(0, 0, -_ZOOM_BUTTON, 0), area.adjusted(0, 0, 0, -_ZOOM_BUTTON)
    return max((fit(bounds, each, _LARGEST_SCALE) for each in choices), key=lambda view: view[1])


def square_at(point: QPointF) -> Square:
    return Square(math.floor(point.x() / CELL), math.floor(point.y() / CELL))


def paint_grid_in(
    painter: QPainter,
    area: QRectF,
    sheet: Layout,
    theme: Theme,
    player: Player | None = None,
    snake: SnakeLook = USUAL_SNAKE,
) -> None:
    """A small picture of a sheet, without its labels. Its scenery fills the area."""
    origin, scale, surround = _small_view(sheet, area, theme)
    with placed(painter, origin, scale):
        paint_grid(painter, sheet, theme, player, labels=False, snake=snake, surround=surround)


def painting_grid_in(painter: QPainter, area: QRectF, sheet: Layout, theme: Theme) -> Iterator[float]:
    """As `paint_grid_in`, a part at each step."""
    origin, scale, surround = _small_view(sheet, area, theme)
    with placed(painter, origin, scale):
        yield from painting_backdrop(painter, _backdrop(sheet, theme, surround, labels=False))
    yield 0
    with placed(painter, origin, scale):
        paint_grid(painter, sheet, theme, labels=False, scenery=lambda painter, backdrop: None)


def _small_view(sheet: Layout, area: QRectF, theme: Theme) -> tuple[QPointF, float, QRectF]:
    origin, scale = fit_with_scenery(sheet, area, theme, labels=False)
    return origin, scale, QRectF((area.topLeft() - origin) / scale, area.size() / scale)


def _backdrop(sheet: Layout, theme: Theme, area: QRectF, *, labels: bool, large: bool = False) -> Backdrop:
    box = (area.left(), area.top(), area.width(), area.height())
    return Backdrop(walls_of(sheet), sheet.scene, theme, box, labels, large)


def _paint_kept_backdrop(painter: QPainter, backdrop: Backdrop) -> None:
    paint_kept(painter, painting_backdrop, backdrop, backdrop.area)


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
    snake: SnakeLook = USUAL_SNAKE,
    surround: QRectF | None = None,
    answers: bool = False,
    large: bool = False,
    scenery: Callable[[QPainter, Backdrop], None] = _paint_kept_backdrop,
) -> None:
    """`growth` is how far the head has come along the snake's last stretch.

    `only` names the squares that can be seen, when the painter is clipped to a few. `surround` is the area
    that the scenery fills: the more margin it has, the more drawings there are. `answers` shows every
    listed word in its place, as an answer key. `scenery` paints what lies under the letters.
    `large` is for low vision: every letter is dark and bold, and fills its square.
    """
    squares = dict.fromkeys(sheet.squares()) if only is None else only
    reachable = {square for square in marks.reachable if square in squares}
    stretches, ink = _snake_so_far(sheet, player, growth) if player else ([], {})
    area = surround or grid_bounds(sheet, labels=labels)
    scenery(painter, _backdrop(sheet, theme, area, labels=labels, large=large))
    _paint_frames(painter, reachable, theme.mark_tint, None)
    seen = painter.clipRegion() if painter.hasClipping() else None
    paint_body(painter, stretches, skin(snake, theme), seen)
    if answers:
        ink = sheet.shown_ink({}, sheet.arrangement)
        paint_word_loops(painter, sheet.arrangement, theme)
    if marks.line:
        use(painter, None, faded(theme.gold, LINE_SHADE[theme.is_dark]), BODY)
        painter.drawLine(centre_of(marks.line[0]), centre_of(marks.line[-1]))
    _paint_frames(painter, reachable, None, theme.mark)
    signposts = _signposts(sheet, player, seen) if labels else []  # too small to read in a thumbnail
    signed, crowded = {post.square for post in signposts}, _crowded(signposts, ink)
    letters: list[Letter] = []
    for square in (square for square in squares if sheet.printed(square) != WALL):
        at = centre_of(square)
        if square in sheet.to_visit:
            paint_visit_ring(painter, at, CELL, theme)
        if square in sheet.things and square not in ink:
            at += _BESIDE_A_THING * (0.7 if large else 1)
        elif square in signed and square not in crowded:
            at += _UNDER_A_SIGNPOST
        if square in marks.letters and square not in ink:
            _paint_typed(painter, at, sheet.cased(marks.letters[square]), sheet, theme, large=large)
        elif square in ink:
            letters.append((at, ink[square], theme.ink, True))
        else:
            colour = theme.ink if large or square in reachable else theme.printed
            letters.append((at, sheet.shown(square), colour, large))
    paint_letters(painter, letters, sheet, large=large)
    things = ((square, thing) for square, thing in sheet.things.items() if square in squares)
    stamp(
        painter,
        paint_thing_on_square,
        ((centre_of(at), (thing, at in ink, theme, sheet.scene, large)) for at, thing in things),
    )
    paint_signposts(painter, signposts, sheet, theme, crowded)
    if player and player.started:
        at = stretches[-1].p2() if stretches else centre_of(player.at)
        heading = round(-stretches[-1].angle()) if stretches else -90
        stamp(painter, _head, [(at, (heading, snake, theme))], extent=_HEAD_REACH)
        paint_letter(painter, at, ink.get(square_at(at), ""), sheet, theme.ink, bold=True, large=large)
    _paint_pointers(painter, sheet, marks, theme)


def paint_snake_layer(
    painter: QPainter, sheet: Layout, theme: Theme, player: Player, snake: SnakeLook
) -> None:
    """The snake and the signposts alone, for a phone, which writes the letters itself."""
    stretches, ink = _snake_so_far(sheet, player, 1)
    paint_body(painter, stretches, skin(snake, theme), None)
    signposts = _signposts(sheet, player, None)
    paint_signposts(painter, signposts, sheet, theme, _crowded(signposts, ink))
    if player.started:
        paint_head(painter, centre_of(player.at), -stretches[-1].angle() if stretches else -90, snake, theme)


def _snake_so_far(sheet: Layout, player: Player, growth: float) -> tuple[list[QLineF], Mapping[Square, str]]:
    """The straight stretches of its body, and the letters that its head has reached."""
    moves = [move for index, move in enumerate(pairwise(player.trail), 1) if index not in player.leaps]
    stretches = [QLineF(centre_of(start), centre_of(end)) for start, end in moves]
    if 1 in player.leaps:  # it leapt straight from its first square, where it leaves its tail
        start = centre_of(player.trail[0])
        stretches.insert(0, QLineF(start, start + QPointF(1, 0)))
    ink = _shown_ink(sheet, player)
    if growth >= 1 or not moves:
        return stretches, ink
    stretches[-1].setP2(stretches[-1].pointAt(max(growth, 0.01)))
    line = line_between(*moves[-1]) or ()
    earlier = {square for move in moves[:-1] for square in line_between(*move) or ()}
    ahead = set(line[round(growth * (len(line) - 1)) + 1 :]) - earlier
    return stretches, {square: letter for square, letter in ink.items() if square not in ahead}


def _shown_ink(sheet: Layout, player: Player) -> Mapping[Square, str]:
    """Most sheets show ink as it is, which saves going through every word at each repaint."""
    is_as_it_is = not (sheet.young_readers or sheet.accents or sheet.listed_words)
    return player.ink if is_as_it_is else sheet.shown_ink(player.ink, player.words)


def _signposts(sheet: Layout, player: Player | None, seen: QRegion | None) -> list[Signpost]:
    """Those of the words that are still to be inked."""
    words = list(sheet.as_listed)
    return [
        post
        for post in sheet.signposts
        if (seen is None or seen.intersects(_box(post.square, -20).toRect()))
        and not (player and player.has_inked(words[post.number - 1]))
    ]


def _crowded(signposts: Collection[Signpost], ink: Collection[Square]) -> set[Square]:
    counts = Counter(post.square for post in signposts)
    return {square for square, count in counts.items() if count > 1 or square in ink}


def paint_visit_ring(painter: QPainter, at: QPointF, cell: float, theme: Theme) -> None:
    use(painter, None, theme.ink, cell * 0.025)
    for radius in (0.37 * cell, 0.43 * cell):
        painter.drawEllipse(at, radius, radius)


def _box(square: Square, inset: float = 0) -> QRectF:
    return QRectF(square.column * CELL, square.row * CELL, CELL, CELL).adjusted(inset, inset, -inset, -inset)


def _paint_frames(painter: QPainter, squares: Collection[Square], fill: str | None, line: str | None) -> None:
    stamp(painter, _frame, ((centre_of(square), (fill, line)) for square in squares))


def _head(painter: QPainter, heading: float, snake: SnakeLook, theme: Theme) -> None:
    paint_head(painter, QPointF(), heading, snake, theme)


def _frame(painter: QPainter, fill: str | None, line: str | None) -> None:
    use(painter, fill, line, 3.5, dashed=True)
    painter.drawRoundedRect(QRectF(-43, -43, 86, 86), 14, 14)


def paint_thing_on_square(
    painter: QPainter, thing: str, is_taken: bool, theme: Theme, scene: str, large_print: bool = False
) -> None:
    offset, size = (33, 26) if is_taken else (29, 42) if large_print else (22, 52)
    paint_thing(painter, thing, QPointF(offset, -offset), size, theme, hollow=is_taken, scene=scene)


def _paint_typed(
    painter: QPainter, at: QPointF, letter: str, sheet: Layout, theme: Theme, *, large: bool
) -> None:
    if letter:
        paint_letter(painter, at, letter, sheet, theme.focus, bold=True, large=large)
    else:
        use(painter, None, theme.focus, 5)
        painter.drawLine(at + QPointF(-15, 18), at + QPointF(15, 18))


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
        width = scaled(6)
        use(painter, None, theme.focus, width)
        painter.drawRoundedRect(_box(marks.cursor, width / 2 - 2), 10, 10)
