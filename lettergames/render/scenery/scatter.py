"""Where drawings go: the roomiest places first, never on a letter, and the same every time."""

import math
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF


class Spot(NamedTuple):
    """The middle and the width of a place for a drawing."""

    x: float
    y: float
    size: float


def free_spots(area: QRectF, step: float, room: Callable[[float, float], float]) -> list[Spot]:
    """Points all over the area. `room` gives the size of the largest drawing that one can hold."""
    left, top, right, bottom = area.left(), area.top(), area.right(), area.bottom()
    spots = [
        Spot(x, y, min(room(x, y), 2 * min(x - left, right - x, y - top, bottom - y) - 8))
        for y in _steps(top, bottom, step)
        for x in _steps(left, right, step)
    ]
    spots = [spot for spot in spots if spot.size > 0]
    Random(1).shuffle(spots)
    return spots


def _steps(start: float, end: float, step: float) -> list[float]:
    return [index * step for index in range(math.ceil(start / step), math.floor(end / step) + 1)]


def chosen(
    spots: Iterable[Spot], sizes: tuple[float, float], gap: float, most: int, taken: Iterable[Spot] = ()
) -> list[Spot]:
    """Some of the spots, within the sizes, with a gap between any two and clear of those already taken."""
    smallest, largest = sizes
    left = [spot._replace(size=min(spot.size, largest)) for spot in spots if spot.size >= smallest]
    left.sort(key=lambda spot: -(spot.size // 8))
    for other in taken:
        left = _clear_of(other, left, 0)
    result: list[Spot] = []
    while left and len(result) < most:
        result.append(left[0])
        left = _clear_of(left[0], left, gap)
    return result


def _clear_of(other: Spot, spots: list[Spot], gap: float) -> list[Spot]:
    x, y, reach = other.x, other.y, other.size / 2 + gap
    return [s for s in spots if abs(s.x - x) >= (far := reach + s.size / 2) or abs(s.y - y) >= far]
