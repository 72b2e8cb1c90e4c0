"""The puzzle of the day: one table, one rack and one play, the same for everyone."""

from dataclasses import dataclass
from itertools import islice
from random import Random

from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.core.wordsnap.opponents import Repertoire, play_out
from lettergames.core.wordsnap.review import best_everyday_play
from lettergames.core.wordsnap.state import SnapState

_LEVEL = 3  # lays the table, with everyday words only
_TURNS = 6
_TRIES = 50
_FEWEST_TILES = 4  # in the best play, so that it is worth looking for
_VOWELS = range(2, 5)


@dataclass(frozen=True)
class Puzzle:
    """The plays that make the table, the rack to play from, and the score to match."""

    table: tuple[Play, ...]
    rack: str
    target: int  # what the best everyday play scores


def daily_puzzle(day_number: int, repertoire: Repertoire) -> Puzzle:
    """`day_number` is the date's ordinal."""
    chance = Random(f"wordsnap {day_number}")
    for _ in range(_TRIES):
        opening = SnapState.opening([""], mixed_bag(chance))
        turns = list(islice(play_out(opening, [_LEVEL], repertoire, chance), _TURNS))
        state = turns[-1][1]
        best = best_everyday_play(state, repertoire)
        if best and len(best[0].laid) >= _FEWEST_TILES and sum(map(state.rack.count, "AEIOU")) in _VOWELS:
            break
    plays = tuple(action for action, _ in turns if isinstance(action, Play))
    return Puzzle(plays, state.rack, best[1].total if best else 0)
