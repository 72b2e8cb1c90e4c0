"""From a pointer or an arrow key to a place on the WordSnap table."""

import math
from collections.abc import Collection, Iterator

from lettergames.core.wordsnap.places import ORIGIN, Direction, Place
from lettergames.core.wordsnap.table import Table
from lettergames.core.wordsnap.tiles import RACK_SIZE

Point = tuple[float, float]
# How much nearer, in tile widths, a less likely place has to be before it wins.
_OFF_THE_LINE, _NOT_TOUCHING = 0.45, 0.6
_NEAR, _CLICK_REACH, _SHOWN_FREE = 0.75, 0.5, 2.4  # in tile widths
_MOST_SPOTS = 8
_STEPS = {direction: ORIGIN.moved(direction).point for direction in Direction}


def tile_at(places: Collection[Place], point: Point, reach: float = 0.54) -> Place | None:
    nearest = min(places, key=lambda place: math.dist(place.point, point), default=None)
    return nearest if nearest is not None and math.dist(nearest.point, point) <= reach else None


def nearest_spot(table: Table, laid: Collection[Place], point: Point) -> Place:
    """The nearest place with room, in a table that includes the tiles being laid.

    A place that snaps on is preferred, and so is one in line with those tiles.
    """

    def distance(place: Place) -> float:
        in_line = any(all(place.steps_to(other, way) is not None for other in laid) for way in Direction)
        return math.dist(place.point, point) + (0 if in_line else _OFF_THE_LINE)

    best = min(table.openings, key=distance)
    if distance(best) <= _NOT_TOUCHING:
        return best
    further = min(_further_out(table, point), key=distance, default=best)
    return further if distance(further) + _NOT_TOUCHING < distance(best) else best


def _further_out(table: Table, point: Point) -> Iterator[Place]:
    """Places near the point from which a word could still reach a tile."""
    for tile in table:
        x, y = point[0] - tile.point[0], point[1] - tile.point[1]
        for direction, (right, down) in _STEPS.items():
            along = x * right + y * down
            if abs(x * down - y * right) >= _NEAR:
                continue
            for steps in (math.floor(along), math.floor(along) + 1):
                place = tile.moved(direction, steps)
                if 0 < abs(steps) <= RACK_SIZE and math.dist(place.point, point) < _NEAR:
                    way = range(1, steps + 1) if steps > 0 else range(-1, steps - 1, -1)
                    if all(table.has_room(tile.moved(direction, each)) for each in way):
                        yield place


def openings_near(table: Table, point: Point) -> list[Place]:
    return [place for place in table.openings if math.dist(place.point, point) <= _SHOWN_FREE]


def spots_around(table: Table, point: Point) -> tuple[Place, ...]:
    """The places that a click on the felt may mean, nearest first. Places overlap, so there are several."""
    spots = set()
    for opening in table.openings:
        x, y = point[0] - opening.point[0], point[1] - opening.point[1]
        for direction, (right, down) in _STEPS.items():
            steps = round(x * right + y * down)
            if abs(steps) < RACK_SIZE and math.hypot(x - steps * right, y - steps * down) <= _CLICK_REACH:
                spots.add(opening.moved(direction, steps))
    nearest_first = sorted(filter(table.has_room, spots), key=lambda place: math.dist(place.point, point))
    return tuple(nearest_first[:_MOST_SPOTS])


def towards(table: Table, start: Place, right: int, down: int) -> Place:
    """The next place that way if it has a tile or is beside one, or else the nearest tile that way."""
    step = start.moved(Direction.ACROSS, right).moved(Direction.DOWN, down)
    if step in table or (table.has_room(step) and table.touches(step)):
        return step
    # Each key has one diagonal neighbour that it prefers, so that every tile can be reached.
    for b, d in ((right - down, down + right), (right + down, down - right)):
        if (diagonal := Place(start.a, start.b + b, start.c, start.d + d)) in table:
            return diagonal
    ahead = []
    for place in table:
        x, y = place.minus(start).point
        onwards, aside = x * right + y * down, abs(x * down + y * right)
        if onwards > 0.1:
            ahead.append((onwards + 2 * aside, place))
    if ahead:
        return min(ahead)[1]
    return step if table.has_room(step) and within_reach(table, step) else start


def within_reach(table: Table, place: Place) -> bool:
    return any(math.dist(place.point, tile.point) <= RACK_SIZE + 0.1 for tile in table)


def crowded_spot(table: Table, point: Point) -> Place | None:
    """The place beside a tile that the point is over, if there is no room in it."""
    near = (place for tile in table if math.dist(tile.point, point) < 1.4 for place in tile.neighbours())
    place = tile_at([place for place in near if place not in table], point, reach=0.3)
    clear = place is None or table.has_room(place) or tile_at(table.openings, point, reach=0.35)
    return None if clear else place
