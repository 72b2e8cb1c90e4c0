"""How a game ended, in the words that the players are shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.profiles import Profile
from lettergames.core.records import Result, record_before
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import counted, signed
from lettergames.models.game import AnyModel
from lettergames.models.snake.objective_text import progress_text
from lettergames.models.standings import Standing


@dataclass(frozen=True)
class Placing:
    """One player's line in the final standings."""

    player: Profile
    place: int  # from 1; players who did equally well share it
    winner: bool
    score: str
    best_moment: str


def placings(model: AnyModel) -> list[Placing]:
    """The best first."""
    ranked = sorted(model.standings, key=_merit, reverse=True)
    merits = [_merit(standing) for standing in ranked]
    return [_placing(model, each, merits.index(_merit(each)) + 1) for each in ranked]


def deserves_celebration(model: AnyModel) -> bool:
    """A person has won, or has scored in a real game for one that is played for points."""
    first, *others = model.standings
    scored_alone = (
        not others and not first.progress and first.score > 0 and model.options.mode != Mode.TUTORIAL
    )
    return scored_alone or any(each.winner and not each.level for each in model.standings)


def record_note(result: Result, results: Sequence[Result]) -> str:
    """How a lone player's score compares with their record."""
    record, score = record_before(results, result), result.people[0].score
    if not result.sets_records:
        note = tr("You had a little help, so this one was for practice. Play without help to set a record.")
        return note if record is None else f"{note} {tr('Your record is {points}.', points=signed(record))}"
    if record is None:
        return tr("That is your first score at this, and the one to beat.")
    if score > record:
        return tr("A new record! The old one was {points}.", points=signed(record))
    return tr("Your record is {points}.", points=signed(record))


def third_star_note() -> str:
    """For a win that had help."""
    return tr("You had a little help, and that is fine. Win without it to earn the third star.")


def _merit(standing: Standing) -> tuple[int, ...]:
    return (1,) if standing.winner else (0, sum(standing.progress), standing.score)


def _placing(model: AnyModel, standing: Standing, place: int) -> Placing:
    result, counts_words = model.logic.player_result(model.state, standing.seat), bool(standing.progress)
    best = (
        tr("Longest word: {word}", word=result.best_word)
        if counts_words
        else tr("Best play: {word} for {points}", word=result.best_word, points=result.best_points)
    )
    score = counted(standing.score, "word", "words") if counts_words else signed(standing.score)
    if isinstance(state := model.state, SnakeState) and len(state.players) > 1:  # the goals decide the places
        score = progress_text(state.sheet, state.players[standing.seat])
    return Placing(standing.profile, place, standing.winner, score, best if result.best_word else "")
