"""Blocks of writing: side by side, one under another, and on to the next page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lettergames.render.paper.heading import write_reminder, write_title
from lettergames.render.paper.look import Look, Page
from lettergames.render.paper.text import Column

Block = Callable[[Column], object]  # never split between pages
Top = Callable[[Column, str], None]  # takes the pupil's name, which must not change its height
_GAP = 1.0  # between blocks that stand side by side, in text sizes


def column_in(area: QRectF, size: float, look: Look, painter: QPainter | None = None) -> Column:
    return Column(painter, area.left(), area.top(), area.width(), size, look.theme)


def write(blocks: Sequence[Block], column: Column) -> None:
    for block in blocks:
        block(column)


def writing(blocks: Sequence[Block], column: Column) -> Iterator[None]:
    for block in blocks:
        block(column)
        yield


def height_of(blocks: Sequence[Block], column: Column) -> float:
    probe = replace(column, painter=None, y=0)
    write(blocks, probe)
    return probe.y


def paragraph(text: str, *, scale: float = 1, bold: bool = False, after: float = 0.4) -> Block:
    def block(column: Column) -> None:
        column.text(text, scale=scale, bold=bold)
        column.skip(after)

    return block


def led_by(lead: Block, blocks: Sequence[Block]) -> list[Block]:
    """The lead stays on the same page as the first block."""
    return [partial(write, [lead, *blocks[:1]]), *blocks[1:]]


def headed(heading: str, blocks: Sequence[Block]) -> list[Block]:
    return led_by(lambda column: column.heading(heading), blocks)


def rows_of(cells: Sequence[Block], across: int) -> list[Block]:
    across = max(1, across)
    return [partial(_row, cells[start : start + across], across) for start in range(0, len(cells), across)]


def _row(cells: Sequence[Block], across: int, column: Column) -> None:
    step = (column.width + column.size * _GAP) / across
    parts = [
        replace(column, left=column.left + index * step, width=step - column.size * _GAP)
        for index in range(len(cells))
    ]
    for cell, part in zip(cells, parts, strict=True):
        cell(part)
    column.y = max(part.y for part in parts)


def count_fitting(blocks: Sequence[Block], column: Column, height: float) -> int:
    probe = replace(column, painter=None, y=0)
    for count, block in enumerate(blocks):
        block(probe)
        if probe.y > height:
            return count
    return len(blocks)


class Flow:
    """Blocks on as many pages as they need, laid out once for every pupil."""

    def __init__(self, blocks: Sequence[Block], look: Look, size: float, first: Top, later: Top) -> None:
        self._column = column = column_in(look.area, size, look)
        self._parts: list[tuple[Top, Sequence[Block]]] = []
        while blocks:
            top, probe = later if self._parts else first, replace(column, y=0)
            top(probe, "")
            count = max(1, count_fitting(blocks, column, look.area.height() - probe.y))
            self._parts.append((top, blocks[:count]))
            blocks = blocks[count:]

    def pages(self, name: str = "") -> list[Page]:
        return [partial(self._paint, top, blocks, name) for top, blocks in self._parts]

    def _paint(self, top: Top, blocks: Sequence[Block], name: str, painter: QPainter) -> Iterator[None]:
        column = replace(self._column, painter=painter)
        top(column, name)
        yield from writing(blocks, column)


def unnamed_pages(blocks: Sequence[Block], look: Look, size: float, caption: str, title: str) -> list[Page]:
    """Pages that belong to no pupil."""
    return Flow(
        blocks,
        look,
        size,
        lambda column, _name: write_title(column, caption, title),
        lambda column, _name: write_reminder(column, caption, title, None),
    ).pages()


def later_top(caption: str, title: str) -> Top:
    return lambda column, name: write_reminder(column, caption, title, name)
