"""The geometry of snapped octagons, in exact integers."""

import math
from enum import Enum
from typing import NamedTuple

_HALF_ROOT_2 = math.sqrt(2) / 2
CLEARANCE = 1.25  # in tile widths: the least distance between two tiles that are not snapped together


class Direction(Enum):
    """A way in which a word can be read."""

    ACROSS = "across"
    DOWN = "down"
    DOWN_RIGHT = "down-right"
    UP_RIGHT = "up-right"

    def __init__(self, name: str) -> None:
        steps = {
            "across": (1, 0, 0, 0),
            "down": (0, 0, 1, 0),
            "down-right": (0, 1, 0, 1),
            "up-right": (0, 1, 0, -1),
        }
        self.step = steps[name]
        self.diagonal = bool(self.step[1])


class Place(NamedTuple):
    """The point x = a + b·√2/2, y = c + d·√2/2, in tile widths."""

    a: int
    b: int
    c: int
    d: int

    @property
    def point(self) -> tuple[float, float]:
        return self.a + self.b * _HALF_ROOT_2, self.c + self.d * _HALF_ROOT_2

    def moved(self, direction: Direction, steps: int = 1) -> "Place":
        a, b, c, d = direction.step
        return Place(self.a + a * steps, self.b + b * steps, self.c + c * steps, self.d + d * steps)

    def minus(self, other: "Place") -> "Place":
        return Place(self.a - other.a, self.b - other.b, self.c - other.c, self.d - other.d)

    def neighbours(self) -> list["Place"]:
        return [self.moved(direction, steps) for direction in Direction for steps in (1, -1)]

    def steps_to(self, other: "Place", direction: Direction) -> int | None:
        """How many steps lead to the other place, if it is on this line at all."""
        steps = other.minus(self)[direction.step.index(1)]
        return steps if self.moved(direction, steps) == other else None


ORIGIN = Place(0, 0, 0, 0)
_SNAPPED = frozenset(ORIGIN.neighbours())


def collide(one: Place, other: Place) -> bool:
    """Whether tiles in the two places would overlap, or have to be forced."""
    gap = one.minus(other)
    if gap in _SNAPPED:
        return False
    # Floats are safe here: no sum of whole and diagonal steps is exactly the clearance.
    across, down = map(abs, gap.point)
    return max(across, down, (across + down) * _HALF_ROOT_2) < CLEARANCE
