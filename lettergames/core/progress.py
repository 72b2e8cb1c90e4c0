"""How slow work reports its progress."""

from collections.abc import Callable

Progress = Callable[[float], None]  # is told the share that is done, and cancels by raising


def no_progress(share: float) -> None:
    pass


def part_of(progress: Progress, index: int, count: int) -> Progress:
    """The progress of one of several equal parts."""
    return between(progress, index / count, (index + 1) / count)


def between(progress: Progress, first: float, last: float) -> Progress:
    """The progress of a part that takes the whole from `first` to `last`."""
    return lambda share: progress(min(last, first + (last - first) * share))
