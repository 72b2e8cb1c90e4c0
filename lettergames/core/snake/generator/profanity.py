"""Finding hidden words that a grid spells, in any of the eight directions."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from lettergames.core.snake.solver.grid import Grid


def offences(grid: Grid, letters: Sequence[str], hidden: frozenset[str]) -> list[list[int]]:
    """The cells of every such word."""
    spelled, beginnings = _spellings(hidden)
    found = []
    text = "".join(letters)
    # Each row ends in a wall, so no word runs on round the edge.
    for offset in (1, grid.stride - 1, grid.stride, grid.stride + 1):
        for start in grid.cells:
            word = text[start]
            for cell in range(start + offset, len(text), offset):
                word += text[cell]
                if word in spelled:
                    found.append(list(range(start, cell + 1, offset)))
                if word not in beginnings:
                    break
    return found


@lru_cache(maxsize=2)
def _spellings(hidden: frozenset[str]) -> tuple[Collection[str], Collection[str]]:
    spelled = hidden | {word[::-1] for word in hidden}
    return spelled, {word[:length] for word in spelled for length in range(2, len(word))}
