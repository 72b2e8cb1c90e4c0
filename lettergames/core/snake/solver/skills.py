"""How well the computer plays."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    """What a computer player knows, and how carefully it plays."""

    words: int | None  # knows this many of the commonest words, or all
    members: int | None = None  # and this many of the best-known members of a category
    tactics: bool = True  # avoids dead ends, lines up its next move, and spends hearts to get ahead
    foresight: bool = False  # checks what its own ink leaves for the next roll
    whim: int = 0  # misjudges a move by up to this many points; a coin is worth 100
    overlooks: float = 0  # the chance of missing each place to which it could leap


CHILD = Skill(3_000, members=60, tactics=False, whim=20, overlooks=1 / 7)
YARDSTICK = Skill(10_000)
EXPERT = Skill(None, foresight=True)
LEVELS = {
    1: Skill(1_500, members=30, tactics=False, whim=60, overlooks=0.7),
    2: Skill(4_000, members=60, tactics=False, whim=10, overlooks=0.25),
    3: Skill(6_000, members=100, whim=40),
    4: YARDSTICK,
    5: EXPERT,
}
