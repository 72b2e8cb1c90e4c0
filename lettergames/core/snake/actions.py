"""Everything that can happen in a game of Letter Snake."""

from dataclasses import dataclass

from lettergames.core.snake.squares import Square


@dataclass(frozen=True)
class Roll:
    """The die shows this face, for every player."""

    face: int


@dataclass(frozen=True)
class Start:
    """A player picks the square to start on."""

    player: int
    at: Square


@dataclass(frozen=True)
class Step:
    """A player moves to a neighbouring square."""

    player: int
    to: Square


@dataclass(frozen=True)
class Word:
    """A player inks a word along a straight line."""

    player: int
    word: str
    to: Square
    agreed: tuple[str, ...] = ()
    # What it counted as when it was played, so that a later edition of a category cannot change the game.
    categories: frozenset[str] | None = None
    start: Square | None = None  # "from" in a game file; None is the player's own square


@dataclass(frozen=True)
class Heart:
    """A player spends a heart, to step or to stay put."""

    player: int
    to: Square | None = None


@dataclass(frozen=True)
class Done:
    """A player ends the turn."""

    player: int


@dataclass(frozen=True)
class Resign:
    """A player has no word: out of the game, or of this turn where nobody is out."""

    player: int


Action = Roll | Start | Step | Word | Heart | Done | Resign
