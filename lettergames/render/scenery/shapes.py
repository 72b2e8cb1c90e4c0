"""Neighbouring squares merged into shapes with soft edges."""

import cmath
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainterPath

from lettergames.core.snake.sheet import WALL, Layout

CELL = 100
Cell = tuple[int, int]  # a square's column and row, or its top left corner
Walls = tuple[tuple[bool, ...], ...]
Corner = tuple[float, float]
Loop = tuple[Corner, ...]


@dataclass(frozen=True)
class Shapes:
    """What a pattern of walls looks like."""

    open: frozenset[Cell]
    enclosed: frozenset[Cell]  # walls that do not reach the margin
    coast: QPainterPath  # round everything but the walls that reach the margin
    shore: tuple[Loop, ...]  # the same, but with slopes and curves in place of steps if the scene is smooth
    patches: tuple[Loop, ...]  # round the enclosed walls


def walls_of(sheet: Layout) -> Walls:
    return _walls(sheet.rows)


@lru_cache(maxsize=8)
def _walls(rows: tuple[str, ...]) -> Walls:
    return tuple(tuple(mark == WALL for mark in row) for row in rows)


@lru_cache(maxsize=32)
def shapes_of(walls: Walls, smooth: bool) -> Shapes:
    cells = {(x, y): is_wall for y, row in enumerate(walls) for x, is_wall in enumerate(row)}
    open_cells = frozenset(cell for cell, is_wall in cells.items() if not is_wall)
    enclosed = cells.keys() - open_cells

    def is_thin(x: int, y: int) -> bool:
        return {(x - 1, y), (x + 1, y)} <= open_cells or {(x, y - 1), (x, y + 1)} <= open_cells

    reached = [cell for cell in enclosed if any(near not in cells for near in _neighbours(cell))]
    while reached:
        # A thin wall that runs in from the margin is a notch in a smooth shape, and otherwise a patch.
        if (cell := reached.pop()) in enclosed and (smooth or not is_thin(*cell)):
            enclosed.remove(cell)
            reached += _neighbours(cell)
    coast = tuple(_loops(open_cells | enclosed))
    shore = tuple(_curved(_sloped(loop)) for loop in coast) if smooth else coast
    return Shapes(open_cells, frozenset(enclosed), rounded(coast, 16), shore, tuple(_loops(enclosed)))


def _neighbours(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]


def _loops(cells: Collection[Cell]) -> Iterator[Loop]:
    """The corners of each outline, with the squares on the right of the way round."""
    edges: set[tuple[Cell, Cell]] = set()  # where each starts, and its direction
    for x, y in cells:
        sides = (
            ((x, y - 1), (x, y), (1, 0)),
            ((x + 1, y), (x + 1, y), (0, 1)),
            ((x, y + 1), (x + 1, y + 1), (-1, 0)),
            ((x - 1, y), (x, y + 1), (0, -1)),
        )
        edges.update((start, way) for beyond, start, way in sides if beyond not in cells)
    left = set(edges)
    for edge in sorted(edges):
        loop: list[Corner] = []
        while edge in left:
            left.remove(edge)
            (x, y), (dx, dy) = edge
            end = (x + dx, y + dy)
            # Turning right first keeps apart two squares that touch only at a corner.
            edge = next((end, way) for way in ((-dy, dx), (dx, dy), (dy, -dx)) if (end, way) in edges)
            if edge[1] != (dx, dy):
                loop.append(end)
        if loop:
            yield tuple(loop)


def _sloped(loop: Loop) -> Loop:
    """Cuts across the inner corner of each small step, and makes a V of each notch of one square."""

    def corner(index: int) -> tuple[bool, float, float]:
        (ax, ay), (x, y), (bx, by) = (loop[(index + step) % len(loop)] for step in (-1, 0, 1))
        is_inner = (x - ax) * (by - y) < (y - ay) * (bx - x)
        return is_inner, abs(x - ax) + abs(y - ay), abs(bx - x) + abs(by - y)

    result: list[Corner] = []
    for index, (x, y) in enumerate(loop):
        is_inner, before, after = corner(index)
        last, following = corner(index - 1), corner(index + 1)
        is_step = min(before, after) == 1 and max(before, after) <= 3
        if not is_inner:
            result.append((x, y))
        elif following[0] and before == after == following[2] == 1:
            next_x, next_y = loop[(index + 1) % len(loop)]
            result.append(((x + next_x) / 2, (y + next_y) / 2))
        elif last[0] and last[1] == before == after == 1:
            continue
        elif not is_step or (last[0] and before == 1) or (following[0] and after == 1):
            result.append((x, y))
    return tuple(result)


def _curved(loop: Loop) -> Loop:
    """Bows each short slope outwards between two gentle corners, so that a ring of steps is a circle."""
    every = [complex(*corner) for corner in loop]
    points = [at for at, turn in zip(every, _turns(every), strict=True) if abs(turn) > 0.01]
    turns, count = _turns(points), len(points)
    sides = [points[(index + 1) % count] - at for index, at in enumerate(points)]
    bowed = [
        bool(side.real and side.imag)
        and abs(side) < 4.3
        and all(0 < turns[end % count] < 0.82 for end in (index, index + 1))
        for index, side in enumerate(sides)
    ]
    result = []
    for index, (start, side) in enumerate(zip(points, sides, strict=True)):
        if -1.2 < turns[index] < 0:  # a gentle inner corner becomes a wide bend
            reach = min(abs(side), abs(sides[index - 1]), 1.8) * 0.45
            before, beyond = (each / abs(each) * reach for each in (-sides[index - 1], side))
            result += [start + before * (1 - t) ** 2 + beyond * t**2 for t in (0, 0.33, 0.67, 1)]
        else:
            result.append(start)
        if bowed[index]:
            # Two bowed sides share the turn between them.
            after = (index + 1) % count
            out, back = turns[index] / (1 + bowed[index - 1]), turns[after] / (1 + bowed[after])
            one, two = cmath.rect(0.36, -out), 1 - cmath.rect(0.36, back)
            curve = (3 * t * (1 - t) * ((1 - t) * one + t * two) + t**3 for t in (0.2, 0.4, 0.6, 0.8))
            result += [start + side * at for at in curve]
    return tuple((at.real, at.imag) for at in result)


def _turns(points: list[complex]) -> list[float]:
    """At each corner, in radians. An outer corner's is positive."""
    return [
        cmath.phase((points[(index + 1) % len(points)] - at) * (at - points[index - 1]).conjugate())
        for index, at in enumerate(points)
    ]


@lru_cache(maxsize=64)
def rounded(loops: tuple[Loop, ...], radius: float, outset: float = 0) -> QPainterPath:
    """The loops in the grid's units, moved outwards by `outset`. It is shared, so do not change it."""
    path = QPainterPath()
    for loop in loops:
        points = _moved_out([QPointF(x * CELL, y * CELL) for x, y in loop], outset)
        for index, point in enumerate(points):
            back, on = QLineF(point, points[index - 1]), QLineF(point, points[(index + 1) % len(points)])
            for side in (back, on):
                side.setLength(min(radius + outset, side.length() / 2))
            if index:
                path.lineTo(back.p2())
            else:
                path.moveTo(back.p2())
            path.quadTo(point, on.p2())
        path.closeSubpath()
    return path


def _moved_out(points: list[QPointF], distance: float) -> list[QPointF]:
    if not distance:
        return points
    sides = (QLineF(points[index - 1], point).unitVector() for index, point in enumerate(points))
    normals = [QPointF(side.dy(), -side.dx()) for side in sides]
    return [
        point + (one + two) * (distance / max(0.5, 1 + QPointF.dotProduct(one, two)))
        for point, one, two in zip(points, normals, [*normals[1:], normals[0]], strict=True)
    ]
