from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from lettergames.core.lexicon import Lexicon
from lettergames.core.wordsnap.actions import Pass
from lettergames.core.wordsnap.moves import best_plays, scored_plays
from lettergames.core.wordsnap.moves.laying import kept_after
from lettergames.core.wordsnap.moves.search import ranked_plays
from lettergames.core.wordsnap.moves.sites import sites_of
from lettergames.core.wordsnap.moves.table_index import TableIndex, key_of
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.plays import check_play
from lettergames.storage.words.dictionaries import dictionary
from tests.core.wordsnap.moves.positions import ORACLE, SEEDS, SMALL, game, holding, judged
from tests.support.games import WORDS, play, snap_game


def tiles_laid(plays):
    return [frozenset(each.laid.items()) for each in plays]


def assert_equals_the_oracle(state, expected):
    found = list(scored_plays(state, SMALL))
    assert Counter(tiles_laid(each for each, _ in found)) == Counter(set(tiles_laid(expected)))
    assert all(expected[each] == score for each, score in found)
    assert all(one.total >= other.total for (_, one), (_, other) in pairwise(found))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_finder_lists_what_the_oracle_does_once_each_and_best_first(seed):
    for state, expected in judged(seed):
        assert_equals_the_oracle(state, expected)


@pytest.mark.parametrize("rack", ["STATIONS", "SENSTIO?", "STATION/", "??", "//", "/", "?//", "S", "QQ"])
def test_unusual_racks_equal_the_oracle(rack):
    for state in (holding(game(0)[0], rack), holding(game(2)[1], rack)):
        assert_equals_the_oracle(state, ORACLE.plays(state))


def test_eight_tiles_double_the_crossing_words_too():
    state = snap_game("ANTQQQQQ" + "STATIONS", play("ANT", agreed=("ANT",)), players=2)
    expected = ORACLE.plays(state)
    assert any(score.full_rack and len(score.words) > 1 for score in expected.values())
    assert_equals_the_oracle(state, expected)


def test_the_positions_reach_every_rule():
    plays = [pair for seed in SEEDS for _, expected in judged(seed) for pair in expected.items()]
    assert any(len(score.words) > 2 for _, score in plays)
    assert any(word.wilds for _, score in plays for word in score.words[1:])
    assert any(score.words[0].wilds > 1 for _, score in plays)
    assert any("/" in each.tiles for each, _ in plays)
    assert any(len(each.laid) == 1 and len(score.words) > 1 for each, score in plays)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_index_finds_room_where_the_table_does(seed):
    table, chance = game(seed)[-1].table, Random(seed)
    index = TableIndex(table.items())
    near = [tile.minus(Place(*chance.choices(range(-2, 3), k=4))) for tile in table for _ in range(30)]
    answers = [index.has_room(key_of(place), *place.point) for place in near]
    assert answers == [table.has_room(place) for place in near]
    assert set(answers) == {True, False}


def test_every_listed_play_of_the_standard_dictionary_is_accepted():
    standard = dictionary("standard", False)
    for rack in ("AEGILNRT", "QUIZE?/S"):
        state = holding(game(0)[-2], rack)
        found = best_plays(state, standard, 500)
        assert len(found) == 500
        assert all(check_play(state, each, standard) == score for each, score in found)


def test_the_top_plays_are_the_start_of_the_whole_list():
    state = game(0)[3]
    assert best_plays(state, SMALL, 10) == best_plays(state, SMALL)[:10] != []


def test_plays_can_be_ranked_with_what_they_keep_and_limited_in_size():
    state = holding(game(0)[3], "AENOST?Z")

    def worth(kept):
        return 9.5 * kept.count("?") - 4 * kept.count("Z") + len(kept)

    def worths(plays):
        return [score.total + worth(kept_after(each, state.rack)) for each, score in plays]

    ranked = ranked_plays(sites_of(state.table), state.rack, state.values, SMALL, worth=worth, most_tiles=3)
    short = [(each, score) for each, score in best_plays(state, SMALL) if len(each.laid) <= 3]
    assert worths(ranked) == sorted(worths(short), reverse=True) != []


def test_a_word_that_the_table_agreed_to_is_found_again():
    state = snap_game("ZORBORBX", play("ZORB", agreed=("ZORB",)))
    assert "ZORB" in {each.word for each, _ in best_plays(state, WORDS)}
    assert "ZORB" not in WORDS


def test_nothing_is_found_without_words_or_after_the_end():
    assert best_plays(snap_game("CAT"), Lexicon([])) == []
    assert best_plays(snap_game("CAT", Pass()), WORDS) == []
