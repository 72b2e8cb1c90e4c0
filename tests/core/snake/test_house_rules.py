"""Leaps and forwards-only, rule by rule."""

from dataclasses import replace

import pytest

from lettergames.core.snake.actions import Word
from lettergames.core.snake.moves import leap_places, leap_to, word_moves
from lettergames.core.snake.objectives import FromList
from lettergames.core.snake.rules import apply
from lettergames.core.snake.squares import Square
from lettergames.storage.formats.sheet_file import parse_sheet
from tests.support.games import WORDS, refused, sheet_text, snake_action, snake_game

at = Square.named
LIST = 'kind = "list"\nwords = ["lamp", "plain", "Peru", "soñe", "arrow"]'
LEAPS = "leap_on = [1, 2, 6]"


def game(moves, rules=LEAPS, **sheet):
    """A move such as "LAMP A1 D1" names the square that the word starts from."""
    state = snake_game(objective=LIST, extra=f"[house_rules]\n{rules}", **sheet)
    for move in moves.split(","):
        match move.split():
            case word, start, end:
                state = apply(state, Word(0, word, at(end), start=at(start)), WORDS)
            case _:
                state = apply(state, snake_action(move), WORDS)
    return state


@pytest.mark.parametrize("face", [1, 2, 6])
def test_a_listed_word_leaps_inks_its_first_square_and_ends_on_its_last(face):
    (player,) = game(f"start E5, roll {face}, LAMP A1 D1", things='coin = ["A1"]').players
    assert "".join(player.ink[at(name)] for name in ("A1", "B1", "C1", "D1")) == "LAMP"
    assert (player.at, player.things, player.acted) == (at("D1"), ("coin",), True)
    assert [player.trail[index] for index in player.leaps] == [at("A1")]


def test_a_leap_may_start_on_the_players_own_square_and_have_any_length():
    (player,) = game("start A1, roll 3, LAMP D1", "leap_on = [3]").players
    assert (player.at, player.leaps) == (at("D1"), ())


def test_a_leap_may_start_on_ink_that_covers_another_letter():
    state = game("start E5, roll 1, LAMP A1 D1, done, roll 2", grid="LXXPXX\n" + "XXXXXX\n" * 3 + "XWXXXX")
    assert [(str(place.start), str(place.end)) for place in leap_places(state, 0, "ARROW")] == [("B1", "B5")]


def test_the_usual_action_is_still_allowed_on_a_leap_face():
    assert game("start A1, roll 1, move B1").players[0].at == at("B1")
    assert game("start A1, roll 6, LIMP D1").players[0].at == at("D1")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("start E5, roll 4, LAMP A1 D1", "no_leap"),
        ("start E5, roll 6, LIMP A1 D1", "no_leap"),
        ("start E5, roll 1, LIMP A1 D1", "no_leap"),
        ("start A1, roll 1, LIMP A1 D1", "wrong_action"),
        ("start A1, roll 3, LAMP A1 D1", "wrong_length"),
        ("start E5, roll 1, LAMP B1 E1", "wrong_start"),
        ("start E5, roll 1, LAMP A1 D4", "wrong_end"),
        ("start E5, roll 1, LAMP A1 D2", "bad_line"),
        ("start E5, roll 1, LAMP A1 A1", "bad_line"),
        ("start E5, roll 1, ARROW A2 E2", "blocked"),
        ("start E5, roll 1, LAMP G1 D1", "blocked"),
        ("start B1, roll 1, LAMP A1 D1", "ink_conflict"),
        ("start E5, roll 1, LAMP A1 D1, done, roll 1, LAMP A1 A4", "repeated_word"),
        ("start E5, roll 1, move D5, LAMP A1 D1", "already_acted"),
        ("start E5, roll 1, LAMP A1 D1, move C1", "already_acted"),
        ("start E5, roll 1, done", "must_act"),
    ],
)
def test_refusals_with_leaps(moves, reason):
    with refused(reason):
        game(moves)


def test_nothing_leaps_on_a_sheet_without_the_rule():
    with refused("no_leap"):
        game("start E5, roll 6, LAMP A1 D1", "leap_on = []")


def test_a_refusal_spells_the_word_with_its_accents():
    with refused("ink_conflict") as caught:
        game("start C1, roll 1, SONE A1 D1", grid="SXXE\nXXXX\nXXXX")
    assert caught.value.message.startswith("SOÑE needs Ñ in C1")


def test_the_moves_list_each_leap_once():
    def moves(face):
        found = word_moves(game(f"start A1, roll {face}"), 0, WORDS)
        return sorted(f"{move.word} {move.start or ''}-{move.to}" for move in found if move.word == "LAMP")

    assert moves(1) == moves(6) == ["LAMP -A4", "LAMP -D1", "LAMP D4-A4", "LAMP D4-D1"]
    assert moves(4) == ["LAMP -A4", "LAMP -D1"]


def test_every_place_that_is_offered_is_accepted_and_the_signposted_one_comes_first():
    state = game("start B2, roll 2")
    last = leap_places(state, 0, "LAMP")[-1]
    state = replace(state, sheet=replace(state.sheet, objectives=(FromList(1, ("LAMP",)),), planned=(last,)))
    places = leap_places(state, 0, "LAMP")
    assert (len(places), places[0]) == (4, last)
    for place in places:
        after = apply(state, leap_to(state, 0, place), WORDS)
        assert (after.players[0].at, leap_places(after, 0, "LAMP")) == (place.end, [])


@pytest.mark.parametrize("end", ["E3", "C5", "E5", "E1", "A3", "C1", "A1", "A5"])
def test_forwards_is_right_down_down_right_and_up_right(end):
    def ink():
        return game(
            f"start C3, roll 3, TAP {end}", "forwards_only = true", grid="PXPXP\nXXXXX\nPXTXP\nXXXXX\nPXPXP"
        )

    if end in ("E3", "C5", "E5", "E1"):
        assert ink().players[0].at == at(end)
    else:
        with refused("backwards"):
            ink()


def test_forwards_only_binds_leaps_but_not_steps_or_hearts():
    rules = f"{LEAPS}\nforwards_only = true\nstarting_hearts = 1"
    assert game("start E5, roll 1, move D5, heart C4", rules).players[0].at == at("C4")
    assert len(leap_places(game("start E5, roll 1", rules), 0, "LAMP")) == 2
    with refused("backwards"):
        game("start E5, roll 1, LAMP D4 A4", rules)


def test_a_forwards_only_sheet_cannot_ask_for_five_directions():
    def sheet(count):
        rules = "[house_rules]\nforwards_only = true"
        return parse_sheet(sheet_text(f'kind = "directions"\ncount = {count}', extra=rules))

    assert sheet(4).objectives[0].count == 4
    with pytest.raises(ValueError, match="only 4 directions"):
        sheet(5)
