"""Walls for a generated sheet: a few short pieces, the same when the sheet is turned upside down."""

from random import Random

from lettergames.core.snake.sheet import WALL
from lettergames.core.snake.solver.grid import grid_of
from lettergames.core.snake.solver.luck import below, pick

BLANK = "."
_PIECES = (((0, 0),), ((0, 0), (1, 0)), ((0, 0), (0, 1)), ((0, 0), (1, 0), (0, 1)), ((0, 0), (1, 0), (2, 0)))
_TRIES = 20


def blank_rows(width: int, height: int, walls: int, chance: Random) -> tuple[str, ...]:
    """Rows of `BLANK` with at most this many walls, which never cut one part off from another."""
    taken: set[tuple[int, int]] = set()
    if walls >= 4 and chance.random() < 0.4:
        taken = {(column, row) for column in (0, width - 1) for row in (0, height - 1)}
    for _ in range(_TRIES):
        left, top = 1 + below(chance, width - 3), 1 + below(chance, height - 3)
        piece = {(left + across, top + down) for across, down in pick(chance, _PIECES)}
        wider = taken | piece | {(width - 1 - column, height - 1 - row) for column, row in piece}
        if len(wider) <= walls and _is_whole(_rows(width, height, wider)):
            taken = wider
    return _rows(width, height, taken)


def _rows(width: int, height: int, walls: set[tuple[int, int]]) -> tuple[str, ...]:
    return tuple("".join(WALL if (c, r) in walls else BLANK for c in range(width)) for r in range(height))


def _is_whole(rows: tuple[str, ...]) -> bool:
    grid = grid_of(rows)
    return grid.region(grid.cells[0]) == grid.open
