"""Laying out a spelling list: one arrangement in which every word fits, then more places for each."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from lettergames.core.snake.arrangement import WordPlace
from lettergames.core.snake.generator.profanity import offences
from lettergames.core.snake.generator.walls import BLANK
from lettergames.core.snake.solver.grid import Grid, cells_of
from lettergames.core.snake.solver.luck import shuffled
from lettergames.core.snake.solver.memo import Memo
from lettergames.core.snake.squares import Square
from lettergames.core.snake.written import square_letters
from lettergames.core.spelling import fold

_ATTEMPTS = 12
FEWEST_PLACES = 3
_MOST_TAKEN = 0.72  # of the squares: the rest keep ordinary words possible
_LOOSENESS = 8  # how much chance outweighs packing in a first arrangement
# Costs in choosing another place. Lines that run side by side spoil each other least, so most run across.
_NEW_LETTER_COST, _NOT_ACROSS_COST, _CHANCE_COST = 3, 1, 2
_OWN_SQUARE_COST, _PLANNED_SQUARE_COST = 2, 1


class _Run(NamedTuple):
    """A straight run of open cells."""

    cells: range
    mask: int


class Placer:
    """Prints the first and last letters of listed words into the blanks of a grid."""

    def __init__(
        self,
        grid: Grid,
        rows: Sequence[str],
        written: Mapping[str, str],
        banned: frozenset[str],
        chance: Random,
    ) -> None:
        """`written` gives each word as it was listed. No line of the grid may spell a `banned` word."""
        self._grid, self._rows, self._banned, self._chance = grid, rows, banned, chance
        # Accents are kept apart here, so that no square has to be both N and Ñ.
        self._marks = {
            word: [mark.upper() for mark in square_letters(text)] for word, text in written.items()
        }
        self._runs = Memo(self._find_runs)
        self.letters = grid.letters(rows)
        self._printed: dict[int, str] = {}
        self._planned: dict[str, _Run] = {}

    @property
    def planned(self) -> tuple[WordPlace, ...]:
        """The arrangement, in the order of the list. A word for which there was no room is left out."""
        square = self._grid.square
        runs = ((word, self._planned[word].cells) for word in self._marks if word in self._planned)
        return tuple(WordPlace(word, square(cells[0]), square(cells[-1])) for word, cells in runs)

    @property
    def accents(self) -> dict[Square, str]:
        return {self._grid.square(cell): mark for cell, mark in self._printed.items() if not mark.isascii()}

    def arrange(self, keep_alive: Callable[[], None]) -> None:
        """Each attempt packs the words more tightly. The one that holds the most words is kept."""
        attempts = []
        for attempt in range(_ATTEMPTS):
            keep_alive()
            self.letters, self._printed, self._planned = self._grid.letters(self._rows), {}, {}
            self._attempt(tightness=attempt)
            attempts.append((self.letters, self._printed, self._planned))
            if len(self._planned) == len(self._marks):
                break
        self.letters, self._printed, self._planned = max(attempts, key=lambda attempt: len(attempt[2]))

    def add_places(self) -> None:
        """A place for each word in turn, for as long as there are blanks to spare."""
        planned = 0
        for each in self._planned.values():
            planned |= each.mask
        own = {word: [run] for word, run in self._planned.items()}
        spare = len(self._grid.cells) * (1 - _MOST_TAKEN)
        # Ink spoils a long line sooner than a short one, so a long word gets more turns, and earlier.
        turns = [(n, word) for word in shuffled(self._chance, own) for n in range(1, len(word) + 2)]
        turns.sort(key=lambda turn: (min(turn[0], FEWEST_PLACES), turn[0] / len(turn[1]) ** 2))
        for number, word in turns:
            has_room = number < FEWEST_PLACES or self.letters.count(BLANK) > spare
            if has_room and (run := self._another_place(word, own[word], planned)):
                own[word].append(run)

    def _attempt(self, tightness: int) -> None:
        ink: dict[int, str] = {}
        inked = starts = 0
        for word in sorted(shuffled(self._chance, self._marks), key=len, reverse=True):
            marks, beside = self._marks[word], self._grid.around(inked) | self._grid.edge
            runs = [
                run
                for run in self._runs[len(word)]
                if (run.mask & inked).bit_count() < 2 and not starts >> run.cells[0] & 1
            ]
            runs.sort(key=lambda run: self._luck(run) - tightness * (run.mask & beside).bit_count())
            for run in runs:
                new = dict(zip(run.cells, marks, strict=True))
                agrees = all(ink.get(cell, mark) == mark for cell, mark in new.items())
                if agrees and self._is_clean_key(ink | new, run) and self._print_ends(word, run):
                    self._planned[word] = run
                    ink |= new
                    inked, starts = inked | run.mask, starts | 1 << run.cells[0]
                    break

    def _luck(self, run: _Run) -> float:
        """Lower is better. Across is the most likely, as the easiest to read, and then down."""
        rarity = {1: 1, self._grid.stride: 2}.get(abs(run.cells.step), 4)
        return _LOOSENESS * rarity * self._chance.random()

    def _is_clean_key(self, ink: Mapping[int, str], new: _Run) -> bool:
        """Whether the answer key spells no banned word from the letters of two or more words."""
        letters = [BLANK] * len(self.letters)
        for cell, mark in ink.items():
            letters[cell] = fold(mark)
        masks = [new.mask, *(run.mask for run in self._planned.values())]
        spelled = (
            sum(1 << cell for cell in cells)
            for cells in offences(self._grid, letters, self._banned, new.cells)
        )
        return all(any(cells & mask == cells for mask in masks) for cells in spelled)

    def _another_place(self, word: str, own: Sequence[_Run], planned: int) -> _Run | None:
        letters, chance, taken = self.letters, self._chance, 0
        for run in own:
            taken |= run.mask
        first, last = (word[0], BLANK), (word[-1], BLANK)
        costs = [
            (
                _NEW_LETTER_COST * new
                + _OWN_SQUARE_COST * (mask & taken).bit_count()
                + _PLANNED_SQUARE_COST * (mask & planned).bit_count()
                + _NOT_ACROSS_COST * (abs(cells.step) != 1)
                + _CHANCE_COST * chance.random(),
                index,
            )
            for index, (cells, mask) in enumerate(self._runs[len(word)])
            if letters[cells[0]] in first
            and letters[cells[-1]] in last
            and (new := (letters[cells[0]] == BLANK) + (letters[cells[-1]] == BLANK))
        ]
        runs = (self._runs[len(word)][index] for _, index in sorted(costs))
        return next((run for run in runs if self._print_ends(word, run)), None)

    def _print_ends(self, word: str, run: _Run) -> bool:
        """False, with nothing changed, if a square holds another letter or a banned word would be spelled."""
        ends = {run.cells[0]: self._marks[word][0], run.cells[-1]: self._marks[word][-1]}
        letters = self.letters.copy()
        for cell, mark in ends.items():
            if letters[cell] not in (BLANK, fold(mark)) or self._printed.get(cell, mark) != mark:
                return False
            letters[cell] = fold(mark)
        changed = {cell for cell in ends if self.letters[cell] == BLANK}
        if not all(map(changed.isdisjoint, offences(self._grid, letters, self._banned, changed))):
            return False
        self.letters = letters
        self._printed |= ends
        return True

    def _find_runs(self, length: int) -> list[_Run]:
        runs = (
            range(start, start + offset * length, offset)
            for offset, room in self._grid.room[length]
            for start in cells_of(room)
        )
        return [_Run(cells, sum(1 << cell for cell in cells)) for cells in runs]
