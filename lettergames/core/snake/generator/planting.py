"""Giving words a place: a line with a word's first letter at one end and its last at the other."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from lettergames.core.snake.generator.profanity import offences
from lettergames.core.snake.generator.walls import BLANK
from lettergames.core.snake.solver.grid import ANY_LENGTH, Grid
from lettergames.core.snake.solver.luck import shuffled

_MOST_PLANTED = 0.7  # of the squares: the others have to keep ordinary words possible


def plant(
    grid: Grid,
    letters: list[str],
    words: Iterable[str],
    banned: frozenset[str],
    chance: Random,
    keep_alive: Callable[[], None],
) -> list[str]:
    """Write the two letters of each word into blank squares, and return the words that found no place."""
    unplaced = []
    for word in sorted(words, key=len, reverse=True):
        keep_alive()
        spare = letters.count(BLANK) - len(grid.cells) * (1 - _MOST_PLANTED)
        for new, start, end in _places(grid, letters, word, chance):
            tried = letters.copy()
            tried[start], tried[end] = word[0], word[-1]
            if not new or (new <= spare and _adds_no_offence(grid, tried, {start, end}, banned)):
                letters[:] = tried
                break
        else:
            unplaced.append(word)
    return unplaced


def _places(grid: Grid, letters: Sequence[str], word: str, chance: Random) -> list[tuple[int, int, int]]:
    """How many blanks each place takes, its start and its end. Those that take fewest come first."""
    places = [
        ((letters[start] == BLANK) + (letters[line.end] == BLANK), start, line.end)
        for start in grid.cells
        if letters[start] in (BLANK, word[0])
        for line in grid.lines[start, min(ANY_LENGTH, len(word)) if len(word) > 2 else ANY_LENGTH]
        if line.length == len(word) and letters[line.end] in (BLANK, word[-1])
    ]
    return sorted(shuffled(chance, places), key=lambda place: place[0])


def _adds_no_offence(grid: Grid, letters: Sequence[str], changed: set[int], banned: frozenset[str]) -> bool:
    return all(map(changed.isdisjoint, offences(grid, letters, banned, changed)))
