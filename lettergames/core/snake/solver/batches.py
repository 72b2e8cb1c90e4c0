"""How slow work reports its progress, and how a batch of it is run."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from lettergames.core.snake.solver.vocabulary import Vocabulary

T = TypeVar("T")
R = TypeVar("R")
Progress = Callable[[float], None]  # is told the share that is done, and cancels by raising
Task = Callable[[T, Vocabulary, Progress], R]


def no_progress(share: float) -> None:
    pass


def part_of(progress: Progress, index: int, count: int) -> Progress:
    """The progress of one of several equal parts."""
    return between(progress, index / count, (index + 1) / count)


def between(progress: Progress, first: float, last: float) -> Progress:
    """The progress of a part that takes the whole from `first` to `last`."""
    return lambda share: progress(min(last, first + (last - first) * share))


class Runner:
    """Runs a task on each item in turn. A subclass may share the items among processes."""

    def __call__(
        self, task: Task[T, R], items: Sequence[T], vocabulary: Vocabulary, progress: Progress
    ) -> list[R]:
        return [task(item, vocabulary, part_of(progress, n, len(items))) for n, item in enumerate(items)]

    def expect(self, task: Task[T, R], items: Sequence[T]) -> None:
        """Say what the next call will probably be, so that idle processes can start on it."""


one_by_one = Runner()
