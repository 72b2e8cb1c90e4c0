"""Level 5: a turn is worth its score, plus what it keeps, less what it opens to the others."""

from collections.abc import Mapping
from itertools import islice
from random import Random
from typing import NamedTuple

from lettergames.core.lexicon import Lexicon
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.moves.hand import subsets
from lettergames.core.wordsnap.moves.laying import kept_after
from lettergames.core.wordsnap.moves.search import ranked_plays
from lettergames.core.wordsnap.moves.sites import sites_of
from lettergames.core.wordsnap.opponents.casual import tiles_to_exchange
from lettergames.core.wordsnap.opponents.endgame import endgame_choice
from lettergames.core.wordsnap.opponents.exposure import Exposure
from lettergames.core.wordsnap.opponents.keeping import Features, keeping_features, point_size
from lettergames.core.wordsnap.opponents.table_height import height_test
from lettergames.core.wordsnap.opponents.view import View
from lettergames.core.wordsnap.opponents.weights import WEIGHTS
from lettergames.core.wordsnap.tiles import without

_MOST_CANDIDATES = 80
_TOO_TALL = 8  # the penalty, in points, for a play that makes the table too tall
_MARGIN = 4  # points by which a play is unlikely to make the table safer than it is


class Option(NamedTuple):
    """A play or an exchange, with its estimated worth and the features behind that."""

    worth: float
    choice: Play | str
    keeping: Features
    exposure: Features


def expert_choice(view: View, words: Lexicon, chance: Random) -> Play | str:
    if not view.bag_size:
        return endgame_choice(view, words, chance)
    best = Appraiser(view, words).best()
    return best.choice if best else tiles_to_exchange(view)


def weighed(features: Features, weights: Mapping[str, float]) -> float:
    return sum([weights.get(name, 0) * amount for name, amount in features.items()])


class Appraiser:
    """Estimates the worth of the plays and exchanges of one turn."""

    def __init__(self, view: View, words: Lexicon, weights: Mapping[str, float] = WEIGHTS) -> None:
        self._view, self._words, self._weights = view, words, weights
        self._point = point_size(view.values) or 1
        self._usual_values = {letter: value / self._point for letter, value in view.values.items()}
        self._exposure = Exposure(view, words)
        self._as_it_is = self._exposure.as_it_is()
        # What is left open helps one rival of several, or a player alone on their next turn.
        rivals = len(view.scores) - 1
        self._caution = 1 / rivals if rivals else -1
        self._kept_worth = {kept: self._worth(self._keeping(kept)) for kept in subsets(view.rack)}

    def best(self) -> Option | None:
        """The best play or exchange, or None when nothing can be played."""
        play = self._best_play()
        if play is None:
            return None
        # Exchanging turn after turn would end the game.
        own_turns = [turn for turn in self._view.turns if turn.player == self._view.seat]
        if own_turns and not own_turns[-1].laid:
            return play
        return max(play, self._best_exchange(), key=lambda option: option.worth)

    def _best_play(self) -> Option | None:
        view, best, is_low_enough = self._view, None, height_test(self._view.table)
        margin = max(0, self._caution * self._worth(self._as_it_is)) + _MARGIN * self._point
        plays = ranked_plays(
            sites_of(view.table), view.rack, view.values, self._words, worth=self._kept_worth.__getitem__
        )
        for play, score in islice(plays, _MOST_CANDIDATES):
            kept = kept_after(play, view.rack)
            worth = score.total + self._kept_worth[kept]
            if best and worth + margin <= best.worth:
                break
            exposure = self._exposure.after(play, score.words[0].total / self._point)
            worth += self._caution * self._worth(exposure)
            worth -= 0 if is_low_enough(play) else _TOO_TALL * self._point
            if best is None or worth > best.worth:
                best = Option(worth, play, self._keeping(kept), exposure)
        return best

    def _best_exchange(self) -> Option:
        rack = self._view.rack
        allowed = [kept for kept in self._kept_worth if 0 < len(rack) - len(kept) <= self._view.bag_size]
        kept = max(allowed, key=self._kept_worth.__getitem__)
        worth = self._kept_worth[kept] + self._caution * self._worth(self._as_it_is)
        return Option(worth, without(rack, kept), self._keeping(kept), self._as_it_is)

    def _keeping(self, kept: str) -> Features:
        return keeping_features(kept, self._usual_values, self._view.bag_size)

    def _worth(self, features: Features) -> float:
        return self._point * weighed(features, self._weights)
