"""Swapping letters about, so that few squares are dead ends and many start a wanted word."""

from collections.abc import Callable, Sequence
from random import Random
from string import ascii_uppercase

from lettergames.core.snake.solver.grid import ANY_LENGTH, Grid
from lettergames.core.snake.solver.luck import pick
from lettergames.core.snake.solver.outlook import EXACT_FACES, RISKS, WORDS_A_LINE
from lettergames.core.snake.solver.word_index import WordIndex

_Table = dict[str, dict[str, int]]  # by first letter, then last
_LACK = (130, 45, 15, 0)  # the cost of a face from a square, by how many lines it offers a named word
_TWIN = 30  # the cost of the same letter twice in a row
_FIRST_TOLERANCE = 40
_SWAPS_BETWEEN_REPORTS = 500


class Swapper:
    """Keeps a tally of the words that each face allows from each square. A low tally has a high cost."""

    def __init__(self, grid: Grid, letters: list[str], index: WordIndex, named: Sequence[str]) -> None:
        self.letters = letters
        self._costs: list[list[int]] = []
        # For each cell, and each line that has it at one end: the other end, a tally, and the line's
        # part in that tally, by this cell's letter and then the other's.
        self._links: dict[int, list[tuple[int, int, _Table]]] = {cell: [] for cell in grid.cells}
        for face in EXACT_FACES:
            self._add_tallies(grid, face, {face: _ease(index, face)}, RISKS)
        tables = _named_tables(named)
        for face in (*EXACT_FACES, ANY_LENGTH):
            if face in tables or (tables and face == ANY_LENGTH):
                self._add_tallies(grid, face, tables, _LACK)
        self._neighbours = {cell: grid.steps[cell, 1] for cell in grid.cells}
        self._tallies = [0] * len(self._costs)
        for cell, links in self._links.items():
            for other, tally, table in links:
                if cell < other:
                    self._tallies[tally] += table[letters[cell]][letters[other]]

    def improve(
        self, free: Sequence[int], swaps: int, chance: Random, keep_alive: Callable[[], None]
    ) -> None:
        """A swap is kept unless it costs more than a tolerance, which falls to nothing."""
        letters = self.letters
        for done in range(swaps if free else 0):
            if done % _SWAPS_BETWEEN_REPORTS == 0:
                keep_alive()
            one, other = pick(chance, free), pick(chance, free)
            first, second = letters[one], letters[other]
            if first == second:
                continue
            before = self._tallies.copy()
            if (
                self._write(one, second) + self._write(other, first)
                > _FIRST_TOLERANCE * (swaps - done) // swaps
            ):
                self._tallies, letters[one], letters[other] = before, first, second

    def _write(self, cell: int, new: str) -> int:
        """Change a letter, and say what that adds to the cost."""
        letters, tallies, costs = self.letters, self._tallies, self._costs
        old, change = letters[cell], 0
        for other, tally, table in self._links[cell]:
            letter = letters[other]
            if difference := table[new][letter] - table[old][letter]:
                count, cost = tallies[tally], costs[tally]
                change += cost[count + difference] - cost[count]
                tallies[tally] = count + difference
        for other in self._neighbours[cell]:
            change += _TWIN * ((letters[other] == new) - (letters[other] == old))
        letters[cell] = new
        return change

    def _add_tallies(self, grid: Grid, face: int, tables: dict[int, _Table], cost: Sequence[int]) -> None:
        backwards = {length: _transposed(table) for length, table in tables.items()}
        padded = [*cost, *[0] * 200]
        for cell in grid.cells:
            for line in grid.lines[cell, face]:
                if line.length in tables:
                    self._links[cell].append((line.end, len(self._costs), tables[line.length]))
                    self._links[line.end].append((cell, len(self._costs), backwards[line.length]))
            self._costs.append(padded)


def _ease(index: WordIndex, length: int) -> _Table:
    return {
        first: {
            last: min(words.bit_count(), WORDS_A_LINE) for last, words in index.ends[first][length].items()
        }
        for first in ascii_uppercase
    }


def _named_tables(words: Sequence[str]) -> dict[int, _Table]:
    tables: dict[int, _Table] = {}
    for word in words:
        if len(word) not in tables:
            tables[len(word)] = {first: dict.fromkeys(ascii_uppercase, 0) for first in ascii_uppercase}
        tables[len(word)][word[0]][word[-1]] = 1
    return tables


def _transposed(table: _Table) -> _Table:
    return {last: {first: table[first][last] for first in ascii_uppercase} for last in ascii_uppercase}
