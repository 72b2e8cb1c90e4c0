"""One player's copy of the sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lettergames.core.snake.squares import Heading, Square, heading_from
from lettergames.core.snake.things import HEART


@dataclass(frozen=True)
class InkedWord:
    """A word on a player's sheet, with its squares and the categories that it counted for."""

    text: str
    squares: tuple[Square, ...]
    categories: frozenset[str]

    @property
    def heading(self) -> Heading:
        return heading_from(self.squares[0], self.squares[1])


@dataclass(frozen=True)
class Player:
    """One player's ink, things and words, and how far the turn has got."""

    name: str
    starting_hearts: int = 0
    trail: tuple[Square, ...] = ()  # every square stood on, in order
    leaps: tuple[int, ...] = ()  # indexes into `trail` of the squares that were reached by a leap
    ink: Mapping[Square, str] = field(default_factory=dict)
    things: tuple[str, ...] = ()  # collected, spent hearts too
    words: tuple[InkedWord, ...] = ()
    hearts_spent: int = 0
    out: bool = False
    # This turn:
    turn_open: bool = False
    acted: bool = False
    spent_a_heart: bool = False

    @property
    def at(self) -> Square:
        return self.trail[-1]

    @property
    def started(self) -> bool:
        return bool(self.trail)

    @property
    def hearts(self) -> int:
        return self.starting_hearts + self.things.count(HEART) - self.hearts_spent

    def has_inked(self, word: str) -> bool:
        return any(inked.text == word for inked in self.words)
