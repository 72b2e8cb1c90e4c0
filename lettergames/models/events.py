"""What can happen in either game. Each game adds its own events."""

from dataclasses import dataclass

from lettergames.models.standings import Standing


@dataclass(frozen=True)
class Event:
    """Something that has just happened in a game."""


@dataclass(frozen=True)
class SeatEvent(Event):
    """Something that one seat did, or that happened to it."""

    seat: int


@dataclass(frozen=True)
class PrivateEvent(SeatEvent):
    """An event that reveals a seat's tiles or sheet, so it must not be shown to other seats."""


@dataclass(frozen=True)
class Rewound(Event):
    """Undo, redo or a corrected roll has changed the position. Nothing is to be animated."""


@dataclass(frozen=True)
class GameEnded(Event):
    """The game is over."""

    standings: tuple[Standing, ...]
