"""The rules of Letter Snake on a page, with a worked example."""

from functools import partial

from PySide6.QtCore import QRectF

from lettergames.core.history import History
from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord
from lettergames.core.snake.actions import Action, Done, Roll, Start, Step, Word
from lettergames.core.snake.die import MEANINGS
from lettergames.core.snake.objectives import Collect
from lettergames.core.snake.rules import SNAKE
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.render.drawing import fit, placed
from lettergames.render.grid import grid_bounds, paint_grid
from lettergames.render.paper.flow import Block, headed, paragraph, rows_of, unnamed_pages
from lettergames.render.paper.look import Look, Page
from lettergames.render.paper.sheet_text import die_symbol
from lettergames.render.paper.text import Column

_TITLE = tr("How to play")
_at = Square.named
_SHEET = Sheet(
    tr("Example"),
    ("LOEPR", "GU#AT", "OTMID", "ASENR"),
    {_at("B1"): "coin", _at("B4"): "coin"},
    (Collect(2, "coin"),),
)
_START = Start(0, _at("A1"))
_EXAMPLE: tuple[tuple[int, Action, str], ...] = (
    (
        4,
        Word(0, "LAMP", _at("D1")),
        tr(
            "You start on the L in A1 and roll a 4. The fourth square along shows P, so LAMP fits. "
            "A and M go over the faint letters, and the coin is yours."
        ),
    ),
    (2, Step(0, _at("E2")), tr("A 2 is a diagonal step. Step to E2, and ink the T that is printed there.")),
    (
        3,
        Word(0, "TAR", _at("E4")),
        tr(
            "A 3: three letters, from your T down to the R. TAR fits. Next time, a 4 could take you"
            " left to the last coin with RATS."
        ),
    ),
)
_BEFORE = tr(
    "Everyone has a sheet and a pen, and one die serves the whole table. To ink a square is"
    " to write a letter in it for good. Choose a plain square, with no wall, thing or ring."
    " Ink its letter: you stand there. Each round the die is rolled once, and everyone does"
    " what it says."
)
_AFTER = {
    tr("Steps"): tr(
        "Move to the next square and ink its faint letter. You may step onto ink, but never "
        "onto a wall. If no step is possible, stay where you are."
    ),
    tr("Words"): tr(
        "A word runs in a straight line, one letter a square, in any of the eight directions: "
        "backwards and upwards too. It starts with the letter that you stand on, and ends with "
        "the letter that its last square shows. In between, write over the faint letters; ink "
        "that is already there must fit. You then stand on the last square. Use each word once."
        " A word counts if the table agrees that it is one."
    ),
    tr("Things and hearts"): tr(
        "Inking a square collects what is on it. Spend a heart, before or after your move, to "
        "step to any of the eight squares round you, or to stay put. You may then skip that "
        "roll."
    ),
    tr("The end"): tr(
        "With no word and no heart you are out, unless your sheet says that nobody is. Whoever "
        "has done everything under “To win” at the end of a round wins, and a win can be "
        "shared. The last player left in also wins."
    ),
}


def rules_pages(look: Look) -> list[Page]:
    faces: list[Block] = [partial(_face, face) for face in MEANINGS]
    steps: list[Block] = [partial(_example, turns) for turns in range(1, len(_EXAMPLE) + 1)]
    blocks: list[Block] = [
        *headed(tr("Starting"), [paragraph(_BEFORE)]),
        *rows_of(faces, 2 if look.large_print else 3),
    ]
    for heading, text in _AFTER.items():
        blocks += headed(heading, [paragraph(text)])
    blocks += headed(tr("An example"), rows_of(steps, len(steps)))
    return unnamed_pages(blocks, look, max(38, look.text_size), "", _TITLE)


def _face(face: int, column: Column) -> None:
    column.item(die_symbol(face, column.theme), MEANINGS[face])


def _example(turns: int, column: Column) -> None:
    actions = [_START, *(each for face, move, _ in _EXAMPLE[:turns] for each in (Roll(face), move, Done(0)))]
    bounds = grid_bounds(_SHEET).adjusted(0, 0, 20, 20)
    area = QRectF(column.left, column.y, column.width, column.width * bounds.height() / bounds.width())
    if column.painter:
        state = History.replay(SNAKE, SnakeState.opening(_SHEET, [""]), actions, AnyWord()).state
        with placed(column.painter, *fit(bounds, area)):
            paint_grid(column.painter, _SHEET, column.theme, state.players[0])
    column.y = area.bottom() + column.size * 0.3
    face, _, text = _EXAMPLE[turns - 1]
    column.item(die_symbol(face, column.theme), text)
