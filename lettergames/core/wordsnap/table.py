"""The endless table: which tiles lie where, where there is room, and the runs that they form."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from lettergames.core.wordsnap.places import CLEARANCE, ORIGIN, Direction, Place, collide
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, Tile

_Cells = dict[tuple[int, int], tuple[Place, ...]]


@dataclass(frozen=True)
class Run:
    """A whole line of two or more snapped tiles."""

    direction: Direction
    places: tuple[Place, ...]
    tiles: tuple[Tile, ...]

    @property
    def word(self) -> str:
        return "".join(tile.letter for tile in self.tiles)

    @property
    def marks(self) -> str:
        return "".join(tile.mark for tile in self.tiles)

    @property
    def misuses_diagonal_wild(self) -> bool:
        return not self.direction.diagonal and DIAGONAL_WILD in self.marks


class Table(Mapping[Place, Tile]):
    """The tiles that have been played, by place. It never changes: `plus` makes a new one."""

    def __init__(self, tiles: Mapping[Place, Tile] | None = None) -> None:
        self._tiles = dict(tiles or {})

    def __getitem__(self, place: Place) -> Tile:
        return self._tiles[place]

    def __contains__(self, place: object) -> bool:
        return place in self._tiles

    def __iter__(self) -> Iterator[Place]:
        return iter(self._tiles)

    def __len__(self) -> int:
        return len(self._tiles)

    def plus(self, tiles: Mapping[Place, Tile]) -> "Table":
        table = Table(self._tiles | dict(tiles))
        if "_by_cell" in vars(self):  # reuse the index, since building it takes longer as the table fills
            table._by_cell = _with_places(self._by_cell, (p for p in tiles if p not in self._tiles))
        return table

    @cached_property
    def _by_cell(self) -> _Cells:
        """The tiles by coarse cell, so that `in_the_way` has to check only those nearby."""
        return _with_places({}, self._tiles)

    def in_the_way(self, place: Place) -> list[Place]:
        column, row = _cell(place)
        cells = ((column + right, row + down) for right in (-1, 0, 1) for down in (-1, 0, 1))
        return [near for cell in cells for near in self._by_cell.get(cell, ()) if collide(place, near)]

    def has_room(self, place: Place) -> bool:
        return not self.in_the_way(place)

    def touches(self, place: Place) -> bool:
        return any(neighbour in self._tiles for neighbour in place.neighbours())

    @cached_property
    def openings(self) -> tuple[Place, ...]:
        """The empty places with room where a tile would snap on. On an empty table, the origin."""
        if not self._tiles:
            return (ORIGIN,)
        around = dict.fromkeys(neighbour for place in self._tiles for neighbour in place.neighbours())
        return tuple(filter(self.has_room, around))

    def line_through(self, place: Place, direction: Direction) -> tuple[Place, ...]:
        """The place itself, filled or not, with the tiles that are snapped before and after it."""
        return (*self._onwards(place, direction, -1)[::-1], place, *self._onwards(place, direction, 1))

    def can_lengthen(self, place: Place, direction: Direction) -> bool:
        """Whether there is room for a tile at either end of the line through a place."""
        line = self.line_through(place, direction)
        return self.has_room(line[0].moved(direction, -1)) or self.has_room(line[-1].moved(direction))

    def next_gap(self, place: Place, direction: Direction, steps: int = 1) -> Place:
        """The first empty place from here on. With `steps` of -1 it looks backwards."""
        while place in self._tiles:
            place = place.moved(direction, steps)
        return place

    def _onwards(self, place: Place, direction: Direction, steps: int) -> list[Place]:
        places = []
        while (place := place.moved(direction, steps)) in self._tiles:
            places.append(place)
        return places

    def runs_through(self, *places: Place) -> list[Run]:
        """Every run that holds one of these tiles, once."""
        lines = {
            (direction, self.line_through(place, direction)): None
            for place in places
            for direction in Direction
        }
        return [
            Run(direction, line, tuple(self._tiles[place] for place in line))
            for direction, line in lines
            if len(line) > 1
        ]


def _with_places(cells: _Cells, places: Iterable[Place]) -> _Cells:
    cells = cells.copy()
    for place in places:
        cell = _cell(place)
        cells[cell] = (*cells.get(cell, ()), place)
    return cells


def _cell(place: Place) -> tuple[int, int]:
    x, y = place.point
    return math.floor(x / CLEARANCE), math.floor(y / CLEARANCE)
