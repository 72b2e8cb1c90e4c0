"""Running a batch of the solver's work."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from lettergames.core.progress import Progress, part_of
from lettergames.core.snake.solver.vocabulary import Vocabulary

T = TypeVar("T")
R = TypeVar("R")
Task = Callable[[T, Vocabulary, Progress], R]


class Runner:
    """Runs a task on each item in turn. A subclass may share the items among processes."""

    def __call__(
        self, task: Task[T, R], items: Sequence[T], vocabulary: Vocabulary, progress: Progress
    ) -> list[R]:
        return [task(item, vocabulary, part_of(progress, n, len(items))) for n, item in enumerate(items)]

    def expect(self, task: Task[T, R], items: Sequence[T]) -> None:
        """Say what the next call will probably be, so that idle processes can start on it."""


one_by_one = Runner()
