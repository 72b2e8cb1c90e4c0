"""Blocks of writing: side by side, in cards, one under another, and on to the next page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lettergames.render.paper.heading import Heading
from lettergames.render.paper.look import LayeredPage, Look, Page
from lettergames.render.paper.text import Column

Block = Callable[[Column], object]  # never split between pages
_GAP = 1.0  # between blocks that stand side by side, in text sizes
_CARD_GAP, _CARD_PADDING = 0.5, 0.45


def column_in(area: QRectF, size: float, look: Look, scene: str = "") -> Column:
    return Column(None, area.left(), area.top(), area.width(), size, look.theme, scene)


def write(blocks: Sequence[Block], column: Column) -> None:
    for block in blocks:
        block(column)


def writing(blocks: Sequence[Block], column: Column, spacing: float = 0) -> Iterator[None]:
    for block in blocks:
        block(column)
        column.y += spacing
        yield


def height_of(blocks: Sequence[Block], column: Column) -> float:
    probe = column.probe()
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


def cards_of(cells: Sequence[Block], most_across: int, *, tinted: bool = True) -> list[Block]:
    """Rows of cards, as even as can be. Each row fills the width, and its cards are equally tall."""
    rows = -(-len(cells) // max(1, most_across))
    ends = [-(-len(cells) * row // rows) for row in range(rows + 1)] if cells else []
    return [partial(_cards, cells[ends[row] : ends[row + 1]], tinted) for row in range(rows)]


def _parts(column: Column, count: int, gap: float) -> list[Column]:
    step = (column.width + column.size * gap) / count
    return [column.inset(index * step, (count - 1 - index) * step) for index in range(count)]


def _row(cells: Sequence[Block], across: int, column: Column) -> None:
    parts = _parts(column, across, _GAP)
    for cell, part in zip(cells, parts, strict=False):
        cell(part)
    column.y = max(part.y for part in parts)


def _cards(cells: Sequence[Block], tinted: bool, column: Column) -> None:
    padding, parts = column.size * _CARD_PADDING, _parts(column, len(cells), _CARD_GAP)
    insides = [part.inset(padding * 1.2, padding) for part in parts]
    height = max(height_of([cell], inside) for cell, inside in zip(cells, insides, strict=True)) + 2 * padding
    for cell, part, inside in zip(cells, parts, insides, strict=True) if column.painter else ():
        part.frame(height, tinted=tinted)
        inside.y += padding
        cell(inside)
    column.y += height + column.size * _CARD_GAP


def count_fitting(blocks: Sequence[Block], column: Column, height: float) -> int:
    probe = column.probe()
    for count, block in enumerate(blocks):
        block(probe)
        if probe.y > height:
            return count
    return len(blocks)


class PageFlow:
    """Blocks on as many pages as they need, laid out once for every pupil."""

    def __init__(
        self, blocks: Sequence[Block], look: Look, size: float, first: Heading, later: Heading
    ) -> None:
        self._column = column = column_in(look.area, size, look, first.scene)
        self._parts: list[tuple[Heading, Page]] = []
        while blocks:
            heading = later if self._parts else first
            count = max(1, count_fitting(blocks, column, look.area.height() - height_of([heading], column)))
            self._parts.append((heading, partial(self._paint, [heading, *blocks[:count]])))
            blocks = blocks[count:]

    def pages(self, name: str = "") -> list[Page]:
        return [LayeredPage((page,), partial(self._sign, heading, name)) for heading, page in self._parts]

    def _paint(self, blocks: Sequence[Block], painter: QPainter) -> Iterator[None]:
        yield from writing(blocks, replace(self._column, painter=painter))

    def _sign(self, heading: Heading, name: str, painter: QPainter) -> Iterator[None]:
        heading.write_name(replace(self._column, painter=painter), name)
        yield


def unnamed_pages(blocks: Sequence[Block], look: Look, size: float, heading: Heading) -> list[Page]:
    """Pages that belong to no pupil."""
    heading = replace(heading, has_name=False)
    return PageFlow(blocks, look, size, heading, heading.continued()).pages()
