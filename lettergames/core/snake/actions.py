"""Everything that can happen in a game of Letter Snake."""

from dataclasses import dataclass

from lettergames.core.snake.squares import Square


@dataclass(frozen=True)
class Roll:
    face: int


@dataclass(frozen=True)
class Start:
    player: int
    at: Square


@dataclass(frozen=True)
class Step:
    player: int
    to: Square


@dataclass(frozen=True)
class Word:
    player: int
    word: str
    to: Square
    agreed: tuple[str, ...] = ()
    # What it counted as when it was played, so that a later edition of a category cannot change the game.
    categories: frozenset[str] | None = None
    start: Square | None = None  # "from" in a game file; None is the player's own square


@dataclass(frozen=True)
class Heart:
    player: int
    to: Square | None = None


@dataclass(frozen=True)
class Done:
    player: int


@dataclass(frozen=True)
class Resign:
    player: int


Action = Roll | Start | Step | Word | Heart | Done | Resign
