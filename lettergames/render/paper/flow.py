"""Blocks of writing: side by side, one under another, and on to the next page."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lettergames.render.paper.look import Look, Page
from lettergames.render.paper.text import Column, shortened

Block = Callable[[Column], object]  # never split between pages
_GAP = 1.0  # between blocks that stand side by side, in text sizes


def column_in(area: QRectF, size: float, look: Look, painter: QPainter | None = None) -> Column:
    return Column(painter, area.left(), area.top(), area.width(), size, look.theme)


def write(blocks: Sequence[Block], column: Column) -> None:
    for block in blocks:
        block(column)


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


def flowed(
    blocks: Sequence[Block], look: Look, size: float, title: str, *, begun: bool = False
) -> list[Page]:
    """As many pages as the blocks need. Each after the first says what it continues."""
    column = column_in(look.area, size, look)
    reminder = paragraph(f"{shortened(title, 80)} (continued)", bold=True, after=0.8)
    pages: list[Page] = []
    while blocks:
        top = [reminder] if begun or pages else []
        count = max(1, count_fitting(blocks, column, look.area.height() - height_of(top, column)))
        pages.append(partial(_paint, [*top, *blocks[:count]], column))
        blocks = blocks[count:]
    return pages


def _paint(blocks: Sequence[Block], column: Column, painter: QPainter) -> None:
    write(blocks, replace(column, painter=painter))
