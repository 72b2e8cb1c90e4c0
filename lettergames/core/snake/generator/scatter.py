"""Choosing squares for things and visits."""

from collections.abc import Sequence
from functools import partial
from random import Random

from lettergames.core.snake.solver.grid import HEART_STEP, grid_of
from lettergames.core.snake.solver.luck import shuffled
from lettergames.core.snake.squares import Square

_CANDIDATES = 4
_FEWEST_NEIGHBOURS = 4  # a player who goes into a corner often has no word to leave by


class Scatter:
    """Chooses well-spread squares, and never the same one twice."""

    def __init__(self, rows: Sequence[str], chance: Random) -> None:
        self._grid, self._chance = grid_of(rows), chance
        self._free = [
            c for c in self._grid.cells if len(self._grid.steps[c, HEART_STEP]) >= _FEWEST_NEIGHBOURS
        ]

    def take(self, count: int) -> tuple[Square, ...]:
        """Squares of which any first few lie well apart."""
        grid, cells, taken = self._grid, [], 0
        for _ in range(count):
            candidates = shuffled(self._chance, self._free)[:_CANDIDATES]
            cell = max(candidates, key=partial(grid.distance, targets=taken))
            self._free.remove(cell)
            cells.append(cell)
            taken |= 1 << cell
        return tuple(map(grid.square, cells))
