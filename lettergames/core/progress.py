"""How slow work reports its progress."""

from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

Progress = Callable[[float], None]  # is told the share that is done, and cancels by raising
T = TypeVar("T")
Stepwise = Generator[float, None, T]  # yields the share that is done, and returns what it makes
_ITEMS_A_STEP = 20


def no_progress(share: float) -> None:
    pass


def part_of(progress: Progress, index: int, count: int) -> Progress:
    """The progress of one of several equal parts."""
    return between(progress, index / count, (index + 1) / count)


def between(progress: Progress, first: float, last: float) -> Progress:
    """The progress of a part that takes the whole from `first` to `last`."""
    return lambda share: progress(min(last, first + (last - first) * share))


def finished(steps: Stepwise[T]) -> T:
    """What the steps make, when they are all taken at once."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        made: T = end.value
        return made


def gathering(items: Iterable[T], count: int, first: float, last: float) -> Stepwise[list[T]]:
    """Takes `count` items that are slow to come, a few at each step, from one share to the other."""
    gathered = []
    for item in items:
        gathered.append(item)
        if len(gathered) % _ITEMS_A_STEP == 0:
            yield first + (last - first) * len(gathered) / count
    return gathered
