"""How often a sheet is won, and how long that takes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from lettergames.core.progress import Progress, no_progress
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver.batches import Runner, one_by_one
from lettergames.core.snake.solver.luck import rolls
from lettergames.core.snake.solver.playout import Outcome, play_out
from lettergames.core.snake.solver.problems import problems
from lettergames.core.snake.solver.skills import YARDSTICK, Skill
from lettergames.core.snake.solver.strategy import Strategy
from lettergames.core.snake.solver.vocabulary import Vocabulary

_TURNS_BETWEEN_REPORTS = 300
_USUAL_GAMES = 1000
_GAMES_TO_A_BATCH = 25
_BATCHES_TO_A_SEED = 1 << 20


@dataclass(frozen=True)
class Measurement:
    """The result of many solo games on one sheet."""

    games: int
    win_rate: float
    median_turns: int | None  # of the games that were won
    problems: tuple[str, ...] = ()


class Trial:
    """Games on one sheet, to which more can be added."""

    def __init__(self, strategy: Strategy, seed: int) -> None:
        self._strategy, self._chance = strategy, Random(seed)
        self.outcomes: list[Outcome] = []
        self.turns = 0

    def play_up_to(self, games: int, progress: Progress = no_progress) -> Measurement:
        report_at = self.turns
        while len(self.outcomes) < games:
            if self.turns >= report_at:
                progress(len(self.outcomes) / games)
                report_at = self.turns + _TURNS_BETWEEN_REPORTS
            self.outcomes.append(play_out(self._strategy, rolls(self._chance), self._chance))
            self.turns += self.outcomes[-1].turns
        return _summary(self.outcomes)


class SoloGames:
    """Games by one player on one sheet. It keeps its strategy, which gets quicker as it is used."""

    def __init__(self, sheet: Sheet, skill: Skill) -> None:
        self.sheet, self._skill = sheet, skill
        self._strategy: Strategy | None = None

    def __reduce__(self) -> tuple[object, ...]:
        """Another process builds its own strategy."""
        return SoloGames, (self.sheet, self._skill)

    def trial(self, vocabulary: Vocabulary, seed: int) -> Trial:
        self._strategy = self._strategy or Strategy(self.sheet, vocabulary, self._skill)
        return Trial(self._strategy, seed)

    def expect_measure(self, run: Runner) -> None:
        run.expect(self._play, _batches(_USUAL_GAMES, 0))

    def measure(
        self,
        vocabulary: Vocabulary,
        progress: Progress,
        run: Runner,
        games: int = _USUAL_GAMES,
        seed: int = 0,
    ) -> Measurement:
        played = run(self._play, _batches(games, seed), vocabulary, progress)
        outcomes = [outcome for batch in played for outcome in batch]
        result = _summary(outcomes)
        if not result.win_rate:
            times_met = [needs.count(0) for needs in zip(*(each.needs for each in outcomes), strict=True)]
            result = replace(result, problems=problems(self.sheet, vocabulary, games, times_met))
        progress(1.0)
        return result

    def _play(self, batch: tuple[int, int], vocabulary: Vocabulary, progress: Progress) -> list[Outcome]:
        seed, games = batch
        trial = self.trial(vocabulary, seed)
        trial.play_up_to(games, progress)
        return trial.outcomes


def measure(
    sheet: Sheet,
    vocabulary: Vocabulary,
    games: int = _USUAL_GAMES,
    seed: int = 0,
    progress: Progress = no_progress,
    skill: Skill = YARDSTICK,
    run: Runner = one_by_one,
) -> Measurement:
    return SoloGames(sheet, skill).measure(vocabulary, progress, run, games, seed)


def _batches(games: int, seed: int) -> list[tuple[int, int]]:
    """The seed and size of each. With rolls of its own, a batch plays the same in any process."""
    return [
        (seed * _BATCHES_TO_A_SEED + number, min(_GAMES_TO_A_BATCH, games - first))
        for number, first in enumerate(range(0, games, _GAMES_TO_A_BATCH))
    ]


def _summary(outcomes: Sequence[Outcome]) -> Measurement:
    wins = sorted(outcome.turns for outcome in outcomes if outcome.won)
    return Measurement(len(outcomes), len(wins) / len(outcomes), wins[(len(wins) - 1) // 2] if wins else None)
