"""Squares, their names, and straight lines between them."""

import re
from typing import NamedTuple, Self

from lettergames.core.language import tr

Heading = tuple[int, int]  # columns right, rows down

STRAIGHT: tuple[Heading, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))
DIAGONAL: tuple[Heading, ...] = ((1, 1), (-1, 1), (-1, -1), (1, -1))
HEADINGS = STRAIGHT + DIAGONAL
FORWARDS: tuple[Heading, ...] = ((1, 0), (0, 1), (1, 1), (1, -1))


class Square(NamedTuple):
    """A position in the grid, counted from 0 at the top left."""

    column: int
    row: int

    @classmethod
    def named(cls, name: str) -> Self:
        match = re.fullmatch(r"\s*([A-Za-z])\s*([0-9]{1,3})\s*", name)
        if not match:
            raise ValueError(
                tr('"{name}" is not a square: write a column letter and a row number, such as B2', name=name)
            )
        return cls(ord(match[1].upper()) - ord("A"), int(match[2]) - 1)

    def __str__(self) -> str:
        return f"{chr(ord('A') + self.column)}{self.row + 1}"

    def moved(self, heading: Heading, steps: int = 1) -> "Square":
        return Square(self.column + heading[0] * steps, self.row + heading[1] * steps)


def line_between(start: Square, end: Square) -> tuple[Square, ...] | None:
    """Every square from start to end, if the two differ and share a row, column or diagonal."""
    columns, rows = end.column - start.column, end.row - start.row
    steps = max(abs(columns), abs(rows))
    if steps == 0 or abs(columns) not in (0, steps) or abs(rows) not in (0, steps):
        return None
    return tuple(start.moved((columns // steps, rows // steps), step) for step in range(steps + 1))


def steps_between(start: Square, end: Square) -> int:
    """The fewest steps, straight or diagonal, if no wall is in the way."""
    return max(map(abs, heading_from(start, end)))


def heading_from(start: Square, end: Square) -> Heading:
    return end.column - start.column, end.row - start.row
