from collections import defaultdict

import pytest

from lettergames.core.lexicon import AnyWord
from lettergames.core.wordsnap.actions import Pass
from lettergames.core.wordsnap.placements import placements
from lettergames.core.wordsnap.plays import check_play
from tests.core.wordsnap.moves.positions import SEEDS, SMALL, game, holding, judged
from tests.support.games import WORDS, play, snap_game


def merit(each, score):
    return -sum(tile.wild for tile in each.laid.values()), score.total


@pytest.mark.parametrize("seed", SEEDS)
def test_each_place_has_the_oracles_best_play_among_those_with_the_fewest_wilds(seed):
    for state, expected in judged(seed):
        places = defaultdict(lambda: defaultdict(list))
        for each, score in expected.items():
            places[each.word][each.at, each.direction].append(merit(each, score))
        for word in SMALL:
            found = placements(state, word, SMALL)
            best = {place: max(merits) for place, merits in places[word].items()}
            assert len(found) == len(best)
            assert {(each.at, each.direction): merit(each, score) for each, score in found} == best
            assert all(expected[each] == score for each, score in found)
            totals = [score.total for _, score in found]
            assert totals == sorted(totals, reverse=True)


def test_a_wild_is_used_only_for_a_missing_letter():
    assert {each.tiles for each, _ in placements(snap_game("CAT?/"), "CAT", WORDS)} == {"CAT"}


def test_the_diagonal_wild_goes_first_where_it_may():
    found = placements(snap_game("CT?/"), "CAT", WORDS)
    assert {(each.direction.diagonal, each.tiles) for each, _ in found} == {(False, "C?T"), (True, "C/T")}


def test_any_word_fits_wherever_the_tiles_do():
    state = holding(game(0)[4], "QXJ?")
    found = placements(state, "QXJT", AnyWord())
    assert found
    assert all(check_play(state, each, AnyWord()) == score for each, score in found)
    assert placements(state, "QXJT", SMALL) == []


def test_a_word_that_the_table_agreed_to_has_places():
    assert placements(snap_game("ZORBORBX", play("ZORB", agreed=("ZORB",))), "ZORB", WORDS)


@pytest.mark.parametrize("typed", ["", "A", "C?T", "C.T", "cat", "CÄT", "CAT" * 20])
def test_what_cannot_be_a_play_has_no_place(typed):
    assert placements(snap_game("CAT??"), typed, AnyWord()) == []


def test_nothing_fits_after_the_end():
    assert placements(snap_game("CAT", Pass()), "CAT", WORDS) == []
