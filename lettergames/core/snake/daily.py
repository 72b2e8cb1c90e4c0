"""The sheet of the day, and the rolls that everyone plays it with."""

from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import median_high

from lettergames.core.progress import Progress, no_progress
from lettergames.core.snake.generator import Generated, Request, generate
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver import YARDSTICK, Vocabulary
from lettergames.core.snake.solver.batches import Runner, one_by_one
from lettergames.core.snake.solver.luck import rolls
from lettergames.core.snake.solver.playout import play_out
from lettergames.core.snake.solver.strategy import Strategy

_WEEK = ("easy", "easy", "medium", "easy", "medium", "medium", "easy")  # from Monday
_ROLLS = 1_000
_SERIES_A_DAY = 100
_TRIES = 8  # each from a start of its own
_WINS_NEEDED = 7
_SHORTEST_WIN = 10


@dataclass(frozen=True)
class Daily:
    """A day's sheet and its rolls."""

    generated: Generated
    rolls: tuple[int, ...]
    par: int  # the median of the turns that the yardstick takes to win with these rolls

    @property
    def sheet(self) -> Sheet:
        return self.generated.sheet


def daily(
    day_number: int, vocabulary: Vocabulary, progress: Progress = no_progress, run: Runner = one_by_one
) -> Daily:
    """The day's sheet, with the first series of rolls that the yardstick wins from nearly any good start."""
    generated = generate(daily_request(day_number), vocabulary, progress, run)
    strategy = Strategy(generated.sheet, vocabulary, YARDSTICK)
    best: tuple[int, list[int], int] = (-1, [], 0)
    for series in range(_SERIES_A_DAY):
        faces = daily_rolls(day_number, _ROLLS, series)
        games = [play_out(strategy, faces, Random(start)) for start in range(_TRIES)]
        wins = sum(game.won and game.turns >= _SHORTEST_WIN for game in games)
        if wins > best[0]:
            best = wins, faces, median_high([game.turns for game in games if game.won] or [0])
        if wins >= _WINS_NEEDED:
            break
        progress(1.0)
    return Daily(generated, tuple(best[1]), best[2])


def daily_request(day_number: int) -> Request:
    """`day_number` is the date's ordinal, in which day 1 is a Monday."""
    return Request(_WEEK[(day_number - 1) % len(_WEEK)], seed=day_number)


def daily_rolls(day_number: int, count: int, series: int = 0) -> list[int]:
    """One of the day's series of rolls. `daily` chooses the one to play."""
    return list(islice(rolls(Random(day_number * _SERIES_A_DAY + series)), count))
