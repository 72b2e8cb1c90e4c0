"""What the others have done while a player waited."""

from collections.abc import Iterator

from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.core.snake.actions import Start
from lettergames.core.snake.state import SnakeState
from lettergames.core.terms import counted_things
from lettergames.core.wording import counted, listed
from lettergames.models.events import Event
from lettergames.models.game import AnyModel
from lettergames.models.snake.events import GaveUp, HeartSpent, Moved, ObjectiveMet, WordInked
from lettergames.models.wordsnap.events import Passed, TilesExchanged, TilesPlayed
from lettergames.models.wordsnap.wording import words_played

_MOST_SEATS = 5


def recap_for(model: AnyModel, seat: int) -> list[tuple[Profile, str]]:
    """A player and a sentence for each of the latest other turns, in order. The whole room may read them."""
    states = model.history.states
    actions = model.history.actions
    is_open = model.logic.nothing_is_private(model)
    deeds: dict[int, list[str]] = {}
    earlier_turns: set[int] = set()
    # A computer's word is no secret once every person has played that roll.
    is_played = set(model.people).isdisjoint(model.waiting_for)
    for index, actor in _moves_since(model, seat):
        if actor not in deeds and len(deeds) == _MOST_SEATS:
            break
        if actor is None:  # a roll of the die
            earlier_turns.update(deeds)
            is_played = True
        elif actor not in earlier_turns:
            events = model.logic.events(states[index], actions[index], states[index + 1])
            is_shown = is_open or (is_played and actor not in model.people)
            told = [
                text for event in events for text in (_deed(event, is_open=is_shown), _haul(event)) if text
            ]
            if isinstance(actions[index], Start):
                told = [tr("picked a letter to start on")]
            if told:
                deeds[actor] = told + deeds.get(actor, [])
    return [
        (
            model.profiles[other],
            tr("{name} {deeds}.", name=model.state.names[other], deeds=listed(dict.fromkeys(told))),
        )
        for other, told in reversed(deeds.items())
    ]


def _moves_since(model: AnyModel, seat: int) -> Iterator[tuple[int, int | None]]:
    """The index and actor of each action since the seat's own, the latest first.

    Letter Snake's computers play a roll before the people do, so their moves on that roll are included.
    """
    history, is_before_own = model.history, False
    for index in reversed(range(len(history.actions))):
        actor = model.logic.actor(history.states[index], history.actions[index])
        is_before_own |= actor == seat
        if is_before_own and (actor is None or not isinstance(model.state, SnakeState)):
            return
        if not (is_before_own and actor in model.people):
            yield index, actor


def _haul(event: Event) -> str:
    """What was collected is no secret, since the scoreboard counts it."""
    found = [thing for _, thing in event.things] if isinstance(event, WordInked | Moved) else []
    things = [counted_things(found.count(thing), thing) for thing in dict.fromkeys(found)]
    return tr("got {things}", things=listed(things)) if things else ""


def _deed(event: Event, *, is_open: bool) -> str:
    match event:
        case TilesPlayed(score=score):
            points = counted(score.total, "point", "points")
            return tr("played {word} for {points}", word=words_played(score), points=points)
        case TilesExchanged(count=count):
            return tr("swapped {tiles}", tiles=counted(count, "tile", "tiles"))
        case Passed():
            return tr("passed")
        case WordInked(written=word):  # the scoreboard shows everyone's number of words
            return tr("inked {word}", word=word) if is_open else tr("inked a word")
        case Moved():
            return tr("took a step")
        case HeartSpent():
            return tr("spent a heart")
        case ObjectiveMet():
            return tr("finished a goal")
        case GaveUp(out=out):
            return tr("is out") if out else tr("skipped the roll")
    return ""
