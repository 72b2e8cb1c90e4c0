"""One winning game: the inked grid, and every roll and move."""

from functools import partial

from PySide6.QtCore import QRectF

from lettergames.core.language import tr
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solution import Solution, Turn
from lettergames.core.wording import counted
from lettergames.render.drawing import fit, placed
from lettergames.render.grid import CELL, grid_bounds, paint_grid
from lettergames.render.paper.flow import Block, paragraph, rows_of, unnamed_pages
from lettergames.render.paper.look import Look, Page
from lettergames.render.paper.sheet_text import die_symbol
from lettergames.render.paper.text import Column

_TALLEST_GRID, _LARGEST_SQUARE = 1500, 160


def solution_pages(sheet: Sheet, solution: Solution, look: Look, caption: str) -> list[Page]:
    above = " · ".join(filter(None, [tr("SOLUTION"), caption]))
    opening = tr(
        "Start on {square}. These rolls then win in {turns}; other rolls lead to other words.",
        square=solution.winner.trail[0],
        turns=counted(len(solution.turns), "turn", "turns"),
    )
    turns: list[Block] = [partial(_turn, number, turn) for number, turn in enumerate(solution.turns, 1)]
    blocks: list[Block] = [
        partial(_grid, sheet, solution),
        paragraph(opening, bold=True, after=0.7),
        *rows_of(turns, 2 if look.large_print else 3),
    ]
    return unnamed_pages(blocks, look, look.text_size if look.large_print else 32, above, sheet.title)


def _grid(sheet: Sheet, solution: Solution, column: Column) -> None:
    bounds = grid_bounds(sheet).adjusted(0, 0, 20, 20)  # the snake's tongue may stick out
    scale = min(column.width / bounds.width(), _TALLEST_GRID / bounds.height(), _LARGEST_SQUARE / CELL)
    area = QRectF(column.left, column.y, column.width, bounds.height() * scale)
    if column.painter:
        with placed(column.painter, *fit(bounds, area)):
            paint_grid(column.painter, sheet, column.theme, solution.winner)
    column.y = area.bottom() + column.size * 0.5


def _turn(number: int, turn: Turn, column: Column) -> None:
    column.item(die_symbol(turn.face, column.theme), f"{number}. {turn.told[0].upper()}{turn.told[1:]}")
