"""A faster index of the table for the move search: a place is one integer, and a step is an addition."""

import math
from collections import defaultdict
from collections.abc import Iterable

from lettergames.core.wordsnap.places import CLEARANCE, ORIGIN, Direction, Place
from lettergames.core.wordsnap.tiles import Tile

_DIGIT = 1 << 24  # more steps than any game has tiles
_CORNER = CLEARANCE * math.sqrt(2)


def key_of(place: Place) -> int:
    return ((place.d * _DIGIT + place.c) * _DIGIT + place.b) * _DIGIT + place.a


# For each direction: what one step adds to a key, to x and to y.
STEPS = {d: (key_of(ORIGIN.moved(d)), *ORIGIN.moved(d).point) for d in Direction}
_SNAPPED = frozenset(map(key_of, ORIGIN.neighbours()))


class TableIndex:
    """The tiles of a table, indexed for quick questions about room and neighbours."""

    def __init__(self, tiles: Iterable[tuple[Place, Tile]]) -> None:
        self.tiles: dict[int, Tile] = {}
        # Each tile is listed in every unit square that it keeps clear, so one look-up finds all near tiles.
        self._near: dict[tuple[int, int], list[tuple[int, float, float]]] = defaultdict(list)
        for place, tile in tiles:
            key, (x, y) = key_of(place), place.point
            self.tiles[key] = tile
            rows, entry = _squares(y), (key, x, y)
            for column in _squares(x):
                for row in rows:
                    self._near[column, row].append(entry)

    def has_room(self, key: int, x: float, y: float) -> bool:
        """Whether a tile fits in the place with this key, which lies at this point."""
        for other, other_x, other_y in self._near.get((math.floor(x), math.floor(y)), ()):
            if (
                (across := abs(x - other_x)) < CLEARANCE
                and (down := abs(y - other_y)) < CLEARANCE
                and across + down < _CORNER
                and key - other not in _SNAPPED
            ):
                return False
        return True

    def onwards(self, key: int, step: int) -> list[Tile]:
        """The tiles that are snapped one after another beyond a place."""
        tiles = []
        while tile := self.tiles.get(key := key + step):
            tiles.append(tile)
        return tiles


def _squares(middle: float) -> range:
    return range(math.floor(middle - CLEARANCE), math.floor(middle + CLEARANCE) + 1)
