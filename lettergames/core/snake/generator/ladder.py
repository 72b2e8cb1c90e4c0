"""Choosing by win rate from a ladder: a list of versions of one sheet, each of which is a rung."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def nearest_rung(ladder: Sequence[T], aim: float, win_rate: Callable[[T], float]) -> T:
    """A binary search of versions that run from the hardest to the easiest."""
    misses: dict[int, float] = {}
    low, high = 0, len(ladder) - 1
    while low <= high:
        middle = (low + high) // 2
        miss = misses[middle] = win_rate(ladder[middle]) - aim
        low, high = (low, middle - 1) if miss > 0 else (middle + 1, high)
    return ladder[min(misses, key=lambda rung: abs(misses[rung]))]
