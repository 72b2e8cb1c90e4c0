"""How often a sheet is won, and how long that takes."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver.luck import rolls
from lettergames.core.snake.solver.playout import play_out
from lettergames.core.snake.solver.problems import problems
from lettergames.core.snake.solver.skills import YARDSTICK, Skill
from lettergames.core.snake.solver.strategy import Strategy
from lettergames.core.snake.solver.vocabulary import Vocabulary

Progress = Callable[[float], None]  # is told the share that is done, and cancels by raising
_TURNS_BETWEEN_REPORTS = 300


def no_progress(share: float) -> None:
    pass


@dataclass(frozen=True)
class Measurement:
    games: int
    win_rate: float
    median_turns: int | None  # of the games that were won
    problems: tuple[str, ...] = ()


class Trial:
    """Games on one sheet, to which more can be added."""

    def __init__(self, sheet: Sheet, vocabulary: Vocabulary, skill: Skill, seed: int) -> None:
        self._strategy = Strategy(sheet, vocabulary, skill)
        self._chance = Random(seed)
        self.games = 0
        self.turns = 0
        self.winning_turns: list[int] = []
        self.times_met = [0] * len(sheet.objectives)

    def play_up_to(self, games: int, progress: Progress = no_progress) -> Measurement:
        report_at = self.turns
        while self.games < games:
            if self.turns >= report_at:
                progress(self.games / games)
                report_at = self.turns + _TURNS_BETWEEN_REPORTS
            won, turns, needs = play_out(self._strategy, rolls(self._chance), self._chance)
            self.games += 1
            self.turns += turns
            if won:
                self.winning_turns.append(turns)
            self.times_met = [times + (not need) for times, need in zip(self.times_met, needs, strict=True)]
        wins = sorted(self.winning_turns)
        return Measurement(self.games, len(wins) / self.games, wins[(len(wins) - 1) // 2] if wins else None)


def measure(
    sheet: Sheet,
    vocabulary: Vocabulary,
    games: int = 1000,
    seed: int = 0,
    progress: Progress = no_progress,
    skill: Skill = YARDSTICK,
) -> Measurement:
    trial = Trial(sheet, vocabulary, skill, seed)
    result = trial.play_up_to(games, progress)
    found = () if result.win_rate else problems(sheet, vocabulary, games, trial.times_met)
    progress(1.0)
    return Measurement(games, result.win_rate, result.median_turns, found)
