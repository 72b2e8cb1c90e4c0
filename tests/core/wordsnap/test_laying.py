"""Laying a word tile by tile, and typing it at a chosen place."""

from itertools import combinations
from random import Random

import pytest

from lettergames.core.word_judge import Agreement, Judge
from lettergames.core.wordsnap.line_up import TypedWord, line_up
from lettergames.core.wordsnap.moves import best_plays
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.preview import preview_of
from lettergames.core.wordsnap.tiles import Tile
from tests.core.wordsnap.moves.positions import SEEDS, SMALL, game
from tests.support.games import WORDS, play, snap_game

JUDGE, SMALL_JUDGE = Judge(WORDS, Agreement()), Judge(SMALL, Agreement())
ACROSS, DOWN, FALLING, RISING = Direction


def after_cat(tiles):
    return snap_game("CAT" + tiles.ljust(12, "V"), play("CAT"))


def laying(state, **places):
    return preview_of(state, JUDGE, {Place(x, 0, y, 0): Tile(mark, mark) for mark, (x, y) in places.items()})


def typing(state, letters, x, y, directions=tuple(Direction), wilds=None):
    return line_up(state, JUDGE, TypedWord(letters, wilds or {}), Place(x, 0, y, 0), directions, {})


def some_plays(seed):
    for state in game(seed)[1::3]:
        plays = best_plays(state, SMALL, 200)
        for each, _ in Random(seed).sample(plays, min(len(plays), 4)):
            yield state, each


def test_the_start_of_a_word_is_no_error_and_can_be_put_to_the_table():
    preview = laying(after_cat("HM"), M=(1, 1))
    assert (preview.error, preview.legal, preview.can_submit) == (None, False, True)


def test_a_gap_is_no_error_but_cannot_be_played():
    preview = laying(after_cat("OP"), P=(2, 2))
    assert (preview.error, preview.can_submit) == (None, False)


def test_what_more_tiles_cannot_mend_is_an_error():
    state = after_cat("NOP")
    assert laying(state, N=(0, 1), O=(1, 1)).error.words == ("CN", "AO")
    assert laying(state, O=(2, 1), P=(3, 0)).error.reason == "bad_line"
    assert laying(snap_game("CATM", play("CAT")), M=(1, 1)).error.words == ("AM",)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_part_of_a_legal_play_is_an_error(seed):
    for state, legal in some_plays(seed):
        for part in (part for size in (1, 2, 3) for part in combinations(legal.laid.items(), size)):
            assert preview_of(state, SMALL_JUDGE, dict(part)).error is None, (legal, part)


def test_a_typed_word_passes_through_the_chosen_tile_or_follows_it():
    state = after_cat("HMOP")
    assert typing(state, "HAM", 1, 0).play == play("HAM", "H.M", (1, 0, -1, 0), "down")
    assert typing(state, "OP", 2, 0, [RISING]).play == play("TOP", ".OP", (2, 0, 0, 0), "up-right")


def test_typing_never_looks_for_a_better_place():
    state = after_cat("OPS")
    assert [typing(state, "TOP", x, 0).legal for x in range(3)] == [False, False, True]


def test_a_real_word_that_does_not_fit_says_why():
    assert typing(after_cat("RM"), "ARM", 1, 0, [FALLING]).error.reason == "no_room"
    assert typing(after_cat("M"), "HAM", 1, 0).error.reason == "not_on_rack"


def test_a_wild_is_used_where_a_letter_is_lacking_or_where_it_is_asked_for():
    assert typing(after_cat("?M"), "HAM", 1, 0).play.tiles == "?.M"
    assert typing(after_cat("?HM"), "HAM", 1, 0).play.tiles == "H.M"
    assert typing(after_cat("?HM"), "HAM", 1, 0, wilds={2: "?"}).play.tiles == "H.?"


@pytest.mark.parametrize("seed", SEEDS)
def test_every_legal_play_can_be_typed_from_its_first_place(seed):
    for state, legal in some_plays(seed):
        wilds = {index: mark for index, mark in enumerate(legal.tiles) if mark in "?/"}
        preview = line_up(state, SMALL_JUDGE, TypedWord(legal.word, wilds), legal.at, [legal.direction], {})
        assert preview.laid == legal.laid
