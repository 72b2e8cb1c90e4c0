"""How slow work reports its progress, and how a batch of it is run."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from lettergames.core.snake.solver.vocabulary import Vocabulary

T = TypeVar("T")
R = TypeVar("R")
Progress = Callable[[float], None]  # is told the share that is done, and cancels by raising
Task = Callable[[T, Vocabulary, Progress], R]


class Runner(Protocol):
    """Runs a task on each item and gives the results in order. It may use other processes to do so."""

    def __call__(
        self, task: Task[T, R], items: Sequence[T], vocabulary: Vocabulary, progress: Progress
    ) -> list[R]: ...


def no_progress(share: float) -> None:
    pass


def part_of(progress: Progress, index: int, count: int) -> Progress:
    """The progress of one of several equal parts."""
    return between(progress, index / count, (index + 1) / count)


def between(progress: Progress, first: float, last: float) -> Progress:
    """The progress of a part that takes the whole from `first` to `last`."""
    return lambda share: progress(min(last, first + (last - first) * share))


def one_by_one(task: Task[T, R], items: Sequence[T], vocabulary: Vocabulary, progress: Progress) -> list[R]:
    return [task(item, vocabulary, part_of(progress, index, len(items))) for index, item in enumerate(items)]
