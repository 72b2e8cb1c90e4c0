from dataclasses import replace

import pytest

from lettergames.core.game import Impossible
from lettergames.core.snake.moves import ends_for, word_moves
from lettergames.core.snake.rules import apply
from lettergames.core.snake.squares import Square
from tests.support.games import WORDS, refused, snake_action, snake_game

HEART = 'heart = ["B1"]'
LAMP = "start A1, roll 4, LAMP D1, done"
ONE_WORD = 'kind = "words"\ncount = 1'


def ink(state, seat=0):
    return {str(square): letter for square, letter in state.players[seat].ink.items()}


def test_starting_inks_the_printed_letter():
    assert ink(snake_game("start B2")) == {"B2": "G"}


@pytest.mark.parametrize("square", ["C2", "B1", "E5", "F1"])
def test_a_wall_a_thing_a_visit_and_the_margin_are_not_plain(square):
    with refused("not_plain"):
        snake_game(f"start {square}", things=HEART, objective='kind = "visit"\nsquares = ["E5"]')


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("roll 3", "out_of_turn"),
        ("start A1, start B1", "out_of_turn"),
        ("start A1, move B1", "out_of_turn"),
        ("start A1, roll 1, roll 2", "out_of_turn"),
        ("start A1, roll 1, move B1, done, done", "out_of_turn"),
        ("start A1, roll 1, done", "must_act"),
        ("start A1, roll 5, done", "must_act"),
        ("start A1, roll 1, move B1, move C1", "already_acted"),
        ("start A1, roll 1, LAMP D1", "wrong_action"),
        ("start A1, roll 4, move B1", "wrong_action"),
        ("start A1, roll 1, move B2", "bad_step"),
        ("start A1, roll 2, move B1", "bad_step"),
        ("start A1, roll 1, move C1", "bad_step"),
        ("start B2, roll 1, move C2", "blocked"),
        ("start E1, roll 1, move F1", "blocked"),
        ("start A1, roll 4, LAMP D2", "bad_line"),
        ("start A1, roll 4, LAMP C1", "bad_line"),
        ("start A2, roll 4, AMID D2", "blocked"),
        ("start A1, roll 3, LAMP D1", "wrong_length"),
        ("start A1, roll 4, CAMP D1", "wrong_start"),
        ("start A1, roll 4, LAWN D1", "wrong_end"),
        ("start A1, roll 4, LZZP D1", "not_a_word"),
        (f"{LAMP}, roll 4, PAIL A1", "ink_conflict"),
        ("start A1, roll 1, heart B1", "no_heart"),
    ],
)
def test_refusals(moves, reason):
    with refused(reason):
        snake_game(moves)


def test_a_refusal_says_what_is_wrong_and_where():
    with refused("wrong_end") as caught:
        snake_game("start A1, roll 4, LAWN D1")
    assert caught.value.message == "LAWN has to end on the P in D1."
    assert caught.value.where == (Square.named("D1"),)


def test_a_word_writes_over_printed_letters_and_moves_the_player():
    state = snake_game(LAMP)
    assert ink(state) == {"A1": "L", "B1": "A", "C1": "M", "D1": "P"}
    assert str(state.players[0].at) == "D1"


def test_a_word_may_run_backwards_and_upwards():
    assert ink(snake_game("start D4, roll 4, LAMP D1"))["D2"] == "M"
    assert ink(snake_game("start D4, roll 4, LIMP A4"))["C4"] == "I"


def test_a_word_on_squares_that_are_all_inked_counts():
    state = snake_game("start A1, roll 3, TOP C1, done, roll 3, POT A1", grid="\nTXP\nXXX\nXXX\n")
    assert [word.text for word in state.players[0].words] == ["TOP", "POT"]


def test_a_word_is_inked_once_in_a_game():
    with refused("repeated_word"):
        snake_game(
            "start A1, roll 3, TOP C1, done, roll 3, POT A1, done, roll 3, TOP C1", grid="\nTXP\nXXX\nXXX\n"
        )


def test_a_six_takes_any_length_from_two():
    assert ink(snake_game("start A2, roll 6, AN A3")) == {"A2": "A", "A3": "N"}


def test_stepping_onto_ink_keeps_the_ink():
    assert ink(snake_game(f"{LAMP}, roll 1, move C1"))["C1"] == "M"


def test_the_action_is_left_out_when_no_such_step_exists():
    assert not snake_game("start A1, roll 2, done", grid="\nABC\nD#F\nGHI\n").waiting_for


def test_a_heart_can_be_spent_in_the_turn_that_collects_it_and_still_counts():
    player = snake_game("start A1, roll 4, LAMP D1, heart E2", things=HEART).players[0]
    assert (str(player.at), player.hearts, player.things) == ("E2", 0, ("heart",))


def test_a_heart_excuses_its_own_roll_only():
    moves = f"{LAMP}, roll 5, heart, done"
    assert str(snake_game(moves, things=HEART).players[0].at) == "D1"
    with refused("must_act"):
        snake_game(f"{moves}, roll 5, done", things=HEART)


def test_a_thing_is_collected_once():
    moves = "start A1, roll 1, move B1, done, roll 1, move A1, done, roll 1, move B1"
    assert snake_game(moves, things=HEART).players[0].hearts == 1


def test_words_that_the_sheet_asks_for_need_no_dictionary():
    grid = "\nPXXU\nXXXX\nXXXX\n"
    moves = "start A1, roll 4, PERU D1, done"
    for objective in (
        'kind = "list"\nwords = ["peru"]',
        'kind = "category"\ncategory = "countries"\ncount = 1',
    ):
        assert snake_game(moves, grid=grid, objective=objective).winners == (0,)
    with refused("not_a_word"):
        snake_game(moves, grid=grid)


def test_a_word_counts_as_it_did_when_it_was_played():
    state = snake_game("start A1, roll 4", objective='kind = "category"\ncategory = "countries"\ncount = 1')
    word = replace(snake_action("LAMP D1"), categories=frozenset({"countries"}))
    assert state.has_met_all(apply(state, word, WORDS).players[0])


def test_an_agreed_word_counts_for_everyone():
    state = snake_game("start A1, 1: start A1, roll 4", players=2)
    state = apply(state, replace(snake_action("LOMP D1"), agreed=("LOMP",)), WORDS)
    assert ink(apply(state, snake_action("1: LOMP D1"), WORDS), 1)["B1"] == "O"


@pytest.mark.parametrize(
    ("objective", "progress"),
    [
        ('kind = "collect"\nthing = "coin"', 1),
        ('kind = "category"\ncategory = "countries"\ncount = 3', 0),
        ('kind = "list"\nwords = ["lamp", "swan", "lawn"]', 1),
        ('kind = "length"\nat_least = 4\ncount = 3', 2),
        ('kind = "length"\nat_least = 5\ncount = 3', 0),
        ('kind = "words"\ncount = 3', 2),
        ('kind = "letter"\nletter = "i"\ncount = 3', 1),
        ('kind = "visit"\nsquares = ["B1", "D3", "E5"]', 2),
        ('kind = "directions"\ncount = 3', 2),
    ],
)
def test_progress_towards_each_kind_of_objective(objective, progress):
    state = snake_game(f"{LAMP}, roll 4, PAIL D4", objective=objective, things='coin = ["C1", "A5"]')
    assert state.sheet.objectives[0].progress(state.players[0]) == progress


@pytest.mark.parametrize(
    ("moves", "over", "winners"),
    [
        ("LAMP D1, done", False, ()),
        ("LAMP D1, done, 1: LIMP D1, 1: done", True, (0, 1)),
        ("LAMP D1, done, 1: resign", True, (0,)),
        ("resign", False, ()),
        ("resign, 1: resign", True, ()),
        ("LAMP D1, resign, 1: resign", True, ()),
    ],
)
def test_the_end_is_judged_when_the_round_ends(moves, over, winners):
    state = snake_game(f"start A1, 1: start A1, roll 4, {moves}", players=2, objective=ONE_WORD)
    assert (state.over, state.winners) == (over, winners)


def test_the_last_player_in_wins_but_not_when_playing_alone():
    assert snake_game("start A1, 1: start A1, roll 4, LAMP D1, done, 1: resign", players=2).winners == (0,)
    assert not snake_game(LAMP).over


def test_nothing_happens_after_the_end():
    with refused("game_over"):
        snake_game(f"{LAMP}, roll 1", objective=ONE_WORD)


def test_starting_hearts_do_not_count_as_collected():
    setup = {"things": HEART, "objective": 'kind = "collect"\nthing = "heart"'}
    state = snake_game("start A1, roll 3, heart, done", extra="[house_rules]\nstarting_hearts = 2", **setup)
    assert (state.players[0].hearts, state.over) == (1, False)


def test_with_nobody_out_a_player_just_loses_the_turn():
    state = snake_game("start A1, roll 5, resign, roll 4", extra="[house_rules]\nnobody_is_out = true")
    assert state.waiting_for == (0,)


@pytest.mark.parametrize("moves", ["start A1, roll 7", "3: start A1"])
def test_what_nobody_could_do_is_not_a_refusal(moves):
    with pytest.raises(Impossible):
        snake_game(moves)


def test_the_words_that_fit():
    moves = {f"{move.word} {move.to}" for move in word_moves(snake_game("start A1, roll 4"), 0, WORDS)}
    assert moves == {"LAMP D1", "LIMP D1", "LAMP A4", "LIMP A4"}


def test_a_word_that_fits_nowhere_is_told_the_letters_that_it_could_end_on():
    with refused("wrong_end") as caught:
        ends_for(snake_game("start A1, roll 4"), 0, "LAWN")
    assert caught.value.message.endswith("has to end on L or P.")
