"""What can happen in WordSnap."""

from collections.abc import Iterator
from dataclasses import dataclass

from lettergames.core.wordsnap.actions import Action, Exchange, Pass, Play, TimeUp
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.state import SnapState
from lettergames.models.events import Event, PrivateEvent, SeatEvent


@dataclass(frozen=True)
class TilesPlayed(SeatEvent):
    """A player has made a play. Its score lists the words."""

    score: Score
    places: tuple[Place, ...]  # of the new tiles


@dataclass(frozen=True)
class TilesDrawn(PrivateEvent):
    """A player has taken new tiles from the bag."""

    marks: str


@dataclass(frozen=True)
class TilesExchanged(SeatEvent):
    """A player has given up this many tiles for new ones."""

    count: int


@dataclass(frozen=True)
class Passed(SeatEvent):
    """A player has passed."""


@dataclass(frozen=True)
class TimeRanOut(Event):
    """The one clock of a speed game has ended it."""


def events_of(before: SnapState, action: Action, after: SnapState) -> Iterator[Event]:
    seat, drawn = before.seat, ""
    match action:
        case Play() if score := after.turns[-1].score:
            yield TilesPlayed(seat, score, after.turns[-1].laid)
            drawn = before.bag[: len(before.bag) - len(after.bag)]
        case Exchange():
            yield TilesExchanged(seat, len(action.tiles))
            drawn = before.bag[: len(action.tiles)]
        case Pass():
            yield Passed(seat)
        case TimeUp():
            yield TimeRanOut()
    if drawn:
        yield TilesDrawn(seat, drawn)
