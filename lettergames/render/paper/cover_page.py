"""The cover of the campaign booklet: its sheets, each with three stars to colour in."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from lettergames.core.language import tr
from lettergames.render.grid import paint_grid_in
from lettergames.render.paper.flow import Block, Flow, paragraph, rows_of
from lettergames.render.paper.heading import Heading
from lettergames.render.paper.look import Look
from lettergames.render.paper.order import BOOKLET_TITLE
from lettergames.render.paper.text import Column, text_width
from lettergames.render.things import paint_thing
from lettergames.storage.campaign import Stage

_BANNER, _SCENE = 280, "jungle"


def cover(stages: Sequence[Stage], look: Look) -> Flow:
    heading = Heading(BOOKLET_TITLE, "", _SCENE, _BANNER)
    height = 400 if look.large_print else (look.area.height() - _BANNER - 220) / 5 - 138
    cells: list[Block] = [partial(_stage, number, stage, height) for number, stage in enumerate(stages, 1)]
    how = tr("Win a sheet to colour in a star. A quick win earns two or three: count your rolls.")
    blocks = [paragraph(how, after=0.6), *rows_of(cells, 3 if look.large_print else 4)]
    return Flow(blocks, look, look.text_size, heading, heading.continued())


def _stage(number: int, stage: Stage, height: float, column: Column) -> None:
    title, size = f"{number}. {stage.file.sheet.title}", column.size
    if column.painter:
        paint_grid_in(
            column.painter,
            QRectF(column.left, column.y, column.width, height),
            stage.file.sheet,
            column.theme,
        )
    column.y += height + size * 0.15
    scale = max(0.8, min(1, 0.97 * column.width / text_width(title, size, True)))
    column.text(title, bold=True, scale=scale, centred=True)
    column.skip(1.26 * (1 - scale))
    if column.painter:
        for index in (-1, 0, 1):
            at = QPointF(column.left + column.width / 2 + index * size * 2, column.y + size * 0.9)
            paint_thing(column.painter, "star", at, size * 1.7, column.theme, hollow=True)
    column.skip(2.4)
