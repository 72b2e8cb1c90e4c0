"""Where drawings go: the roomiest places first, never on a letter, and the same every time."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF

_ONLY_ONCE = ("sun", "sleepy-moon", "zoo-sign", "blackboard", "globe", "eiffel-tower", "castle", "bridge")


class Spot(NamedTuple):
    """The middle and the width of a place for a drawing."""

    x: float
    y: float
    size: float


class Figure(NamedTuple):
    """A drawing in its place."""

    name: str
    spot: Spot
    flipped: bool


def figures_for(names: list[str], spots: list[Spot], others: list[Figure]) -> list[Figure]:
    """The first names get the largest spots. A drawing comes again only when all have had a turn."""
    figures = list(others)

    def rank(name: str, spot: Spot) -> tuple[int, float]:
        distances = [math.dist(spot[:2], each.spot[:2]) for each in figures if each.name == name]
        return len(distances), -min(distances, default=0)

    for spot in spots:
        allowed = [name for name in names if name not in _ONLY_ONCE or not rank(name, spot)[0]]
        if allowed:
            name = min(allowed, key=partial(rank, spot=spot))
            figures.append(Figure(name, spot, rank(name, spot)[0] % 2 == 1))
    return figures[len(others) :]


def free_spots(area: QRectF, grid: QRectF, room: Callable[[float, float], float]) -> list[Spot]:
    """Points over a grid and its margins. `room` gives the size of the largest drawing that one can hold."""
    left, top, right, bottom = area.left(), area.top(), area.right(), area.bottom()
    step = 50 if max(grid.width(), grid.height()) <= 1600 else 100
    xs = [*_across(left, grid.left()), *range(50, int(grid.right()), step), *_across(grid.right(), right)]
    ys = [*_across(top, grid.top()), *range(50, int(grid.bottom()), step), *_across(grid.bottom(), bottom)]
    spots = [
        Spot(x, y, min(size, 2 * min(x - left, right - x, y - top, bottom - y) - 8))
        for y in ys
        for x in xs
        if (size := room(x, y)) > 0
    ]
    Random(1).shuffle(spots)
    return spots


def _across(start: float, end: float) -> list[float]:
    """A few positions across a margin, with one in the middle."""
    parts = 2 * min(4, round((end - start) / 130))
    return [start + (end - start) * index / parts for index in range(1, parts)]


def chosen(
    spots: Iterable[Spot], sizes: tuple[float, float], gap: float, most: int, taken: Iterable[Spot] = ()
) -> list[Spot]:
    """Some of the spots, within the sizes, with a gap between any two and clear of those already taken."""
    smallest, largest = sizes
    left = [Spot(x, y, min(size, largest)) for x, y, size in spots if size >= smallest]
    left.sort(key=lambda spot: -(spot.size // 8))
    for other in taken:
        left = _clear_of(other, left, 0)
    result: list[Spot] = []
    # A very small drawing looks lost among large ones.
    while left and len(result) < most and (not result or left[0].size > result[0].size * 0.4):
        result.append(left[0])
        left = _clear_of(left[0], left, gap)
    return result


def _clear_of(other: Spot, spots: list[Spot], gap: float) -> list[Spot]:
    x, y, reach = other.x, other.y, other.size / 2 + gap
    return [s for s in spots if abs(s.x - x) >= (far := reach + s.size / 2) or abs(s.y - y) >= far]
