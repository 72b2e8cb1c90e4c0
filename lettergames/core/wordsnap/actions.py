"""Everything that can happen in a game of WordSnap."""

from dataclasses import dataclass

from lettergames.core.game import Impossible
from lettergames.core.language import tr
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.tiles import ON_TABLE, WILDS, Tile


@dataclass(frozen=True)
class Play:
    """Tiles laid on the table, named by the whole main word that they are part of."""

    at: Place
    direction: Direction
    word: str
    tiles: str  # a mark for each letter: the letter, a wild, or "." for a tile on the table
    agreed: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if len(self.tiles) != len(self.word) or any(
            mark not in letter + WILDS + ON_TABLE for letter, mark in zip(self.word, self.tiles, strict=True)
        ):
            raise Impossible(
                tr('the tiles "{tiles}" do not match the word "{word}"', tiles=self.tiles, word=self.word)
            )

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(self.at.moved(self.direction, steps) for steps in range(len(self.word)))

    @property
    def laid(self) -> dict[Place, Tile]:
        spelled = zip(self.places, self.word, self.tiles, strict=True)
        return {place: Tile(letter, mark) for place, letter, mark in spelled if mark != ON_TABLE}


@dataclass(frozen=True)
class Exchange:
    """Giving up some tiles for as many new ones."""

    tiles: str
    bag: str  # the bag afterwards


@dataclass(frozen=True)
class Pass:
    """A turn in which nothing is played."""


@dataclass(frozen=True)
class TimeUp:
    """The one clock of a speed game has run out."""


@dataclass(frozen=True)
class Finish:
    """The players agree to stop and count up."""


Action = Play | Exchange | Pass | TimeUp | Finish
