"""Where drawings go: the roomiest places first, never on a letter, and the same every time."""

import math
from collections.abc import Callable, Iterable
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
    figures: list[Figure] = []

    def rank(name: str, spot: Spot) -> tuple[int, int, float]:
        here, elsewhere = ([each.spot for each in part if each.name == name] for part in (figures, others))
        nearest = min((math.dist(spot[:2], each[:2]) for each in here + elsewhere), default=0)
        return len(here), min(len(elsewhere), 1), -nearest

    for spot in spots:
        ranks = {name: rank(name, spot) for name in names}
        if allowed := [name for name in names if name not in _ONLY_ONCE or not any(ranks[name])]:
            name = min(allowed, key=ranks.__getitem__)
            figures.append(Figure(name, spot, ranks[name][0] % 2 == 1))
    return figures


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
    # Shuffled by position, so that a new wall in the designer moves few of the drawings.
    return sorted(spots, key=lambda spot: jumble(spot.x, spot.y))


def jumble(x: float, y: float) -> float:
    """From 0 to 1. It looks random, but is the same for the same place."""
    return math.sin(x * 12.99 + y * 78.23) * 4375.85 % 1


def _across(start: float, end: float) -> list[float]:
    """A few positions across a margin, with one in the middle."""
    parts = 2 * min(4, round((end - start) / 130))
    return [start + (end - start) * index / parts for index in range(1, parts)]


def chosen(
    spots: Iterable[Spot], sizes: tuple[float, float], gap: float, most: int, taken: Iterable[Spot] = ()
) -> list[Spot]:
    """Some of the spots, within the sizes, with a gap between any two and clear of those already taken."""
    smallest, largest = sizes
    candidates = [Spot(x, y, min(size, largest)) for x, y, size in spots if size >= smallest]
    candidates.sort(key=lambda spot: -(spot.size // 8))
    result: list[Spot] = []
    in_the_way = [(x, y, size / 2) for x, y, size in taken]
    for x, y, size in candidates:
        # A very small drawing looks lost among large ones.
        if len(result) >= most or (result and size < result[0].size * 0.4):
            break
        for other_x, other_y, reach in in_the_way:
            if -(far := reach + size / 2) < x - other_x < far and -far < y - other_y < far:
                break
        else:
            result.append(Spot(x, y, size))
            in_the_way.append((x, y, size / 2 + gap))
    return result
