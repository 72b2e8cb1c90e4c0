"""Filling the blank squares of a grid with letters. Those that are there already stay."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from lettergames.core.language import tr
from lettergames.core.snake.generator.arranging import Arrangement
from lettergames.core.snake.generator.mix import letter_mix
from lettergames.core.snake.generator.planting import plant
from lettergames.core.snake.generator.profanity import offences
from lettergames.core.snake.generator.walls import BLANK
from lettergames.core.snake.solver import CHILD, Vocabulary
from lettergames.core.snake.solver.grid import Grid, grid_of
from lettergames.core.snake.solver.luck import pick
from lettergames.core.snake.solver.word_index import word_index

_BEST_KNOWN = 80
_ROUNDS_TO_CLEAN = 200


@dataclass(frozen=True)
class Lettering:
    rows: tuple[str, ...]
    homeless: tuple[str, ...]  # required words that found no place


def welcome_members(well_known: Sequence[str]) -> list[str]:
    """The best-known members of a category, and the short ones, which more than one face allows."""
    return [word for rank, word in enumerate(well_known) if rank < _BEST_KNOWN or len(word) <= 5]


def fill(
    rows: Sequence[str],
    vocabulary: Vocabulary,
    chance: Random,
    effort: int,
    required: Sequence[str] = (),
    welcome: Sequence[str] = (),
    keep_alive: Callable[[], None] = lambda: None,
) -> Lettering:
    """Each `required` word gets a place; those and the `welcome` ones get as many more as can be found.

    `effort` is the swaps tried for each square: the more, the kinder the sheet.
    """
    grid = grid_of(rows)
    letters = grid.letters(rows)
    homeless = plant(grid, letters, required, vocabulary.never_spelled, chance, keep_alive)
    named = [word for word in (*required, *welcome) if word not in homeless]
    free = [cell for cell in grid.cells if letters[cell] == BLANK]
    present = [letters[cell] for cell in grid.cells if letters[cell] != BLANK]
    for cell, letter in zip(free, letter_mix(len(free), present, named, chance), strict=True):
        letters[cell] = letter
    # A child's words are the measure, so that a way out is one that people think of.
    arrangement = Arrangement(grid, letters, word_index(vocabulary, CHILD.words), named)
    arrangement.improve(free, effort * len(free), chance, keep_alive)
    _clean(grid, letters, free, vocabulary.never_spelled, chance)
    return Lettering(grid.rows(letters), tuple(homeless))


def _clean(
    grid: Grid, letters: list[str], free: Sequence[int], hidden: frozenset[str], chance: Random
) -> None:
    """Break up every hidden word that has a free square."""
    for _ in range(_ROUNDS_TO_CLEAN):
        movable = [
            cells for word in offences(grid, letters, hidden) if (cells := [c for c in word if c in free])
        ]
        if not movable:
            return
        for cells in movable:
            one, other = pick(chance, cells), pick(chance, free)
            letters[one], letters[other] = letters[other], letters[one]
    raise ValueError(tr("these letters cannot be laid out without spelling a word that is never shown"))
