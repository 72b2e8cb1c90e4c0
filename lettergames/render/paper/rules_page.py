"""The rules of Letter Snake on a page, with a worked example."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from lettergames.core.history import History
from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord
from lettergames.core.snake.actions import Action, Done, Roll, Start, Step, Word
from lettergames.core.snake.objectives import Collect
from lettergames.core.snake.rules import SNAKE
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.render.paper import sheet_rules
from lettergames.render.paper.flow import Block, column_in, headed, paragraph, rows_of, unnamed_pages
from lettergames.render.paper.heading import Heading
from lettergames.render.paper.look import Look, Page
from lettergames.render.paper.text import Column
from lettergames.render.snake.grid import paint_grid_in

_TITLE = tr("How to play")
_at = Square.named
_SHEET = Sheet(
    tr("Example"),
    ("LOEPR", "GU#AT", "OTMID", "ASENR"),
    {_at("B1"): "coin", _at("B4"): "coin"},
    (Collect(2, "coin"),),
    scene="garden",
)
_START = Start(0, _at("A1"))
_EXAMPLE: tuple[tuple[int, Action, str], ...] = (
    (
        4,
        Word(0, "LAMP", _at("D1")),
        tr("Start at the top left. Roll a 4: the first and last letters of “lamp” fit. The coin is yours!"),
    ),
    (2, Step(0, _at("E2")), tr("Roll a 2: step diagonally, and ink the letter that you land on.")),
    (3, Word(0, "TAR", _at("E4")), tr("Roll a 3: “tar” fits, going down from your letter.")),
)
_START_TEXT = tr(
    "Everyone needs a sheet and a pen. To ink a square, write a letter in it. Ink any plain letter to start: "
    "you stand there. Then roll one die for the whole table, and all do what it says."
)
_MORE = {
    tr("Words"): tr(
        "A word goes in a straight line, one letter in each square. Its first and last letters must be there "
        "already. Ink never changes, so any ink on the way must fit too. Then you stand on its last square. "
        "Use a word only once. Nothing can cross a wall. If you cannot step, stay where you are."
    ),
    tr("Hearts"): tr(
        "Cross out a heart to take one step any way, or to stay put. You can do it before or after your "
        "move, or in place of it."
    ),
    tr("Who wins"): tr(
        "Do everything on your cards to win. If others finish on the same roll, you share the win. With no "
        "word and no heart you are out, unless your sheet lets you miss the turn. The last one left wins too."
    ),
}


def rules_pages(look: Look, sheets: Sequence[Sheet]) -> list[Page]:
    """With a card for each house rule that one of the sheets uses."""
    leaping = next(filter(sheet_rules.can_leap, sheets), None)
    forwards = next((sheet for sheet in sheets if sheet.house_rules.forwards_only), None)
    model = look.cased(leaping or forwards or sheets[0])
    sheet = replace(_SHEET, young_readers=model.young_readers, has_signposts=model.has_signposts)
    sheet = replace(sheet, house_rules=replace(sheet.house_rules, forwards_only=bool(forwards)))
    house_rules = [sheet_rules.leap_card(leaping)] if leaping else []
    house_rules += [sheet_rules.FORWARDS] if forwards else []
    size = look.text_size + (0 if look.large_print else 3 if house_rules else 6)
    column = column_in(look.area, size, look)
    usual = [sheet_rules.STEP, sheet_rules.WORD, sheet_rules.COLLECT]
    blocks = [paragraph(_START_TEXT), *sheet_rules.rule_cards(usual, sheet, column)]
    if house_rules:
        blocks += headed(tr("On some sheets"), sheet_rules.rule_cards(house_rules, sheet, column))
    for heading, text in _MORE.items():
        blocks += headed(heading, [paragraph(text)])
    steps: list[Block] = [partial(_example, sheet, turns) for turns in range(1, len(_EXAMPLE) + 1)]
    blocks += headed(tr("Three turns"), rows_of(steps, len(steps)))
    return unnamed_pages(blocks, look, size, Heading(_TITLE, "", sheet.scene, 200))


def _example(sheet: Sheet, turns: int, column: Column) -> None:
    actions = [_START, *(each for face, move, _ in _EXAMPLE[:turns] for each in (Roll(face), move, Done(0)))]
    area = QRectF(column.left, column.y, column.width, column.width * 0.72)
    if column.painter:
        state = History.replay(SNAKE, SnakeState.opening(sheet, [""]), actions, AnyWord()).state
        paint_grid_in(column.painter, area, sheet, column.theme, state.players[0])
    column.y = area.bottom() + column.size * 0.3
    face, _, text = _EXAMPLE[turns - 1]
    column.item(sheet_rules.die_symbol(face, column.theme), text)
