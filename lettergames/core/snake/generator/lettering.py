"""Filling the blank squares of a grid with letters. Those that are there already stay."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from lettergames.core.language import tr
from lettergames.core.snake.designer.design import EMPTY, Design
from lettergames.core.snake.generator.mix import letter_mix
from lettergames.core.snake.generator.placing import Placer
from lettergames.core.snake.generator.planting import plant
from lettergames.core.snake.generator.profanity import offences
from lettergames.core.snake.generator.swapping import Swapper
from lettergames.core.snake.generator.walls import BLANK
from lettergames.core.snake.solver import CHILD, Vocabulary
from lettergames.core.snake.solver.grid import Grid, grid_of
from lettergames.core.snake.solver.luck import pick
from lettergames.core.snake.solver.word_index import word_index
from lettergames.core.snake.squares import HEADINGS, Heading
from lettergames.core.snake.written import square_letters

_BEST_KNOWN = 80
_ROUNDS_TO_CLEAN = 200


@dataclass(frozen=True)
class Lettering:
    """A grid with every blank filled."""

    rows: tuple[str, ...]
    unplaced: tuple[str, ...]  # required words that found no place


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
    headings: tuple[Heading, ...] = HEADINGS,
) -> Lettering:
    """Each `required` word gets a place; those and the `welcome` ones get as many more as can be found.

    `effort` is the swaps tried for each square: the more, the easier the sheet.
    """
    grid = grid_of(rows, headings)
    letters = grid.letters(rows)
    unplaced = plant(grid, letters, required, vocabulary.never_spelled, chance, keep_alive)
    named = [word for word in (*required, *welcome) if word not in unplaced]
    _fill_blanks(grid, letters, named, vocabulary, vocabulary.never_spelled, effort, chance, keep_alive)
    return Lettering(grid.rows(letters), tuple(unplaced))


def fill_for_leaps(
    design: Design, vocabulary: Vocabulary, chance: Random, effort: int, keep_alive: Callable[[], None]
) -> Design:
    """Letter the blanks so that the listed words fit all at once, and each in several other places."""
    rows = [row.replace(EMPTY, BLANK) for row in design.rows]
    grid = grid_of(rows, design.house_rules.word_headings)
    written = {word: text for word, text in design.as_listed.items() if len(word) > 1}
    # Without its accent a word is misspelled, and may be rude: the grid of AÑO must not show ANO.
    accented = {word for word, text in written.items() if not "".join(square_letters(text)).isascii()}
    banned = (
        vocabulary.never_spelled | {word for word in accented if len(word) > 2}
        if accented
        else vocabulary.never_spelled
    )
    placer = Placer(grid, rows, written, banned, chance)
    placer.arrange(keep_alive)
    placer.add_places()
    welcome = [word for category in design.categories for word in welcome_members(category.well_known)]
    _fill_blanks(grid, placer.letters, welcome, vocabulary, banned, effort, chance, keep_alive)
    kept = {square: accent for square, accent in design.accents.items() if design.printed(square) != EMPTY}
    return replace(
        design, rows=grid.rows(placer.letters), accents=placer.accents | kept, planned=placer.planned
    )


def _fill_blanks(
    grid: Grid,
    letters: list[str],
    named: Sequence[str],
    vocabulary: Vocabulary,
    banned: frozenset[str],
    effort: int,
    chance: Random,
    keep_alive: Callable[[], None],
) -> None:
    free = [cell for cell in grid.cells if letters[cell] == BLANK]
    present = [letters[cell] for cell in grid.cells if letters[cell] != BLANK]
    for cell, letter in zip(free, letter_mix(len(free), present, named, chance), strict=True):
        letters[cell] = letter
    # Dead ends are judged by a child's words, so that the words which fit are ones that people think of.
    swapper = Swapper(grid, letters, word_index(vocabulary, CHILD.words), named)
    swapper.improve(free, effort * len(free), chance, keep_alive)
    _clean(grid, letters, free, banned, chance)


def _clean(
    grid: Grid, letters: list[str], free: Sequence[int], banned: frozenset[str], chance: Random
) -> None:
    """Break up every banned word that has a free square."""
    for _ in range(_ROUNDS_TO_CLEAN):
        movable = [
            cells for word in offences(grid, letters, banned) if (cells := [c for c in word if c in free])
        ]
        if not movable:
            return
        for cells in movable:
            one, other = pick(chance, cells), pick(chance, free)
            letters[one], letters[other] = letters[other], letters[one]
    raise ValueError(tr("these letters cannot be laid out without spelling a word that is never shown"))
