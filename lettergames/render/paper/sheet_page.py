"""A sheet as a printed page, or a part of one, which needs nothing but a die and a pen."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.core.language import tr
from lettergames.core.snake.sheet import Sheet
from lettergames.render.drawing import placed
from lettergames.render.grid import CELL, grid_bounds, paint_grid
from lettergames.render.paper.flow import Block, Flow, column_in, count_fitting, height_of, later_top, writing
from lettergames.render.paper.heading import write_heading
from lettergames.render.paper.look import Look
from lettergames.render.paper.sheet_text import Detail, sheet_blocks, word_line_height, word_lines
from lettergames.render.paper.text import Column

SMALLEST_SQUARE = 75  # that a child can write in
_LARGEST_SQUARE, _COMFORTABLE_SQUARE, _USUAL_SQUARE = 200, 140, 122
# A grid too large for usual squares shrinks to keep its text on the page: less, if they are tiny already.
_SQUEEZE, _TINY_SQUEEZE = 0.75, 0.82
_LARGE_PRINT_SQUARE = 97  # where the paper allows it
_WORD_LINES = 2
_NARROWEST_TEXT, _GAP = 520, 40
_Wish = tuple[Detail, int, int, float]  # and the size of text, the lines for words, and the least square


class TooSmall(ValueError):
    """The sheet cannot share a page with so many others."""


@dataclass(frozen=True)
class _Plan:
    size: int  # of the text
    square: float
    blocks: list[Block]
    detail: Detail
    beside: bool = False  # the text stands beside the grid, not above and below it


class SheetPage:
    """Finds the most generous layout that fits. What no layout can hold goes on `further` pages."""

    def __init__(self, sheet: Sheet, look: Look, caption: str = "") -> None:
        self._sheet, self._look, self._caption = sheet, look, caption
        self._frame = QRectF(QPointF(), look.frames[0].size())
        self._bounds = grid_bounds(sheet)
        self._widest = min(_LARGEST_SQUARE, self._frame.width() / self._bounds.width() * CELL)
        self.further: Flow | None = None
        self._plan = self._whole_page() if look.per_page == 1 else self._shared_page()

    @property
    def square(self) -> float:
        return self._plan.square

    @property
    def has_rules(self) -> bool:
        return self._plan.detail > Detail.LEAST

    def paint(self, painter: QPainter, corner: QPointF, name: str = "") -> Iterator[None]:
        plan, frame = self._plan, self._frame.translated(corner)
        grid = self._bounds.size() * plan.square / CELL
        column = column_in(frame, plan.size, self._look, painter)
        if plan.beside:
            column.left, column.width = column.left + grid.width() + _GAP, self._beside(plan.square)
            at = QPointF(frame.left(), frame.center().y() - grid.height() / 2)
        write_heading(column, self._caption, self._sheet.title, name)
        if not plan.beside:
            at = QPointF(frame.center().x() - grid.width() / 2, column.y)
            column.y += grid.height() + plan.size * 0.7
        with placed(painter, at - self._bounds.topLeft() * plan.square / CELL, plan.square / CELL):
            paint_grid(painter, self._sheet, self._look.theme)
        yield
        yield from writing(plan.blocks, column)
        # Beside the grid, the heading alone fills the first line.
        if (rows := int((frame.bottom() + 1 - column.y) / word_line_height(plan.size))) > plan.beside:
            word_lines(rows)(column)

    def _whole_page(self) -> _Plan:
        for detail, size, lines, square in self._large_wishes() if self._look.large_print else self._wishes():
            if (plan := self._stacked(detail, size, lines)).square >= square:
                return plan
        return self._spilling()

    def _wishes(self) -> list[_Wish]:
        comfortable = min(self._widest * 0.9, _COMFORTABLE_SQUARE, self._tallest * 0.68)
        squeezed = max(self._widest * _SQUEEZE, min(self._widest * _TINY_SQUEEZE, SMALLEST_SQUARE))
        least = min(squeezed, _USUAL_SQUARE, self._tallest * 0.68)
        return [
            *((Detail.ALL, size, _WORD_LINES, comfortable) for size in (36, 34, 32, 30)),
            (Detail.ALL, 30, _WORD_LINES, least),
            *((Detail.SOME, size, _WORD_LINES, least) for size in (30, 28)),
            (Detail.SOME, 28, 0, least),
            *((Detail.LEAST, size, 0, least) for size in (28, 26)),
        ]

    def _large_wishes(self) -> list[_Wish]:
        size = self._look.text_size
        large = min(self._widest, max(self._tallest * 0.62, min(self._tallest * 0.85, _LARGE_PRINT_SQUARE)))
        return [
            (Detail.ALL, size, _WORD_LINES, large),
            *((detail, size, 0, large) for detail in (Detail.SOME, Detail.LEAST)),
            (Detail.LEAST, size, 0, min(large, _COMFORTABLE_SQUARE * 0.95)),
        ]

    @property
    def _tallest(self) -> float:
        return self._frame.height() / self._bounds.height() * CELL

    def _stacked(self, detail: Detail, size: int, lines: int) -> _Plan:
        column = column_in(self._frame, size, self._look)
        blocks = sheet_blocks(self._sheet, column, detail)
        room = self._under_heading(column) - height_of(blocks, column) - lines * word_line_height(size)
        return _Plan(size, min(self._widest, room / self._bounds.height() * CELL), blocks, detail)

    def _under_heading(self, column: Column) -> float:
        probe = replace(column, y=0)
        write_heading(probe, self._caption, self._sheet.title, "")
        return self._frame.height() - probe.y - column.size * 0.7

    def _spilling(self) -> _Plan:
        look = self._look
        column = column_in(self._frame, look.text_size if look.large_print else 32, look)
        room = self._under_heading(column)
        square = min(self._widest, room / self._bounds.height() * CELL)
        square = square if look.large_print else min(square, _COMFORTABLE_SQUARE)
        blocks = sheet_blocks(self._sheet, column, Detail.ALL)
        count = count_fitting(blocks, column, room - self._bounds.height() * square / CELL)
        if rest := blocks[count:]:
            top = later_top(self._caption, self._sheet.title)
            lines = word_lines(_WORD_LINES + 1)
            # Lines for words are not worth a page of their own.
            with_lines, without = (Flow(each, look, column.size, top, top) for each in ([*rest, lines], rest))
            self.further = with_lines if len(with_lines.pages()) == len(without.pages()) else without
        return _Plan(round(column.size), square, blocks[:count], Detail.ALL)

    def _shared_page(self) -> _Plan:
        title, per_page = self._sheet.title, self._look.per_page
        if self._look.large_print:
            raise TooSmall(
                tr(
                    "“{title}” does not fit {count} to a page: large print needs a whole page",
                    title=title,
                    count=per_page,
                )
            )
        wishes = [(Detail.SOME, _WORD_LINES), (Detail.SOME, 1), (Detail.SOME, 0), (Detail.LEAST, 0)]
        for detail, lines in wishes if min(self._widest, self._tallest) >= SMALLEST_SQUARE else ():
            plans = list(self._shared_plans(detail, lines))
            if (largest := max(plan.square for plan in plans)) >= SMALLEST_SQUARE:
                enough = max(SMALLEST_SQUARE, min(largest, 130) * 0.92)
                return next(plan for plan in plans if plan.square >= enough)
        raise TooSmall(
            tr("“{title}” does not fit {count} to a page: too small to write in", title=title, count=per_page)
        )

    def _shared_plans(self, detail: Detail, lines: int) -> Iterator[_Plan]:
        """The ones in the largest text come first."""
        for size in (28, 25):
            yield self._stacked(detail, size, lines)
            widest = (self._frame.width() - _NARROWEST_TEXT - _GAP) / self._bounds.width() * CELL
            for share in (1, 0.9, 0.8) if widest >= SMALLEST_SQUARE else ():
                square = share * min(widest, self._tallest, _LARGEST_SQUARE)
                column = replace(column_in(self._frame, size, self._look), width=self._beside(square))
                blocks = sheet_blocks(self._sheet, column, detail)
                if height_of(blocks, column) + lines * word_line_height(size) <= self._under_heading(column):
                    yield _Plan(size, square, blocks, detail, beside=True)
                    break

    def _beside(self, square: float) -> float:
        return self._frame.width() - self._bounds.width() * square / CELL - _GAP
