"""Finished games, and what they add up to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Finish:
    """How one person did."""

    name: str
    won: bool
    score: int = 0
    best_word: str = ""
    best_points: int = 0  # its score in WordSnap, its length in Letter Snake


@dataclass(frozen=True)
class Result:
    key: str  # the same game, finished again after an undo, replaces its result
    game: str
    day: int  # the ordinal of the date; for a daily sheet, the sheet's own
    mode: str
    stage: str
    seats: int
    turns: int
    helped: bool
    people: tuple[Finish, ...]

    @property
    def won(self) -> bool:
        return any(person.won for person in self.people)


@dataclass(frozen=True)
class Career:
    name: str
    played: int
    won: int
    won_unaided: int
    average_score: int
    best_score: int
    best_word: str
    best_points: int


def careers(results: Iterable[Result], game: str) -> list[Career]:
    """Each person's figures, the busiest first. A game of WordSnap alone is played, but not won."""
    games: dict[str, list[tuple[Result, Finish]]] = {}
    for result in results:
        for person in result.people if result.game == game and result.mode != "tutorial" else ():
            games.setdefault(person.name, []).append((result, person))
    return sorted(
        (_career(name, played) for name, played in games.items()), key=lambda career: -career.played
    )


def _career(name: str, played: Sequence[tuple[Result, Finish]]) -> Career:
    wins = [result for result, person in played if person.won]
    scores = [person.score for _, person in played]
    best = max((person for _, person in played), key=lambda person: person.best_points)
    unaided = sum(not result.helped for result in wins)
    average = round(sum(scores) / len(scores))
    return Career(
        name, len(played), len(wins), unaided, average, max(scores), best.best_word, best.best_points
    )


def fewest_turns(results: Iterable[Result], stage: str) -> int | None:
    """The best win of a campaign sheet."""
    return min((result.turns for result in results if result.stage == stage and result.won), default=None)


def streak(results: Iterable[Result], today: int) -> int:
    """Daily sheets won in a row. Today's may still be unplayed."""
    won = {result.day: result.won for result in results if result.mode == "daily"}
    last = day = today if today in won else today - 1
    while won.get(day):
        day -= 1
    return last - day


def record_before(results: Iterable[Result], this: Result) -> int | None:
    """The person's best score in other games that they played alone in the same way."""
    return max(
        (
            result.people[0].score
            for result in results
            if result.key != this.key
            and (result.game, result.mode, result.stage, result.seats)
            == (this.game, this.mode, this.stage, 1)
            and [person.name for person in result.people] == [person.name for person in this.people]
        ),
        default=None,
    )
