"""What holds in every game, tried on seeded games with random legal moves."""

from collections import Counter
from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest

from lettergames.core.lexicon import Lexicon
from lettergames.core.snake.actions import Done, Heart, Resign, Roll, Start, Step
from lettergames.core.snake.moves import word_moves
from lettergames.core.snake.rules import SNAKE
from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.actions import Pass
from lettergames.core.wordsnap.bag import exchange_of, mixed_bag
from lettergames.core.wordsnap.moves import scored_plays
from lettergames.core.wordsnap.places import collide
from lettergames.core.wordsnap.rules import WORDSNAP
from lettergames.core.wordsnap.tiles import FULL_SET
from lettergames.storage.formats.game_file import new_game, parse_game
from lettergames.storage.formats.sheet_file import built_in_sheets
from lettergames.storage.formats.snake_codec import SNAKE_CODEC
from lettergames.storage.formats.wordsnap_codec import WORDSNAP_CODEC
from lettergames.storage.words.dictionaries import dictionary

WORDS = Lexicon(islice(dictionary("everyday", False), 5000))


def snake_move(state, chance):
    if not state.waiting_for:
        return Roll(chance.randint(1, 6))
    seat = chance.choice(state.waiting_for)
    player = state.players[seat]
    if not player.started:
        return Start(
            seat, chance.choice([square for square in state.sheet.squares() if state.sheet.is_plain(square)])
        )
    moves = [
        *word_moves(state, seat, WORDS),
        *(Step(seat, to) for to in state.steps(player) if not player.acted),
    ]
    moves += [Heart(seat, to) for to in state.neighbours(player)[:1] if player.hearts]
    moves += [Done(seat)] * state.may_finish(player)
    return chance.choice(moves) if moves and state.round < 40 else Resign(seat)


def snap_move(state, chance):
    if len(state.bag) > 2 and chance.random() < 0.15:
        return exchange_of(state.rack[:3], state.bag)
    plays = [play for play, _ in islice(scored_plays(state, WORDS), 60)]
    return chance.choice(plays) if plays else Pass()


@cache
def finished(game, seed):
    chance, names = Random(seed), ["Ann", "Bo", "Cy"][: seed % 3 + 1]
    if game == "snake":
        file, move = (
            new_game(SNAKE_CODEC, names, Agreement(), sheet=built_in_sheets()[seed % 3].text),
            snake_move,
        )
    else:
        file, move = new_game(WORDSNAP_CODEC, names, Agreement(), bag=mixed_bag(chance)), snap_move
    history = file.resume()
    while not history.state.over:
        history = history.do(move(history.state, chance), WORDS)
    return file, history


@pytest.mark.parametrize("seed", range(9))
def test_ink_never_changes(seed):
    for before, after in pairwise(finished("snake", seed)[1].states):
        for old, new in zip(before.players, after.players, strict=True):
            assert old.ink.items() <= new.ink.items()


@pytest.mark.parametrize("seed", range(3))
def test_tiles_are_conserved_and_never_overlap(seed):
    history = finished("wordsnap", seed)[1]
    for state in history.states:
        marks = [*state.bag, *(tile.mark for tile in state.table.values())]
        assert Counter(marks + [mark for player in state.players for mark in player.rack]) == Counter(
            FULL_SET
        )
    table = history.state.table
    assert len(table) > 30
    assert not any(collide(one, other) for one in table for other in table if one != other)


@pytest.mark.parametrize("game", ["snake", "wordsnap"])
@pytest.mark.parametrize("seed", range(2))
def test_undo_then_redo_and_save_then_load_change_nothing(game, seed):
    file, end = finished(game, seed)
    history = end
    while history.can_undo:
        history = history.undo()
        if len(history.actions) % 7 == 0:
            loaded = parse_game(file.following(history).text()).referee(WORDS)
            assert (loaded.state, loaded.ahead) == (history.state, history.ahead)
    while history.can_redo:
        history = history.redo()
    assert history == end


@pytest.mark.parametrize("seed", range(3))
def test_every_listed_word_is_accepted(seed):
    tried = 0
    for state in finished("snake", seed)[1].states:
        for move in (move for seat in state.waiting_for for move in word_moves(state, seat, WORDS)):
            SNAKE.apply(state, move, WORDS)
            tried += 1
    assert tried


def test_every_listed_play_is_accepted_and_scores_as_listed():
    states = finished("wordsnap", 1)[1].states
    for state in (states[0], states[3], states[-3]):
        for play, score in scored_plays(state, WORDS):
            assert WORDSNAP.apply(state, play, WORDS).turns[-1].score == score
