"""The shape of a sheet in numbers. A square is a *cell*, and a set of squares has one bit for each.

Every row ends in a spare cell that is never open, so that shifting a set cannot wrap round the edge.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from lettergames.core.snake.die import STEP_HEADINGS, allows_length
from lettergames.core.snake.sheet import WALL
from lettergames.core.snake.solver.memo import Memo
from lettergames.core.snake.squares import HEADINGS, Heading, Square

WORD_FACES = (3, 4, 5, 6)
ANY_LENGTH = 6
HEART_STEP = 0  # in place of a face: a step to any neighbour


class Line(NamedTuple):
    """The squares that a word could take, seen from its first one."""

    end: int
    length: int
    heading: int  # one bit of eight
    covered: int  # the set of its cells after the first
    between: tuple[tuple[int, int], ...]  # place in the word, and cell


def cells_of(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def pulled_back(cells: int, offset: int) -> int:
    """The cells from which a move by the offset leads to one of these."""
    return cells >> offset if offset > 0 else cells << -offset


class Grid:
    """The steps, lines and distances between the open squares of a sheet."""

    def __init__(self, shape: Sequence[Sequence[bool]], word_headings: Sequence[Heading]) -> None:
        self.width, self.height = len(shape[0]), len(shape)
        self.stride = self.width + 1
        self.cells = [
            cell for cell, is_open in enumerate(o for row in shape for o in (*row, False)) if is_open
        ]
        self._open_cells = frozenset(self.cells)
        self.open = sum(1 << cell for cell in self.cells)
        self.edge = self.open & ~self._inner()
        self._offsets = {HEADINGS.index(heading): self._offset(heading) for heading in word_headings}
        # All are filled on demand: a hint on a large sheet looks at few squares.
        self.steps = Memo(self._steps)  # by cell and face
        self.lines = Memo(self._lines)  # by cell and face
        self._rings = Memo(self._widening_rings)
        # By length: each direction's offset, and the cells with room that way.
        self.room = Memo(self._room_for)
        self.line = Memo(self._line)  # by first and last cell

    def cell(self, square: Square) -> int:
        return square.row * self.stride + square.column

    def square(self, cell: int) -> Square:
        return Square(cell % self.stride, cell // self.stride)

    def set_of(self, squares: Iterable[Square]) -> int:
        return sum(1 << self.cell(square) for square in set(squares))

    def letters(self, rows: Sequence[str]) -> list[str]:
        return [letter for row in rows for letter in row + WALL]

    def rows(self, letters: Sequence[str]) -> tuple[str, ...]:
        return tuple("".join(letters[row * self.stride :][: self.width]) for row in range(self.height))

    def around(self, cells: int) -> int:
        """These cells and their neighbours."""
        cells |= cells << 1 | cells >> 1
        return (cells | cells << self.stride | cells >> self.stride) & self.open

    def distance(self, cell: int, targets: int) -> int:
        """The steps to the nearest target, round any walls; very many if there is no way."""
        for steps, ring in enumerate(self._rings[cell]):
            if ring & targets:
                return steps
        return len(self.cells)

    def region(self, cell: int) -> int:
        """Every cell that can be reached from this one."""
        return self._rings[cell][-1]

    def starts(self, firsts: int, lasts: int, length: int) -> int:
        """Those of `firsts` from which a clear line of this length ends on one of `lasts`."""
        found = 0
        for offset, room in self.room[length]:
            found |= room & pulled_back(lasts, offset * (length - 1))
        return found & firsts

    def _inner(self) -> int:
        """The cells whose four straight neighbours are all open."""
        cells = self.open
        return cells << 1 & cells >> 1 & cells << self.stride & cells >> self.stride

    def _room_for(self, length: int) -> list[tuple[int, int]]:
        rooms = []
        for offset in self._offsets.values():
            room = self.open
            for _ in range(length - 1):
                room &= pulled_back(room, offset)
            rooms.append((offset, room))
        return rooms

    def _offset(self, heading: Heading) -> int:
        return heading[0] + heading[1] * self.stride

    def _steps(self, key: tuple[int, int]) -> list[int]:
        cell, face = key
        neighbours = (cell + self._offset(heading) for heading in STEP_HEADINGS.get(face, HEADINGS))
        return [neighbour for neighbour in neighbours if neighbour in self._open_cells]

    def _lines(self, key: tuple[int, int]) -> list[Line]:
        start, face = key
        lines = []
        for number, offset in self._offsets.items():
            end, length, covered = start + offset, 2, 0
            between: tuple[tuple[int, int], ...] = ()
            while end in self._open_cells and (length <= face or face == ANY_LENGTH):
                covered |= 1 << end
                if allows_length(face, length):
                    lines.append(Line(end, length, 1 << number, covered, between))
                between += ((length - 1, end),)
                end, length = end + offset, length + 1
        return lines

    def _line(self, key: tuple[int, int]) -> Line:
        return next(line for line in self.lines[key[0], ANY_LENGTH] if line.end == key[1])

    def _widening_rings(self, cell: int) -> list[int]:
        rings = [1 << cell]
        while (wider := self.around(rings[-1])) != rings[-1]:
            rings.append(wider)
        return rings


def grid_of(rows: Sequence[str], word_headings: tuple[Heading, ...] = HEADINGS) -> Grid:
    """Sheets with the same walls share a grid, and all that it has worked out."""
    return _grid(tuple(tuple(mark != WALL for mark in row) for row in rows), word_headings)


_grid = lru_cache(maxsize=4)(Grid)
