"""A sample game: the inked grid, and every roll and move."""

from functools import partial

from lettergames.core.language import tr
from lettergames.core.snake.printing.solution import Solution, SolutionTurn
from lettergames.core.snake.sheet import Sheet
from lettergames.core.wording import counted
from lettergames.render.paper.flow import Block, paragraph, rows_of, unnamed_pages
from lettergames.render.paper.heading import Heading
from lettergames.render.paper.key_page import Key, paint_answers
from lettergames.render.paper.look import Look, Page
from lettergames.render.paper.sheet_rules import die_symbol
from lettergames.render.paper.text import Column

_TALLEST_GRID, _BANNER = 1450, 170


def solution_pages(sheet: Sheet, solution: Solution, look: Look, caption: str) -> list[Page]:
    heading = Heading(sheet.title, " · ".join(filter(None, [tr("SOLUTION"), caption])), sheet.scene, _BANNER)
    opening = tr(
        "Start on {square}. These rolls then win in {turns}; other rolls lead to other words.",
        square=solution.winner.trail[0],
        turns=counted(len(solution.turns), "turn", "turns"),
    )
    turns: list[Block] = [partial(_turn, number, turn) for number, turn in enumerate(solution.turns, 1)]
    blocks: list[Block] = [
        partial(paint_answers, Key(sheet, "", solution.winner), look, _TALLEST_GRID),
        paragraph(opening, bold=True, after=0.7),
        *rows_of(turns, 2 if look.large_print else 3),
    ]
    return unnamed_pages(blocks, look, look.text_size, heading)


def _turn(number: int, turn: SolutionTurn, column: Column) -> None:
    column.item(die_symbol(turn.face, column.theme), f"{number}. {turn.told[0].upper()}{turn.told[1:]}")
