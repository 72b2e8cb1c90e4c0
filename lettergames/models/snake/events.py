"""What can happen in Letter Snake."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from lettergames.core.snake.actions import Action, Done, Heart, Resign, Roll, Start, Step, Word
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.models.events import Event, PrivateEvent, SeatEvent

Things = tuple[tuple[Square, str], ...]  # each thing that was collected, and where it lay


@dataclass(frozen=True)
class Rolled(Event):
    """The die has opened a new round."""

    face: int


@dataclass(frozen=True)
class Moved(PrivateEvent):
    """A player has started on a square, or stepped to one."""

    to: Square
    things: Things = ()


@dataclass(frozen=True)
class WordInked(PrivateEvent):
    """A player has inked a word."""

    word: str
    squares: tuple[Square, ...]
    things: Things
    crossings: int  # squares after the first that were inked already
    written: str = field(default="", compare=False)  # in capitals, with any accents


@dataclass(frozen=True)
class HeartSpent(SeatEvent):
    """A player has spent a heart. A step that it bought follows as `Moved`."""


@dataclass(frozen=True)
class ObjectiveMet(SeatEvent):
    """A player has completed the sheet's objective with this index."""

    index: int


@dataclass(frozen=True)
class TurnEnded(SeatEvent):
    """A player has finished with this roll."""


@dataclass(frozen=True)
class GaveUp(SeatEvent):
    """A player could not play the roll, and is out or misses the turn."""

    out: bool


def events_of(before: SnakeState, action: Action, after: SnakeState) -> Iterator[Event]:
    if isinstance(action, Roll):
        yield Rolled(action.face)
        return
    seat, sheet = action.player, after.sheet
    was, now = before.players[seat], after.players[seat]
    if isinstance(action, Done):
        yield TurnEnded(seat)
        return
    things = tuple((at, sheet.things[at]) for at in now.ink if at in sheet.things and at not in was.ink)
    match action:
        case Word():
            squares = now.words[-1].squares
            crossings, written = sum(at in was.ink for at in squares[1:]), sheet.spellings.get(action.word)
            yield WordInked(seat, action.word, squares, things, crossings, written or action.word)
        case Start() | Step():
            yield Moved(seat, now.at, things)
        case Heart():
            yield HeartSpent(seat)
            if action.to is not None:
                yield Moved(seat, now.at, things)
        case Resign():
            yield GaveUp(seat, now.out)
    for index, objective in enumerate(sheet.objectives):
        if objective.met(now) and not objective.met(was):
            yield ObjectiveMet(seat, index)
