"""With the bag empty, each promising play is tried by playing the game out."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from lettergames.core.lexicon import Lexicon
from lettergames.core.wordsnap.actions import Pass, Play
from lettergames.core.wordsnap.moves.laying import kept_after
from lettergames.core.wordsnap.moves.search import ranked_plays
from lettergames.core.wordsnap.moves.sites import sites_of
from lettergames.core.wordsnap.opponents.view import View
from lettergames.core.wordsnap.rules import apply
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.tiles import value_of

# The thinking is limited by a count, not by a clock, so that a choice is the same on every machine.
_MOST_TURNS_IMAGINED = 18
_MOST_ROUNDS = 2
_MOST_PLAYS_SEEN = 400


def endgame_choice(view: View, words: Lexicon, chance: Random) -> Play | str:
    # Against one rival this is the real game: the unseen tiles can only be on their rack.
    state = view.imagined(chance)
    outcomes: list[tuple[int, Play]] = []
    imagined = 0
    for play in _candidates(state, words):
        end = _played_out(apply(state, play, words), words)
        outcomes.append((_lead(end, view.seat), play))
        imagined += len(end.turns) - len(state.turns) - 1
        if len(outcomes) > 1 and imagined + _MOST_ROUNDS * len(state.players) > _MOST_TURNS_IMAGINED:
            break
    return max(outcomes, key=lambda outcome: outcome[0])[1] if outcomes else ""


def _candidates(state: SnapState, words: Lexicon) -> Iterator[Play]:
    """The best play for each handful of tiles."""
    tried = set()
    for play, _ in islice(_ranked(state, words), _MOST_PLAYS_SEEN):
        if (kept := kept_after(play, state.rack)) not in tried:
            tried.add(kept)
            yield play


def _ranked(state: SnapState, words: Lexicon) -> Iterator[tuple[Play, Score]]:
    """By score, with a bonus for going out: the rivals lose their tiles' value instead of scoring it."""
    others = [value_of(p.rack, state.values) for seat, p in enumerate(state.players) if seat != state.seat]
    bonus = 2 * sum(others) / max(1, len(others))
    sites = sites_of(state.table, len(state.rack))
    return ranked_plays(sites, state.rack, state.values, words, worth=lambda kept: 0 if kept else bonus)


def _played_out(state: SnapState, words: Lexicon) -> SnapState:
    for _ in range(_MOST_ROUNDS * len(state.players)):
        if state.over:
            break
        best = next(_ranked(state, words), None)
        state = apply(state, best[0] if best else Pass(), words)
    return state


def _lead(state: SnapState, seat: int) -> int:
    scores = [player.points - value_of(player.rack, state.values) for player in state.players]
    return scores.pop(seat) - max(scores, default=0)
