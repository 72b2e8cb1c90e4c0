import pytest

from lettergames.controllers.game.game_words import GameWords
from lettergames.controllers.snake.hints import hints
from lettergames.core.snake.actions import Heart, Roll, Start
from lettergames.core.snake.rules import apply
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.core.word_judge import Agreement
from lettergames.storage.formats.sheet_file import parse_sheet
from tests.support.games import sheet_text

WORDS = GameWords(Agreement(), frozenset(), frozenset())
A_COIN = 'kind = "collect"\nthing = "coin"\ncount = 1'


def rolled(face, grid, coin, hearts=0):
    sheet = parse_sheet(sheet_text(A_COIN, f'coin = ["{coin}"]', grid=grid))
    state = apply(SnakeState.opening(sheet, ["Ann"], [hearts]), Start(0, Square(0, 0)), ())
    return apply(state, Roll(face), ())


def test_hints_for_a_leap_name_the_word_as_listed_then_its_start_then_the_move():
    listed = 'kind = "list"\nwords = ["año"]'
    sheet = parse_sheet(sheet_text(listed, grid="AXO\nXXX\nXXX", extra="[house_rules]\nleap_on = [1]"))
    state = apply(apply(SnakeState.opening(sheet, ["Ann"]), Start(0, Square(2, 2)), ()), Roll(1), ())
    steps = hints(state, 0, WORDS)
    assert [step.text for step in steps] == [
        "You can leap! Look for a place for “AÑO”.",
        "“AÑO” can start on the blue ring, in A1.",
        "Try “AÑO”.",
    ]
    assert apply(state, steps[-1].move, ()).players[0].has_inked("ANO")


@pytest.mark.parametrize(("below", "expected"), [("N", {"PEN", "PIN", "PAN"}), ("Q", {"PAS"})])
def test_a_familiar_word_comes_before_a_rare_one_and_that_before_an_unpleasant_one(below, expected):
    state = rolled(3, f"PQS\nQQQ\n{below}QQ", "B2")
    assert hints(state, 0, WORDS)[-1].move.word in expected


def test_a_better_move_with_a_heart_is_laid_out_after_the_word():
    *_, word, heart = hints(rolled(3, "CQQQ\nQBQT\nTQQQ", "D2", hearts=1), 0, WORDS)
    assert word.text.endswith("Or press Hint again for a better move, with a heart.")
    assert heart.move == Heart(0, Square.named("B2"))


def test_a_heart_that_is_worth_spending_after_the_word_is_foretold_and_then_laid_out():
    state = rolled(3, "CQTQ\nQQQQ\nQQQQ", "D2", hearts=1)
    word = hints(state, 0, WORDS)[-1]
    assert word.text.endswith("Then use a heart to step to D2, and you win!")
    (heart,) = hints(apply(state, word.move, [word.move.word]), 0, WORDS)
    assert heart.move == Heart(0, Square.named("D2"))
