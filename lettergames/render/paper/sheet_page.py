"""A sheet as a printed page, or a part of one, which needs nothing but a die and a pen."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.core.language import tr
from lettergames.core.snake.sheet import Sheet
from lettergames.render.drawing import placed
from lettergames.render.grid import CELL, grid_bounds, paint_grid
from lettergames.render.paper.flow import Block, column_in, count_fitting, flowed, height_of, write
from lettergames.render.paper.look import Look, Page
from lettergames.render.paper.sheet_text import Detail, sheet_blocks, write_heading
from lettergames.render.paper.text import Column

SMALLEST_SQUARE = 75  # that a child can write in
_LARGEST_SQUARE, _COMFORTABLE_SQUARE, _USUAL_SQUARE = 200, 140, 122
_SQUEEZE = 0.82  # a grid too large for usual squares gives up this much to keep its text beside it
_WORD_LINE, _WORD_WIDTH, _FEWEST_WORD_LINES = 75, 360, 2
_NARROWEST_TEXT, _GAP = 520, 40


class TooSmall(ValueError):
    """The sheet cannot share a page with so many others."""


@dataclass(frozen=True)
class _Plan:
    size: int  # of the text
    square: float
    blocks: list[Block]
    beside: bool = False  # the text stands beside the grid, not above and below it


class SheetPage:
    """Finds the most generous layout that fits. What no layout can hold goes on `further` pages."""

    def __init__(self, sheet: Sheet, look: Look, caption: str = "") -> None:
        self._sheet, self._look, self._caption = sheet, look, caption
        self._frame = QRectF(QPointF(), look.frames[0].size())
        self._bounds = grid_bounds(sheet)
        self._widest = min(_LARGEST_SQUARE, self._frame.width() / self._bounds.width() * CELL)
        self.further: list[Page] = []
        self._plan = self._whole_page() if look.per_page == 1 else self._shared_page()

    @property
    def square(self) -> float:
        return self._plan.square

    def paint(self, painter: QPainter, corner: QPointF, name: str = "") -> None:
        plan, frame = self._plan, self._frame.translated(corner)
        grid = self._bounds.size() * plan.square / CELL
        column = column_in(frame, plan.size, self._look, painter)
        if plan.beside:
            column.left, column.width = column.left + grid.width() + _GAP, self._beside(plan.square)
            at = QPointF(frame.left(), frame.center().y() - grid.height() / 2)
        write_heading(column, self._sheet, self._caption, name)
        if not plan.beside:
            at = QPointF(frame.center().x() - grid.width() / 2, column.y)
            column.y += grid.height() + plan.size * 0.7
        with placed(painter, at - self._bounds.topLeft() * plan.square / CELL, plan.square / CELL):
            paint_grid(painter, self._sheet, self._look.theme)
        write(plan.blocks, column)
        _write_word_lines(column, frame.bottom())

    def _whole_page(self) -> _Plan:
        comfortable = min(self._widest * 0.9, _COMFORTABLE_SQUARE, self._tallest * 0.68)
        least = min(self._widest * _SQUEEZE, _USUAL_SQUARE, self._tallest * 0.68)
        wishes = [(Detail.ALL, size, comfortable) for size in (36, 34, 32, 30)]
        wishes += [(Detail.ALL, 30, least), (Detail.SOME, 30, least), (Detail.SOME, 28, least)]
        wishes += [(Detail.LEAST, size, least) for size in (28, 26)]
        if self._look.large_print:
            large, size = min(self._widest, self._tallest * 0.62), self._look.text_size
            wishes = [(detail, size, large) for detail in reversed(Detail)]
            wishes += [(Detail.LEAST, size, min(large, _COMFORTABLE_SQUARE * 0.95))]
        for detail, size, square in wishes:
            if (plan := self._stacked(detail, size)).square >= square:
                return plan
        return self._spilling()

    @property
    def _tallest(self) -> float:
        return self._frame.height() / self._bounds.height() * CELL

    def _stacked(self, detail: Detail, size: int) -> _Plan:
        column = column_in(self._frame, size, self._look)
        blocks = sheet_blocks(self._sheet, column, detail)
        room = self._under_heading(column) - height_of(blocks, column)
        if detail == Detail.ALL and not self._sheet.is_for_spelling:
            room -= _FEWEST_WORD_LINES * _WORD_LINE + size * 2.3
        return _Plan(size, min(self._widest, room / self._bounds.height() * CELL), blocks)

    def _under_heading(self, column: Column) -> float:
        probe = replace(column, y=0)
        write_heading(probe, self._sheet, self._caption, "")
        return self._frame.height() - probe.y - column.size * 0.7

    def _spilling(self) -> _Plan:
        look = self._look
        column = column_in(self._frame, look.text_size if look.large_print else 32, look)
        room = self._under_heading(column)
        square = min(self._widest, room / self._bounds.height() * CELL)
        square = square if look.large_print else min(square, _COMFORTABLE_SQUARE)
        blocks = sheet_blocks(self._sheet, column, Detail.ALL)
        count = count_fitting(blocks, column, room - self._bounds.height() * square / CELL)
        self.further = flowed(blocks[count:], look, column.size, self._sheet.title, begun=True)
        return _Plan(round(column.size), square, blocks[:count])

    def _shared_page(self) -> _Plan:
        plans = [] if self._look.large_print else list(self._shared_plans())
        largest = max((plan.square for plan in plans), default=0)
        if largest < SMALLEST_SQUARE:
            why = (
                tr("large print needs a whole page")
                if self._look.large_print
                else tr("too small to write in")
            )
            raise TooSmall(
                tr(
                    "“{title}” does not fit {per_page} to a page: {why}",
                    title=self._sheet.title,
                    per_page=self._look.per_page,
                    why=why,
                )
            )
        return next(plan for plan in plans if plan.square >= max(SMALLEST_SQUARE, min(largest, 130) * 0.92))

    def _shared_plans(self) -> Iterator[_Plan]:
        """The ones that say most, in the largest text, come first."""
        for detail, size in ((Detail.SOME, 28), (Detail.LEAST, 28), (Detail.LEAST, 25)):
            yield self._stacked(detail, size)
            widest = (self._frame.width() - _NARROWEST_TEXT - _GAP) / self._bounds.width() * CELL
            for share in (1, 0.9, 0.8):
                square = share * min(widest, self._tallest, _LARGEST_SQUARE)
                column = replace(column_in(self._frame, size, self._look), width=self._beside(square))
                blocks = sheet_blocks(self._sheet, column, detail)
                if height_of(blocks, column) <= self._under_heading(column):
                    yield _Plan(size, square, blocks, beside=True)
                    break

    def _beside(self, square: float) -> float:
        return self._frame.width() - self._bounds.width() * square / CELL - _GAP


def _write_word_lines(column: Column, bottom: float) -> None:
    """Whatever room is left is for keeping track of words."""
    if column.y + column.size * 2.2 + _WORD_LINE > bottom:
        return
    column.skip(0.6)
    column.text(tr("My words"), scale=1.15, bold=True)
    across = max(1, int(column.width / _WORD_WIDTH))
    while column.y + _WORD_LINE <= bottom + 1:
        column.y += _WORD_LINE
        for index in range(across):
            column.part(index / across, (index + 0.92) / across).rule()
