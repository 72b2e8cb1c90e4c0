from lettergames.controllers.game.game_words import GameWords
from lettergames.controllers.snake.hints import hints
from lettergames.core.snake.actions import Roll, Start
from lettergames.core.snake.rules import apply
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.core.word_judge import Agreement
from lettergames.storage.formats.sheet_file import parse_sheet
from tests.support.games import sheet_text


def test_hints_for_a_leap_name_the_word_as_listed_then_its_start_then_the_move():
    listed = 'kind = "list"\nwords = ["año"]'
    sheet = parse_sheet(sheet_text(listed, grid="AXO\nXXX\nXXX", extra="[house_rules]\nleap_on = [1]"))
    state = apply(apply(SnakeState.opening(sheet, ["Ann"]), Start(0, Square(2, 2)), ()), Roll(1), ())
    steps = hints(state, 0, GameWords(Agreement(), frozenset(), frozenset()))
    assert [step.text for step in steps] == [
        "You can leap! Look for a place for “AÑO”.",
        "“AÑO” can start on the circle, in A1.",
        "Try “AÑO”.",
    ]
    assert apply(state, steps[-1].move, ()).players[0].has_inked("ANO")
