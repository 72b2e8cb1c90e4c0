"""The cover of the campaign booklet: its sheets, each with three stars to colour in."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.core.language import tr
from lettergames.render.paper.flow import Block, PageFlow, paragraph
from lettergames.render.paper.heading import Heading
from lettergames.render.paper.look import Look
from lettergames.render.paper.order import BOOKLET_TITLE
from lettergames.render.paper.text import Column, text_width
from lettergames.render.snake.grid import paint_grid_in
from lettergames.render.snake.things import paint_thing
from lettergames.storage.campaign import Stage

_BANNER, _SCENE, _GAP = 280, "jungle", 36


def cover(stages: Sequence[Stage], look: Look) -> PageFlow:
    heading, across = Heading(BOOKLET_TITLE, "", _SCENE, _BANNER), 3 if look.large_print else 4
    height = 560 if look.large_print else (look.area.height() - _BANNER - 190) / 5

    def cell(index: int, column: Column) -> None:
        """A whole row takes too long to paint in one step. The first of a row makes the room for it."""
        column.y += 0 if index % across else height
        place = column.inset(index % across * (step := (column.width + _GAP) / across))
        place.width, place.y = step - _GAP, column.y - height
        if place.painter:
            _paint_stage(place.painter, index + 1, stages[index], height, place)

    how = tr("Win a sheet to colour in a star. A quick win earns two or three: count your rolls.")
    blocks: list[Block] = [paragraph(how, after=0.6), *(partial(cell, index) for index in range(len(stages)))]
    return PageFlow(blocks, look, look.text_size, heading, heading.continued())


def _paint_stage(painter: QPainter, number: int, stage: Stage, height: float, column: Column) -> None:
    title, size = f"{number}. {stage.file.sheet.title}", column.size
    picture = QRectF(column.left, column.y, column.width, height - size * 3.8)
    paint_grid_in(painter, picture, stage.file.sheet, column.theme)
    column.y = picture.bottom() + size * 0.15
    column.text(
        title, bold=True, scale=min(1, 0.96 * column.width / text_width(title, size, True)), centred=True
    )
    for index in (-1, 0, 1):
        at = QPointF(picture.center().x() + index * size * 2, picture.bottom() + size * 2.3)
        paint_thing(painter, "star", at, size * 1.7, column.theme, hollow=True)
