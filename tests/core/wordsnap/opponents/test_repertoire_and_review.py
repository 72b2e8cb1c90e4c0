from itertools import islice, product
from random import Random

import pytest

from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.actions import Pass
from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.core.wordsnap.opponents import LEVELS, Repertoire
from lettergames.core.wordsnap.review import best_everyday_play, missed_plays, solo_score
from lettergames.core.wordsnap.state import SnapState
from lettergames.storage.words.dialects import NEUTRAL, foreign_spellings
from lettergames.storage.words.dictionaries import dictionary, never_shown, not_for_children
from lettergames.storage.words.repertoire import average_scores, repertoire, repertoire_of
from tests.support.games import play, snap_game, snap_history
from tests.support.lists import import_list

NONE = frozenset()
FEW = Repertoire(["CAT", "AT", "ZAT", "QUIZ"], ["CAT", "AT"])


class Cancelled(Exception):
    """Raised by a progress callback to stop a task."""

    pass


def cancel(share):
    raise Cancelled


def test_house_words_are_in_and_banned_or_never_shown_words_are_out():
    words = repertoire(Agreement(), frozenset({"ZORBLE", min(never_shown())}), frozenset({"CAT"}))
    assert "ZORBLE" in words.words
    assert "ZORBLE" not in words.everyday
    assert "CAT" not in words.words
    assert "CAT" not in words.everyday
    assert never_shown().isdisjoint(words.words)
    left_out = {"CAT", *not_for_children(), *foreign_spellings(NEUTRAL)}
    assert set(words.everyday) == set(dictionary("everyday", False)) - left_out


def test_an_own_list_is_all_that_the_computer_knows(tmp_path):
    (tmp_path / "zoo.txt").write_text("zorble\ncat\n")
    name = import_list(tmp_path / "zoo.txt")
    assert list(repertoire(Agreement(word_list=name), NONE, NONE).words) == ["CAT", "ZORBLE"]


def test_weak_levels_play_and_stay_weak_with_a_list_that_has_no_everyday_words():
    made_up = ["".join(parts) for n in (2, 3) for parts in product(*["BDGKLMNPRST", "AIOU"] * n)]
    rare = (word for word in made_up if word not in dictionary("everyday", False))
    words = repertoire_of(islice(rare, 20_000))
    assert list(words.everyday) == list(words.words)[: len(words.everyday)] != list(words.words)
    opening = SnapState.opening(["Ann"], "BAKILOMUDASIRO?U" * 3)
    weak, strong = (solo_score(opening, level, words, lambda share: None) for level in (1, 5))
    assert 0 < weak < strong


def test_each_level_is_known_to_score_more_than_the_one_below():
    scores = average_scores()
    assert list(scores) == list(LEVELS)
    assert list(scores.values()) == sorted(set(scores.values()))


def test_a_hint_is_the_best_everyday_play_and_not_the_best_play():
    best, score = best_everyday_play(snap_game("QUIZCAT"), FEW)
    assert (best.word, score.total) == ("CAT", 5)


def test_the_review_has_an_entry_for_each_state():
    shares = []
    states = snap_history("CATAQ", play("CAT"), Pass()).states
    found = missed_plays(states, FEW, shares.append)
    assert [entry and entry[0].word for entry in found] == ["CAT", "AT", None]
    assert shares == [0, 1 / 3, 2 / 3]


@pytest.mark.parametrize("level", [1, 5])
def test_the_solo_score_depends_on_the_order_of_the_tiles_alone(level):
    bag, words, shares = mixed_bag(Random(1))[:30], repertoire(Agreement(), NONE, NONE), []
    alone = solo_score(SnapState.opening(["Ann"], bag), level, words, shares.append)
    assert shares == sorted(shares)
    assert 0.5 < shares[-1] <= 1
    assert solo_score(SnapState.opening(["Bo", "Cy"], bag), level, words, shares.append) == alone > 0


def test_long_work_can_be_cancelled():
    with pytest.raises(Cancelled):
        solo_score(snap_game("CAT"), 3, FEW, cancel)
    with pytest.raises(Cancelled):
        missed_plays([snap_game("CAT")], FEW, cancel)
