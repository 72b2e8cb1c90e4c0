"""Where a main word can lie, whatever the rack and the dictionary.

A play belongs to the first opening that it fills, so each play has exactly one site.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from lettergames.core.wordsnap.moves.table_index import STEPS, TableIndex, key_of
from lettergames.core.wordsnap.places import ORIGIN, Direction, Place
from lettergames.core.wordsnap.table import Table
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, RACK_SIZE, Tile


class Crossing(NamedTuple):
    """The tiles that would form another run with a new tile between them."""

    before: str
    after: str
    marks: str
    diagonal: bool


class Gap(NamedTuple):
    """An empty place with room."""

    crossings: tuple[Crossing, ...] = ()


FREE = Gap()
Cell = Tile | Gap


class Site(NamedTuple):
    """A line through one opening, along which a main word can lie."""

    opening: Place
    direction: Direction
    lead: int  # how many free places a word may take before the cells
    cells: tuple[Cell, ...]  # the tiles just before the opening, the opening, and what follows it
    offset: int  # of the opening in the cells
    lists_single_tiles: bool  # one tile can make words in several directions, yet is one play


def sites_of(table: Table, reach: int = RACK_SIZE) -> Sequence[Site]:
    """The sites as far as a rack of so many tiles can reach."""
    return _sites(tuple(table.items()), reach)


def forget_sites() -> None:
    """The sites of the last few tables are kept. To time a search from scratch, drop them."""
    _sites.cache_clear()


@lru_cache(maxsize=4)
def _sites(tiles: tuple[tuple[Place, Tile], ...], reach: int) -> tuple[Site, ...]:
    if not tiles:
        return tuple(Site(ORIGIN, direction, 0, (FREE,) * reach, 0, False) for direction in Direction)
    return _Survey(tiles, reach).sites()


_WAYS = [(direction, *step) for direction, step in STEPS.items()]
_SIDES = [(way, sign, sign * step, sign * x, sign * y) for way, step, x, y in _WAYS for sign in (1, -1)]


class _Survey:
    """Works out the sites of one table."""

    def __init__(self, tiles: Sequence[tuple[Place, Tile]], reach: int) -> None:
        self._reach = reach
        self._index = index = TableIndex(tiles)
        self._openings: dict[int, Place] = {}
        self._runs: dict[int, dict[int, Crossing]] = {}  # through each opening, by their step
        seen = set(index.tiles)
        for place, _ in tiles:
            key, (x, y) = key_of(place), place.point
            for direction, sign, step, right, down in _SIDES:
                if (beside := key + step) not in seen:
                    seen.add(beside)
                    if index.has_room(beside, x + right, y + down):
                        self._openings[beside] = place.moved(direction, sign)
        for key in self._openings:
            self._runs[key] = {
                step: self._crossing(key, step, direction)
                for direction, step, _, _ in _WAYS
                if key + step in index.tiles or key - step in index.tiles
            }

    def _crossing(self, key: int, step: int, direction: Direction) -> Crossing:
        before, after = self._index.onwards(key, -step)[::-1], self._index.onwards(key, step)
        return Crossing(
            "".join([tile.letter for tile in before]),
            "".join([tile.letter for tile in after]),
            "".join([tile.mark for tile in before + after]),
            direction.diagonal,
        )

    def sites(self) -> tuple[Site, ...]:
        # No tile may join a diagonal wild in a run across or down.
        usable = {
            key: runs
            for key, runs in self._runs.items()
            if all(run.diagonal or DIAGONAL_WILD not in run.marks for run in runs.values())
        }
        sites = []
        for direction, step, right, down in _WAYS:
            gaps = {
                key: Gap(tuple([run for way, run in runs.items() if way != step]))
                for key, runs in usable.items()
            }
            for key in gaps:
                opening = self._openings[key]
                x, y = opening.point
                before = self._index.onwards(key, -step)[::-1]
                lead = 0 if before else self._lead(key, x, y, step, right, down)
                cells = (*before, *self._cells(gaps, key, x, y, step, right, down))
                if lead or len(cells) > 1:
                    first_run = next(iter(usable[key])) == step
                    sites.append(Site(opening, direction, lead, cells, len(before), first_run))
        return tuple(sites)

    def _lead(self, key: int, x: float, y: float, step: int, right: float, down: float) -> int:
        for lead in range(self._reach - 1):
            key, x, y = key - step, x - right, y - down
            if key in self._openings or not self._index.has_room(key, x, y):
                return lead
        return self._reach - 1

    def _cells(
        self, gaps: dict[int, Gap], key: int, x: float, y: float, step: int, right: float, down: float
    ) -> list[Cell]:
        """From an opening onwards, as far as there is room and the rack would reach."""
        cells: list[Cell] = []
        for _ in range(self._reach):
            if key in gaps:
                cells.append(gaps[key])
            elif key not in self._openings and self._index.has_room(key, x, y):
                cells.append(FREE)
            else:
                break
            key, x, y = key + step, x + right, y + down
            while key in self._index.tiles:
                cells.append(self._index.tiles[key])
                key, x, y = key + step, x + right, y + down
        return cells
