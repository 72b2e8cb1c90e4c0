"""The tiles: how many there are, and what they are worth."""

from collections.abc import Mapping
from typing import NamedTuple

from lettergames.core.language import tr
from lettergames.core.wordsnap.places import Place

WILD = "?"
DIAGONAL_WILD = "/"
WILDS = WILD + DIAGONAL_WILD
ON_TABLE = "."
RACK_SIZE = 8

_COUNTS = {"E": 10, "AIO": 8, "NRT": 6, "DLSU": 4, "BCFGHJKMPVWXY" + WILDS: 2, "QZ": 1}
_VALUES = {"AEILNORSTU": 1, "DG": 2, "BCMP": 3, "FHVWY": 4, "K": 5, "JX": 8, "QZ": 10}

FULL_SET = "".join(sorted(mark for marks, count in _COUNTS.items() for mark in marks * count))
DEFAULT_VALUES = {letter: value for letters, value in _VALUES.items() for letter in letters}
MARKS = "".join(sorted(DEFAULT_VALUES)) + WILDS


class Tile(NamedTuple):
    """A tile on the table. A wild keeps the letter that it was given."""

    letter: str  # what it reads as
    mark: str  # what it is on a rack: the letter itself, or a wild

    @property
    def wild(self) -> bool:
        return self.mark in WILDS


def value_of(marks: str, values: Mapping[str, int]) -> int:
    return sum(values.get(mark, 0) for mark in marks)


def marks_of(tiles: Mapping[Place, Tile]) -> str:
    return "".join(tile.mark for tile in tiles.values())


def tile_name(mark: str) -> str:
    return {WILD: tr("wild"), DIAGONAL_WILD: tr("diagonal wild")}.get(mark, mark)


def without(tiles: str, taken: str) -> str:
    """The tiles that are left when those of `taken` that are among them go."""
    for mark in taken:
        tiles = tiles.replace(mark, "", 1)
    return tiles
