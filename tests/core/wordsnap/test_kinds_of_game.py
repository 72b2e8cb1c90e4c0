"""Short games, the daily puzzle and the score pad's sums."""

from dataclasses import replace
from random import Random

import pytest

from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.daily import daily_puzzle
from lettergames.core.wordsnap.lengths import Length, split_set
from lettergames.core.wordsnap.opponents.table_height import height_test
from lettergames.core.wordsnap.review import best_everyday_play
from lettergames.core.wordsnap.rules import apply, as_puzzle
from lettergames.core.wordsnap.score_pad import ScorePad, add_up, read_words, write_words
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.table import Table
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES, FULL_SET
from lettergames.storage.words.repertoire import repertoire
from tests.support.games import play, refused


def test_a_short_game_uses_part_of_the_set_and_leaves_tiles_to_draw():
    assert [length.tile_count(100, 2) for length in Length] == [40, 70, 100]
    assert [length.minutes(100, 2, 2) for length in Length] == [20, 35, 50]
    assert (Length.SHORT.tile_count(100, 6), Length.SHORT.tile_count(20, 2)) == (56, 20)
    assert Length.FULL.minutes(100, 2, 1) == 25


@pytest.mark.parametrize("seed", range(10))
def test_a_short_bag_has_its_share_of_vowels_and_wilds(seed):
    bag, spare = split_set(Random(seed), FULL_SET, 40)
    assert (len(bag), "".join(sorted(bag + spare))) == (40, FULL_SET)
    assert 13 <= sum(map(bag.count, "AEIOU")) <= 17
    assert 1 <= sum(map(bag.count, "?/")) <= 3


def test_the_daily_puzzle_is_the_same_for_everyone_and_ends_after_one_play():
    known = repertoire(Agreement(), frozenset(), frozenset())
    puzzle = daily_puzzle(740_000, known)
    assert puzzle == daily_puzzle(740_000, known) != daily_puzzle(740_001, known)
    state = as_puzzle(SnapState.opening(["Ann"], puzzle.rack), puzzle.table)
    best, score = best_everyday_play(state, known)
    end = apply(state, best, known.words)
    assert len(best.laid) >= 4
    assert (end.over, end.score(end.players[0])) == (True, score.total)


def test_a_puzzles_table_has_to_be_one_that_could_be_laid():
    with refused("not_connected"):
        as_puzzle(SnapState.opening(["Ann"], "A"), [play("CAT"), play("NO", at=(0, 0, 5, 0))])


def test_computers_know_which_plays_make_the_table_too_tall():
    is_low_enough = height_test(Table(play("A" * 23, direction="down").laid))
    assert is_low_enough(play("ANT", ".NT", (0, 0, 22, 0), "down"))
    assert not is_low_enough(play("ANTS", ".NTS", (0, 0, 22, 0), "down"))


def test_the_score_pad_adds_up_words_wilds_and_the_bonus():
    words = read_words("RAINBOWS, O/WLS?")
    assert write_words(words) == "RAINBOWS O?WLS"
    assert add_up(words, DEFAULT_VALUES, full_rack=False).total == 13 + 3 * 2
    assert add_up(words, DEFAULT_VALUES, full_rack=True).total == 38


def test_the_score_pad_takes_off_leftover_tiles_and_names_the_winner():
    pad = ScorePad(("Ann", "Bo"), (20,)).with_turn(18, "QUIZ")
    ended = replace(pad, deductions=(5, 0))
    assert (pad.winners, ended.winners, ended.total(0)) == ((), (1,), 15)
    assert (ended.undone(), pad.turns_of(1)) == (pad, [("QUIZ", 18)])
