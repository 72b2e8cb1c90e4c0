"""Short, medium and full games: how many tiles each uses, and about how long it takes."""

from enum import StrEnum
from random import Random

from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.core.wordsnap.tiles import RACK_SIZE, WILDS

_SPARE_TILES = 8  # in the bag after the deal, however many play
_MINUTES_PER_TILE = 0.5  # the published rules give 40 to 60 minutes for 100 tiles
_MIXES = 20


class Length(StrEnum):
    """How much of the bag a game uses."""

    SHORT = "short"
    MEDIUM = "medium"
    FULL = "full"

    def tile_count(self, in_set: int, players: int) -> int:
        share = {Length.SHORT: 0.4, Length.MEDIUM: 0.7, Length.FULL: 1}[self]
        return min(in_set, max(round(in_set * share), players * RACK_SIZE + _SPARE_TILES))

    def minutes(self, in_set: int, players: int, people: int) -> int:
        """An estimate, to the nearest five. Computers take no time."""
        minutes = self.tile_count(in_set, players) * _MINUTES_PER_TILE * people / players
        return max(5, 5 * round(minutes / 5))


def split_set(chance: Random, tiles: str, count: int) -> tuple[str, str]:
    """A mixed bag of so many tiles, and the tiles left out of it.

    Of several mixes it takes the one whose shares of vowels and wilds are nearest to the whole set's.
    """

    def imbalance(mix: str) -> float:
        return sum(
            abs(sum(map(mix[:count].count, kind)) - sum(map(tiles.count, kind)) * count / len(tiles))
            for kind in ("AEIOU", WILDS)
        )

    mixes = (mixed_bag(chance, tiles) for _ in range(_MIXES if count < len(tiles) else 1))
    best = min(mixes, key=imbalance)
    return best[:count], "".join(sorted(best[count:]))
