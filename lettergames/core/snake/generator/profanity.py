"""Finding banned words that a grid spells, in any of the eight directions."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from lettergames.core.snake.solver.grid import Grid


def offences(
    grid: Grid, letters: Sequence[str], banned: frozenset[str], near: Iterable[int] | None = None
) -> list[list[int]]:
    """The cells of every such word. With `near`, only the lines through those cells are read."""
    spelled, beginnings = _both_ways(banned)
    found = []
    text = "".join(letters)
    # Each row ends in a wall, so no word runs on round the edge.
    for offset in (1, grid.stride - 1, grid.stride, grid.stride + 1):
        for start in grid.cells if near is None else _leading_to(near, text, offset):
            word = text[start]
            for cell in range(start + offset, len(text), offset):
                word += text[cell]
                if word in spelled:
                    found.append(list(range(start, cell + 1, offset)))
                if word not in beginnings:
                    break
    return found


def _leading_to(cells: Iterable[int], text: str, offset: int) -> set[int]:
    """The cells from which an unbroken run of letters leads to one of these."""
    starts: set[int] = set()
    for cell in cells:
        while cell >= 0 and text[cell].isalpha() and cell not in starts:
            starts.add(cell)
            cell -= offset
    return starts


@lru_cache(maxsize=4)
def _both_ways(banned: frozenset[str]) -> tuple[Collection[str], Collection[str]]:
    spelled = banned | {word[::-1] for word in banned}
    return spelled, {word[:length] for word in spelled for length in range(2, len(word))}
