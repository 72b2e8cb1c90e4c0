"""The cover of the campaign booklet: its sheets, each with three stars to colour in."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.core.language import tr
from lettergames.render.grid import paint_grid_in
from lettergames.render.paper.flow import Block, Flow, later_top, paragraph, rows_of
from lettergames.render.paper.heading import write_heading
from lettergames.render.paper.look import Look
from lettergames.render.paper.order import BOOKLET_TITLE
from lettergames.render.paper.text import Column
from lettergames.render.things import paint_thing
from lettergames.storage.campaign import Stage

_PICTURE = 290


def cover(stages: Sequence[Stage], look: Look) -> Flow:
    def top(column: Column, name: str) -> None:
        write_heading(column, "", BOOKLET_TITLE, name)

    cells: list[Block] = [partial(_stage, number, stage) for number, stage in enumerate(stages, 1)]
    blocks: list[Block] = [
        paragraph(
            tr("Win a sheet to colour in a star. A quick win earns two or three: count your rolls."), after=1
        ),
        *rows_of(cells, 3 if look.large_print else 4),
    ]
    return Flow(blocks, look, look.text_size if look.large_print else 32, top, later_top("", BOOKLET_TITLE))


def _stage(number: int, stage: Stage, column: Column) -> None:
    def star(painter: QPainter, at: QPointF, size: float) -> None:
        paint_thing(painter, "star", at, size, column.theme, hollow=True)

    if column.painter:
        area = QRectF(column.left, column.y, _PICTURE, _PICTURE)
        paint_grid_in(column.painter, area, stage.file.sheet, column.theme)
    column.y += _PICTURE + column.size * 0.3
    column.text(f"{number}. {stage.file.sheet.title}", bold=True)
    column.skip(0.2)
    column.boxes([(star, "")] * 3, scale=1.7)
    column.skip(0.5)
