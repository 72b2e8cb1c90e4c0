"""Finished games, and what they add up to."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from lettergames.core.game_id import GameId
from lettergames.core.modes import Mode


@dataclass(frozen=True)
class PlayerResult:
    """How one player did."""

    name: str
    won: bool
    score: int = 0
    best_word: str = ""
    best_points: int = 0  # its score in WordSnap, its length in Letter Snake


class GameKind(NamedTuple):
    """Games that can fairly be compared."""

    mode: Mode
    alone: bool
    variant: str  # such as the length of a Speed game


@dataclass(frozen=True)
class Result:
    """One finished game."""

    key: str  # the name of the game's file
    game: str
    day: int  # the ordinal of the date; for a daily sheet, the sheet's own
    mode: Mode
    stage: str
    seats: int
    turns: int
    helped: bool
    people: tuple[PlayerResult, ...]
    computers: tuple[PlayerResult, ...] = ()
    help_counts: bool = True  # false in the first release's results, so they keep their stars

    @property
    def won(self) -> bool:
        return any(person.won for person in self.people)

    @property
    def sets_records(self) -> bool:
        """Whether the game can set a record, or earn a third star."""
        return not (self.helped and self.help_counts)

    @property
    def kind(self) -> GameKind:
        has_many_stages = self.mode in (Mode.CAMPAIGN, Mode.DAILY)
        return GameKind(self.mode, self.seats == 1, "" if has_many_stages else self.stage)

    def renamed(self, new_names: Mapping[str, str]) -> Self:
        people = tuple(replace(each, name=new_names.get(each.name, each.name)) for each in self.people)
        return replace(self, people=people)


class Career(NamedTuple):
    """One player's figures in one kind of game. The bests leave out games with help."""

    kind: GameKind
    played: int
    won: int
    average_score: int
    best_score: int | None
    best_word: str
    best_points: int


class Rivalry(NamedTuple):
    """How often a player has beaten somebody, and been beaten by them."""

    name: str
    is_computer: bool
    wins: int
    losses: int


def with_result(results: Sequence[Result], new: Result) -> list[Result]:
    """A game finished again after an undo replaces its result, unless that would cost a lone player."""
    old = next((result for result in results if result.key == new.key), None)
    if old and old.seats == 1 and old.sets_records and new.helped and (old.won or not new.won):
        return list(results)
    return [*(result for result in results if result is not old), new]


def results_of(results: Iterable[Result], name: str) -> list[Result]:
    """The games that one person played, each with nobody else in `people`."""
    return [
        replace(result, people=(person,))
        for result in results
        for person in result.people
        if person.name == name
    ]


def careers(own: Iterable[Result], game: str) -> list[Career]:
    """From one person's `results_of`, without the tutorial. The kind that they play most comes first."""
    kinds: dict[GameKind, list[Result]] = {}
    for result in own:
        if result.game == game and result.mode != Mode.TUTORIAL:
            kinds.setdefault(result.kind, []).append(result)
    return sorted((_career(kind, played) for kind, played in kinds.items()), key=lambda each: -each.played)


def _career(kind: GameKind, played: Sequence[Result]) -> Career:
    unaided = [result.people[0] for result in played if result.sets_records]
    best = max(unaided, key=lambda player: player.best_points, default=PlayerResult("", False))
    return Career(
        kind,
        len(played),
        sum(result.won for result in played),
        round(sum(result.people[0].score for result in played) / len(played)),
        max((player.score for player in unaided), default=None),
        best.best_word,
        best.best_points,
    )


def rivalries(results: Iterable[Result], name: str, game: str) -> list[Rivalry]:
    """A winner beats the rest, and in WordSnap any score beats a lower one. Frequent rivals come first."""

    def rank(player: PlayerResult) -> tuple[bool, int]:
        return player.won, player.score if game == GameId.WORDSNAP else 0

    wins, losses = Counter[tuple[str, bool]](), Counter[tuple[str, bool]]()
    for result in results:
        own = next((person for person in result.people if person.name == name), None)
        if own and result.game == game:
            for is_computer, others in ((False, result.people), (True, result.computers)):
                for other in others:
                    if rank(other) != rank(own):
                        (wins if rank(own) > rank(other) else losses)[other.name, is_computer] += 1
    return [Rivalry(*rival, wins[rival], losses[rival]) for rival, _ in (wins + losses).most_common()]


def fewest_turns(own: Iterable[Result], stage: str) -> int | None:
    """The best win of a campaign sheet, with or without help."""
    return min((result.turns for result in own if result.stage == stage and result.won), default=None)


def streak(own: Iterable[Result], today: int, game: str = GameId.SNAKE) -> int:
    """Days in a row on which the daily game was won at any try. Today's may still be won.

    In WordSnap any word will do, since a child would seldom find the best play that wins the puzzle.
    """
    done = {
        result.day
        for result in own
        if (result.game, result.mode) == (game, Mode.DAILY)
        and (result.won or (game == GameId.WORDSNAP and result.people[0].best_word))
    }
    last = day = today if today in done else today - 1
    while day in done:
        day -= 1
    return last - day


def record_before(results: Iterable[Result], this: Result) -> int | None:
    """The person's best score without help, in other games that they played alone in the same way."""
    return max(
        (
            result.people[0].score
            for result in results_of(results, this.people[0].name)
            if result.key != this.key
            and result.sets_records
            and (result.game, result.stage, result.kind) == (this.game, this.stage, this.kind)
        ),
        default=None,
    )
