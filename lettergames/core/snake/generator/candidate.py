"""A sheet in the making: its letters are settled, but not how much it asks or how many hearts it has."""

from dataclasses import dataclass, replace
from typing import Self

from lettergames.core.snake.objectives import AnyWords, Collect, Objective, Visit
from lettergames.core.snake.sheet import HouseRules, Sheet
from lettergames.core.snake.squares import Square
from lettergames.core.snake.things import HEART


@dataclass(frozen=True)
class AdjustableObjective:
    """An objective whose count may be anything in a range."""

    objective: Objective  # with its usual count
    counts: range
    squares: tuple[Square, ...] = ()  # for things or visits, of which the first `count` are used

    def asking(self, count: int) -> Objective:
        if isinstance(self.objective, Visit):
            return Visit(count, tuple(sorted(self.squares[:count])))
        return replace(self.objective, count=count)


@dataclass(frozen=True)
class Candidate:
    """A lettered sheet whose counts and hearts can still be adjusted."""

    title: str
    scene: str
    rows: tuple[str, ...]
    house_rules: HouseRules
    tasks: tuple[AdjustableObjective, ...]
    counts: tuple[int, ...]
    heart_squares: tuple[Square, ...]
    hearts: int
    any_words: int = 0  # an objective that makes a game longer at little risk

    def sheet(self) -> Sheet:
        things = dict.fromkeys(self.heart_squares[: self.hearts], HEART)
        objectives = []
        for task, count in zip(self.tasks, self.counts, strict=True):
            objectives.append(task.asking(count))
            if isinstance(task.objective, Collect):
                things |= dict.fromkeys(task.squares[:count], task.objective.thing)
        if self.any_words:
            objectives.append(AnyWords(self.any_words))
        return Sheet(self.title, self.rows, things, tuple(objectives), self.house_rules, scene=self.scene)

    def with_hearts(self, change: int) -> Self:
        """With this many more or fewer hearts, but always at least one."""
        return replace(self, hearts=max(1, min(len(self.heart_squares), self.hearts + change)))

    def with_counts(self, change: int) -> Self:
        """Raise or lower the counts by this much in all, keeping the objectives in proportion."""
        counts, step = list(self.counts), 1 if change > 0 else -1
        for _ in range(abs(change)):
            movable = [n for n, task in enumerate(self.tasks) if counts[n] + step in task.counts]
            if movable:
                counts[min(movable, key=lambda n: step * self._share(n, counts[n] + step / 2))] += step
        return replace(self, counts=tuple(counts))

    def lengthened_to(self, turns: int) -> Self:
        """Ask for as many words as take about this long, or for one more than now."""
        return replace(self, any_words=max(self.any_words + 1, turns * 5 // 8))

    def _share(self, number: int, count: float) -> float:
        return count / self.tasks[number].objective.count
