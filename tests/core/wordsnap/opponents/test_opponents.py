import pickle
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.actions import Exchange, Pass, Play
from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.core.wordsnap.opponents import LEVELS, Repertoire, View, action_for, choose, play_out
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES
from lettergames.storage.words.dictionaries import dictionary, never_shown
from lettergames.storage.words.repertoire import repertoire
from tests.support.games import NAMES, WORDS, play, snap_game

FEW = Repertoire(WORDS, WORDS)


def standard():
    return repertoire(Agreement(), frozenset(), frozenset())


def states_of(bag, levels, values=None):
    opening = SnapState.opening(NAMES[: len(levels)], bag, values)
    return [opening, *(state for _, state in play_out(opening, levels, standard(), Random(0)))]


@cache
def game(level):
    return states_of(mixed_bag(Random(level)), [level, level])


def words_made(state):
    return {scored.word for turn in state.turns if turn.score for scored in turn.score.words}


def dealt_again(state, chance):
    """The same game to the player whose turn it is, with every hidden tile somewhere else."""
    others = [seat for seat in range(len(state.players)) if seat != state.seat]
    hidden = list(state.bag + "".join(state.players[seat].rack for seat in others))
    chance.shuffle(hidden)
    tiles, players = iter(hidden), list(state.players)
    for seat in others:
        players[seat] = replace(players[seat], rack="".join(islice(tiles, len(players[seat].rack))))
    return replace(state, players=tuple(players), bag="".join(tiles))


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_does_not_depend_on_hidden_tiles(level):
    states = states_of(mixed_bag(Random(7))[:50], [3, 3, 3])
    for state in (states[0], states[3], next(state for state in states if not state.bag)):
        other = dealt_again(state, Random(1))
        assert other != state
        assert View.of(other) == View.of(state)
        assert action_for(other, level, standard(), Random(2)) == action_for(
            state, level, standard(), Random(2)
        )


def test_a_view_counts_the_unseen_tiles():
    view = View.of(snap_game("TACXXXXX" + "ZEBRAS?/" + "ONMLK", play("CAT"), players=2))
    assert (view.seat, view.rack, view.scores, view.bag_size) == (1, "/?ABERSZ", (5, 0), 2)
    assert view.unseen == "KLMNOXXXXX"


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_makes_a_word_that_is_never_shown(level):
    assert words_made(game(level)[-1]).isdisjoint(never_shown())
    for word in sorted(
        word for word in never_shown() if len(word) == 4 and word in dictionary("standard", False)
    )[::9]:
        assert words_made(states_of(word, [level])[-1]).isdisjoint(never_shown())


@pytest.mark.parametrize("level", [1, 2, 3])
def test_weak_levels_make_everyday_words_only_and_play_every_turn_while_there_are_tiles(level):
    assert words_made(game(level)[-1]) <= set(dictionary("everyday", False))
    assert all(state.turns[-1].laid for state in game(level)[1:] if state.bag)


@pytest.mark.parametrize("seats", range(1, 7))
def test_any_number_of_seats_finish_a_game(seats):
    end = states_of(mixed_bag(Random(seats))[: 8 * seats + 12], [5, 1, 4, 2, 3, 5][:seats])[-1]
    assert end.over
    assert not end.bag


@pytest.mark.parametrize("bag", ["Q" * 30, "?" * 10 + "/" * 10, "/" * 18, "AEIOU" * 5, "ABCDEFGHI"])
def test_any_mix_of_tiles_ends_in_a_finished_game(bag):
    assert states_of(bag, [5, 1])[-1].over
    assert states_of(bag, [4])[-1].over


@pytest.mark.parametrize("value", [0, 9_999])
def test_level_5_plays_on_when_all_letters_have_one_value(value):
    end = states_of(mixed_bag(Random(3))[:40], [5], dict.fromkeys(DEFAULT_VALUES, value))[-1]
    assert len(end.table) > 30


@pytest.mark.parametrize("level", LEVELS)
def test_changed_values_change_the_choice(level):
    words = Repertoire(["HAM", "HAT"], ["HAM", "HAT"])
    for dear, word in (("M", "HAM"), ("T", "HAT")):
        assert action_for(snap_game("HAMT", values={dear: 50}), level, words, Random(0)).word == word


@pytest.mark.parametrize("level", LEVELS)
def test_without_a_play_it_exchanges_what_the_bag_allows_or_passes(level):
    def action(bag):
        return action_for(snap_game("VVVVVVVQ" + bag), level, FEW, Random(0))

    assert action("") == Pass()
    assert action("E") == Exchange("Q", "Q")
    assert sorted(action("E" * 20).tiles) == sorted("VVVVVVVQ")


def test_there_are_five_levels():
    with pytest.raises(ValueError, match="no level 6"):
        choose(View.of(snap_game("CAT")), 6, FEW, Random(0))


def test_all_that_goes_to_another_process_pickles():
    view = View.of(game(3)[4])
    choice = choose(view, 2, standard(), Random(0))
    view_there, words_there, choice_there = pickle.loads(pickle.dumps((view, standard(), choice)))
    assert isinstance(choice, Play)
    assert choose(view_there, 2, words_there, Random(0)) == choice_there == choice
