"""Finding room on a page for a sheet's grid and everything round it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from lettergames.core.language import tr
from lettergames.core.snake.sheet import Sheet
from lettergames.render.paper.flow import Block, column_in, count_fitting, headed, height_of
from lettergames.render.paper.goal_cards import goal_cards, note_card, roll_counter
from lettergames.render.paper.heading import Heading
from lettergames.render.paper.look import EIGHT_POINTS, SIXTEEN_POINTS, TEN_POINTS, Look
from lettergames.render.paper.sheet_rules import Detail, rules_blocks
from lettergames.render.paper.text import Column
from lettergames.render.paper.word_list import WordLists, line_height, lines_for_words
from lettergames.render.snake.grid import CELL, grid_bounds
from lettergames.storage.campaign import Stage

SMALLEST_SQUARE = 75  # that a child can write in
GAP = 34  # between the scene and the column beside it
_LARGEST_SQUARE, _COMFORTABLE_SQUARE, _USUAL_SQUARE = 200, 136, 121
_SMALL_SQUARE = 94  # below this, larger squares matter more than scenery
_BORDER = 4  # the least scenery round the grid and its rim
_RIM = 34  # in the grid's units, on the sides that have no labels
_SCENERY = 110  # the scenery that is wanted on two sides, for drawings
_MOST_SCENERY = 520  # in height; any more room goes to lines for words
_SIDE_SHARES = (0.25, 0.28, 0.32, 0.37, 0.43, 0.5, 0.58)  # of the width, for a column beside the grid
_NARROWEST_SIDE = 12  # in text sizes
_SEVEN_POINTS, _SIX_POINTS = 24, 22
CLEARLY_LARGE = (SIXTEEN_POINTS, 53, 50)  # down to 14 points
_LARGE_SIZES = (*CLEARLY_LARGE, 46, 43)
_ENLARGED = (1.25, 1.1)  # how much larger large print tries to make squares that are small
_BANNERS = {1: 220, 2: 150, 4: 112}  # their heights, by how many sheets share a page


# What a page holds besides the grid. A Detail stands for the rules.
_Part = Literal["heading", "note", "cards", "words", "lines", "table", "tips", "rolls"] | Detail


class TooSmall(ValueError):
    """The sheet cannot share a page with so many others."""


class _Shape(NamedTuple):
    """The region of the page that each part goes in, named as in a Plan."""

    cards: str
    words: str
    rules: str
    heading: str = "top"


_STACKED = _Shape("under", "under", "foot")
_BESIDE = [
    _Shape("side", "side", "foot"),
    _Shape("side", "side", "under"),
    _Shape("under", "side", "foot"),
    _Shape("under", "side", "under"),
]
_ALL_BESIDE = [_Shape("side", "side", "side"), _Shape("side", "side", "side", "side")]
# By how many sheets share a page.
_SHAPES = {
    1: [_STACKED, *_BESIDE],
    2: [_STACKED, *_BESIDE, *_ALL_BESIDE],
    4: [_STACKED],
}
_WITH_COVER_TABLE = [_Shape("side", "foot", "foot"), _Shape("side", "foot", "side")]


@dataclass(frozen=True)
class Contents:
    """What is wanted on the page with the grid."""

    size: int  # of the text
    rules: Detail
    practice: bool = False  # a line to write each listed word on
    word_lines: int = 0  # the least rows of lines for any words


@dataclass
class Plan:
    """The blocks of a page: across its top, beside the scene, under the scene, and across its foot."""

    contents: Contents
    top: list[Block] = field(default_factory=list)
    side: list[Block] = field(default_factory=list)
    under: list[Block] = field(default_factory=list)
    foot: list[Block] = field(default_factory=list)
    side_width: float = 0
    side_spacing: float = 0  # added after each block there, to fill the column
    scene: QRectF = field(default_factory=QRectF)
    square: float = 0
    rest: list[Block] = field(default_factory=list)  # what goes on to later pages


class SheetLayout:
    """Tries the most generous contents first, in each shape, until the squares are large enough."""

    def __init__(
        self,
        sheet: Sheet,
        look: Look,
        caption: str = "",
        stage: Stage | None = None,
        *,
        is_bare: bool = False,
    ) -> None:
        """A bare page has no banner, and no room for scenery round the grid."""
        self._is_bare, rim = is_bare, -6 if is_bare else _RIM
        self._sheet, self._look, self._caption, self._stage = sheet, look, caption, stage
        self.heading = Heading(sheet.title, caption, sheet.scene, 0 if is_bare else _BANNERS[look.per_page])
        self.frame = QRectF(QPointF(), look.frames[0].size())
        self.bounds = grid_bounds(sheet).adjusted(0, 0, rim, rim)
        self._grid = self.bounds.size() / CELL  # in squares
        self._lists = WordLists(sheet, look, is_practised=sheet.is_for_spelling and not stage)
        self._measured: dict[tuple[_Part, int, float], tuple[list[Block], float]] = {}  # by size and width
        self.wants_lines = self._lists.style in ("copy", "clues")
        self._largest = self._square_in(
            self.frame.width(), self.frame.height() * (0.7 if look.per_page == 1 else 1)
        )

    def plan(self, size: int) -> Plan:
        """`size` is that of the smallest text on a shared page."""
        if self._look.per_page > 1:
            plan = self._shared_page(size)
        else:
            plan = self._with_later_pages(
                self._large_print() if self._look.large_print else self._whole_page()
            )
        self._measured.clear()  # a class's worth of these would hold up the window when they are collected
        return self._filled(plan)

    def column(self, size: float, width: float = 0) -> Column:
        area = QRectF(0, 0, width or self.frame.width(), 0)
        return column_in(area, size, self._look, self._sheet.scene)

    def _whole_page(self) -> Plan:
        """The rules keep their pictures, and the text its 10 points, even if they need another page."""
        largest, size = self._largest, TEN_POINTS
        is_small = max(self._sheet.width, self._sheet.height) <= 10
        least = min(
            _USUAL_SQUARE, largest if is_small else max(largest * 0.68, min(largest * 0.8, SMALLEST_SQUARE))
        )
        wishes = [(Contents(size, Detail.PICTURES), least), (Contents(size, Detail.NONE), least)]
        if self.wants_lines:
            wishes.insert(0, (Contents(size, Detail.PICTURES, practice=True), least))
        elif self._lists.style == "cover" and self._lists.has_one_list:
            wishes.insert(
                0, (Contents(size, Detail.PICTURES, practice=True), least if is_small else SMALLEST_SQUARE)
            )
        elif self._lists.style == "tick":
            wishes.insert(
                0, (Contents(size, Detail.PICTURES, word_lines=2), max(least, min(largest * 0.85, 125)))
            )
        return self._first_fitting(wishes) or self._spilling(size, min(largest, _USUAL_SQUARE))

    def _large_print(self) -> Plan:
        """The grid keeps its list and never shrinks. Small squares grow, and the writing moves to page 2."""
        usual = SheetLayout(self._sheet, replace(self._look, large_print=False), self._caption, self._stage)
        model = usual._filled(usual._whole_page())
        if model.rest:
            return self._spilling(SIXTEEN_POINTS, model.square)
        wishes = [
            (Contents(size, Detail.NONE), model.square * factor)
            for factor in (_ENLARGED if model.square < _USUAL_SQUARE else ())
            for size in CLEARLY_LARGE
        ]
        wishes += [
            (Contents(size, rules, model.contents.practice and self.wants_lines), model.square)
            for size in _LARGE_SIZES
            for rules in (Detail.PICTURES, Detail.NONE)
        ]
        return self._first_fitting(wishes) or usual._whole_page()

    def _shared_page(self, size: int) -> Plan:
        count, lines = self._look.per_page, self.wants_lines
        roomy = max(SMALLEST_SQUARE, min(self._largest * 0.8, 95))
        wishes = [
            (Contents(each, Detail.PICTURES, lines), roomy) for each in (30, EIGHT_POINTS) if count == 2
        ]
        plainer = [Contents(size, Detail.SHORT, lines)]
        if self._is_bare:
            plainer += [
                Contents(size, Detail.DIE, lines),
                Contents(size, Detail.SHORT),
                Contents(size, Detail.DIE),
            ]
        if self._look.large_print:
            why = tr("large print needs a whole page")
        elif self._lists.style == "cover":
            why = tr("look, cover, write, check needs a whole page")
        elif plan := self._first_fitting([*wishes, *((each, SMALLEST_SQUARE) for each in plainer)]):
            return plan
        else:
            why = tr("too small to write in")
        text = tr(
            "“{title}” does not fit {count} to a page: {why}", title=self._sheet.title, count=count, why=why
        )
        raise TooSmall(text)

    def _first_fitting(self, wishes: Sequence[tuple[Contents, float]]) -> Plan | None:
        """The first plan that fits. Each wish pairs some contents with the smallest square allowed."""
        return next(filter(None, (self._best(*wish) for wish in wishes)), None)

    def _best(self, contents: Contents, least: float) -> Plan | None:
        """A later shape has to give clearly larger squares, the more so if it costs the scenery."""
        best = None
        enough = min(self._largest, _LARGEST_SQUARE if self._look.large_print else _COMFORTABLE_SQUARE)
        for shape in (
            _WITH_COVER_TABLE if self._words_part(contents) == "table" else _SHAPES[self._look.per_page]
        ):
            is_clear = shape.cards == shape.words or self._lists.has_one_list
            if is_clear and (plan := self._in_shape(shape, contents, least)):
                is_roomy = self._with_scenery(plan) >= plan.square >= _SMALL_SQUARE
                best, least = plan, plan.square * (1.1 if is_roomy else 1.03)
                if plan.square >= enough:
                    break
        return best

    def _in_shape(self, shape: _Shape, contents: Contents, least: float) -> Plan | None:
        """With the narrowest column beside the grid that holds its parts."""
        narrowest = self._narrowest_side(contents.size)
        if shape.words == "side":
            narrowest = max(narrowest, self._lists.narrowest(contents.size, contents.practice))
        shares = [share * self.frame.width() for share in _SIDE_SHARES]
        widths = [width for width in (narrowest, *shares) if narrowest <= width <= shares[-1]]
        widths = [
            width
            for width in ([0] if shape == _STACKED else widths)
            if self._square_in(self._scene_width(width), self.frame.height()) >= least
        ]
        # Most shapes fail, and the widest column shows that soonest.
        if not widths or not self._plan(shape, contents, widths[-1]):
            return None
        plan = next(filter(None, (self._plan(shape, contents, width) for width in widths)))
        return plan if plan.square >= least else None

    def _with_scenery(self, plan: Plan) -> float:
        """The largest square that leaves room for drawings on two sides. Large print does without."""
        width, height = plan.scene.width(), plan.scene.height()
        roomy = max(
            self._square_in(width - 2 * _SCENERY, height), self._square_in(width, height - 2 * _SCENERY)
        )
        return 0 if self._look.large_print else roomy

    def _scene_width(self, side_width: float) -> float:
        return self.frame.width() - (side_width + GAP if side_width else 0)

    def _narrowest_side(self, size: int) -> float:
        return max(min(size, TEN_POINTS) * _NARROWEST_SIDE, size * _NARROWEST_SIDE * 0.7)

    def _plan(self, shape: _Shape, contents: Contents, side_width: float) -> Plan | None:
        """None if the column beside the grid is too short for its parts."""
        size, plan = contents.size, Plan(contents, side_width=side_width)
        widths = {"top": 0, "side": side_width, "under": self._scene_width(side_width), "foot": 0}
        heights = dict.fromkeys(widths, 0.0)
        parts: tuple[tuple[str, _Part], ...] = (
            (shape.heading, "heading"),
            ("under", "note"),
            (shape.cards, "cards"),
            (shape.words, self._words_part(contents)),
            (shape.cards, "tips"),
            ("foot" if side_width and shape.rules == "foot" else "under", "rolls"),
            (shape.rules, contents.rules),
        )
        for region, part in parts:
            if (key := (part, size, widths[region])) not in self._measured:
                blocks = self._blocks(part, column := self.column(size, widths[region]))
                self._measured[key] = blocks, height_of(blocks, column)
            getattr(plan, region).extend(self._measured[key][0])
            heights[region] += self._measured[key][1]
        middle = self.frame.height() - heights["top"] - heights["foot"]
        lines = self._height_of_lines(contents.word_lines, size)
        if side_width and heights["side"] + lines > middle:
            return None
        room = middle - heights["under"] - (0 if side_width else lines)
        plan.scene = QRectF(
            0, heights["top"], widths["under"], room - size * 0.5 * bool(plan.under or plan.foot)
        )
        plan.square = self._square_in(plan.scene.width(), plan.scene.height())
        return plan

    def _words_part(self, contents: Contents) -> _Part:
        if not contents.practice:
            return "words"
        return "table" if self._lists.style == "cover" else "lines"

    def _blocks(self, part: _Part, column: Column) -> list[Block]:
        match part:
            case "heading":
                return [self.heading]
            case "note":
                return note_card(self._sheet)
            case "cards":
                cards = goal_cards(self._sheet, self._lists.cards(), column)
                return headed(tr("To win"), cards) if cards else []
            case "words" | "lines":
                return self._lists.blocks(column, with_lines=part == "lines")
            case "table":
                return self._lists.compact_cover_table(column)
            case "tips":
                return self._lists.tips
            case "rolls":
                return roll_counter(self._stage) if self._stage else []
            case _:
                return rules_blocks(self._sheet, column, part)

    def _height_of_lines(self, rows: int, size: int) -> float:
        return rows and rows * line_height(self._look) + size * 0.6

    def _square_in(self, width: float, height: float) -> float:
        across = (width - 2 * _BORDER) / self._grid.width()
        down = (height - 2 * _BORDER) / self._grid.height()
        return min(_LARGEST_SQUARE, across, down)

    def _spilling(self, size: int, square: float) -> Plan:
        """The grid, and as many of the goals as fit under it."""
        contents, column = Contents(size, Detail.NONE), self.column(size)
        top = height_of([self.heading], column)
        parts: tuple[_Part, ...] = ("cards", "words", "tips", "note", "rolls")
        blocks = [block for part in parts for block in self._blocks(part, column)]
        height = self._grid.height() * square + 2 * _BORDER
        count = count_fitting(blocks, column, self.frame.height() - top - height - size * 0.5)
        height = self.frame.height() - top - height_of(blocks[:count], column) - size * 0.5
        scene = QRectF(0, top, self.frame.width(), height)
        square = self._square_in(scene.width(), height)
        return Plan(
            contents, [self.heading], under=blocks[:count], scene=scene, square=square, rest=blocks[count:]
        )

    def _with_later_pages(self, plan: Plan) -> Plan:
        column = self.column(self._look.text_size)
        if self._lists.style != "tick" and not plan.contents.practice:
            plan.rest += self._lists.practice(column)
        if plan.contents.rules == Detail.NONE:
            plan.rest += rules_blocks(self._sheet, column, Detail.PICTURES)
        return plan

    def _filled(self, plan: Plan) -> Plan:
        """Gives spare room to the scenery, and what is still left to lines for words."""
        size, scene, look = plan.contents.size, plan.scene, self._look
        if not look.large_print:
            roomy = self._with_scenery(plan)
            plan.square = min(plan.square, max(roomy, _COMFORTABLE_SQUARE if look.per_page == 1 else 100))
        heading = tr("My words") if self._lists.style == "tick" else tr("Other words")
        if plan.side:
            column = self.column(size, plan.side_width)
            room = self.frame.height() - scene.top() - height_of(plan.foot, self.column(size))
            spare = room - height_of(plan.side, column)
            if (rows := int((spare - size * 0.6) / line_height(look))) >= 2:
                plan.side.append(lines_for_words(heading, rows, look))
                spare -= self._height_of_lines(rows, size)
            plan.side_spacing = min(spare / len(plan.side), size)
        else:
            spare = (
                scene.height()
                - self._grid.height() * plan.square
                - (_MOST_SCENERY if look.per_page == 1 else 60)
            )
            extra = max(0, int((spare - size * 0.6) / line_height(look)))
            if rows := plan.contents.word_lines + extra:
                plan.under.append(lines_for_words(heading, rows, look))
                lines = self._height_of_lines(rows, size) - self._height_of_lines(
                    plan.contents.word_lines, size
                )
                scene.setHeight(scene.height() - lines)
        return plan


def laid_out(sheet: Sheet, look: Look, caption: str, stage: Stage | None) -> tuple[SheetLayout, Plan]:
    """A sheet that shares its page goes without a banner and scenery, before its text goes below 8 points."""
    with suppress(TooSmall):
        layout = SheetLayout(sheet, look, caption, stage)
        return layout, layout.plan(EIGHT_POINTS)
    layout = SheetLayout(sheet, look, caption, stage, is_bare=True)
    for size in (EIGHT_POINTS, _SEVEN_POINTS):
        with suppress(TooSmall):
            return layout, layout.plan(size)
    return layout, layout.plan(_SIX_POINTS)
