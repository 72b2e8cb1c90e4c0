"""The painter of a WordSnap table, with the play that is being laid on it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.core.wordsnap.places import ORIGIN, Direction, Place
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES, Tile
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import centred, faded, fit, paint_felt, placed, polygon, use
from lettergames.render.icons import paint_fault_badge
from lettergames.render.theme import Theme
from lettergames.render.tiles import (
    TILE,
    bounds_of,
    octagon,
    paint_outline,
    paint_tile,
    paint_tiles,
    point_of,
)

ARROW_RADIUS, BADGE_RADIUS = 25, 36
_BEST, _BEAD = 6, 26


@dataclass(frozen=True)
class Ghost:
    """A place where the typed word fits."""

    places: tuple[Place, ...]  # of the new tiles
    points: int
    chosen: bool = False


@dataclass(frozen=True)
class TableScene:
    tiles: Mapping[Place, Tile] = field(default_factory=dict)
    values: Mapping[str, int] = field(default_factory=lambda: DEFAULT_VALUES)
    last_play: Collection[Place] = ()
    open_wilds: Collection[Place] = ()
    laid: Mapping[Place, Tile] = field(default_factory=dict)
    faults: Collection[object] = ()
    cursor: Place | None = None
    direction: Direction = Direction.ACROSS
    choices: Collection[Direction] = ()  # the arrows round the cursor
    ghosts: Sequence[Ghost] = ()
    guide: Collection[Place] = ()  # where a tutorial wants tiles
    hinted: Place | None = None
    landing: Place | None = None  # where the tile being dragged would snap
    no_room: Place | None = None  # where it is held, if it cannot go there


def arrow_points(scene: TableScene) -> dict[Direction, QPointF]:
    """An arrow towards a tile sits on the seam, so that it hides no letter."""
    if (cursor := scene.cursor) is None:
        return {}
    nexts = {direction: cursor.moved(direction) for direction in scene.choices}
    return {
        direction: QLineF(point_of(cursor), point_of(place)).pointAt(0.5 if place in scene.tiles else 0.86)
        for direction, place in nexts.items()
    }


def badge_points(scene: TableScene) -> list[QPointF | None]:
    """Where each ghost's score goes: on whichever of its places is furthest from the other scores.

    One that would hide a tile being laid has none. The list and the arrows still lead to it.
    """
    points: list[QPointF | None] = []
    laid = [point_of(place) for place in scene.laid]
    for ghost in scene.ghosts:
        spots = [at for at in map(point_of, reversed(ghost.places)) if _room(at, laid) >= TILE * 0.7]
        others = [point for point in points if point is not None]
        points.append(max(spots, key=lambda at: min(_room(at, others), TILE * 0.7), default=None))
    return points


def _room(at: QPointF, others: Sequence[QPointF]) -> float:
    return min((QLineF(at, other).length() for other in others), default=TILE)


def paint_table_in(painter: QPainter, area: QRectF, scene: TableScene, also: Collection[Place] = ()) -> None:
    """A picture of a table, fitted so that the places in `also` would show as well."""
    paint_felt(painter, area, screen_theme())
    with placed(
        painter, *fit(bounds_of([ORIGIN, *scene.tiles, *scene.laid, *also], 0.85), area, largest=0.9)
    ):
        paint_table(painter, scene, screen_theme())


def paint_table(painter: QPainter, scene: TableScene, theme: Theme, arrival: float = 1) -> None:
    """`arrival` is how far the last play has come in landing."""
    theme = theme.for_tiles
    for place in scene.guide or ([] if scene.tiles or scene.laid else [ORIGIN]):
        paint_outline(painter, point_of(place), faded(theme.on_felt, 0.7), 3, dashed=True)
    for place in scene.open_wilds:
        use(painter, faded(theme.gold, 0.35), theme.gold, 4, dashed=True)
        painter.drawEllipse(point_of(place), 72, 72)
    _paint_ghosts(painter, scene, theme)
    for place in scene.laid:
        use(painter, faded(theme.red if place in scene.faults else theme.green, 0.55))
        painter.drawPath(octagon(TILE + 26).translated(point_of(place)))
    falling = scene.last_play if arrival < 1 else ()
    resting = {place: tile for place, tile in scene.tiles.items() if place not in falling}
    paint_tiles(painter, {**resting, **scene.laid}, scene.values, theme)
    _paint_last_play(painter, scene, theme, arrival)
    for place in scene.laid:
        paint_outline(painter, point_of(place), theme.green, 7)
    _paint_faults(painter, scene, theme)
    _paint_badges(painter, scene, theme)
    if scene.hinted is not None:
        use(painter, None, theme.blue, 8, dashed=True)
        painter.drawEllipse(point_of(scene.hinted), 68, 68)
    if scene.landing is not None:
        paint_outline(painter, point_of(scene.landing), theme.on_felt, 4, fill=faded(theme.on_felt, 0.25))
    elif scene.cursor is not None:
        _paint_cursor(painter, scene, scene.cursor, theme)


def _paint_ghosts(painter: QPainter, scene: TableScene, theme: Theme) -> None:
    """Each is a string of beads. Whole tiles would overlap, and run together into a cloud."""
    for ghost in scene.ghosts:
        points = [point_of(place) for place in ghost.places]
        use(painter, None, faded(theme.on_felt, 0.3), 5)
        painter.drawLine(points[0], points[-1])
        use(painter, theme.felt, faded(theme.on_felt, 0.55), 3)
        for point in points:
            painter.drawPath(octagon(_BEAD).translated(point))


def _paint_last_play(painter: QPainter, scene: TableScene, theme: Theme, arrival: float) -> None:
    count = len(scene.last_play)
    for index, place in enumerate(scene.last_play):
        share = min(max(arrival * (count + 1) - index, 0), 2) / 2 if arrival < 1 else 1
        with placed(painter, point_of(place), 1.8 - 0.8 * share):
            painter.setOpacity(share)
            if arrival < 1:
                paint_tile(painter, scene.tiles[place], QPointF(), scene.values, theme)
            use(painter, None, theme.mark, 4)
            painter.drawPath(octagon(TILE - 14))


def _paint_faults(painter: QPainter, scene: TableScene, theme: Theme) -> None:
    for place in (*scene.tiles, *scene.laid) if scene.faults else ():
        if place in scene.faults:
            paint_outline(painter, point_of(place), theme.red, 7, fill=faded(theme.red, 0.14))
            paint_fault_badge(painter, point_of(place) + QPointF(-32, -32), theme)
    if scene.no_room is not None:
        paint_outline(painter, point_of(scene.no_room), theme.red, 5, fill=faded(theme.red, 0.3), dashed=True)


def _paint_badges(painter: QPainter, scene: TableScene, theme: Theme) -> None:
    # The best stand out, and are painted last.
    good = min((ghost.points for ghost in scene.ghosts[:_BEST]), default=0)
    for ghost, at in reversed(list(zip(scene.ghosts, badge_points(scene), strict=True))):
        if at is not None:
            with placed(painter, at):
                use(painter, theme.focus if ghost.points >= good else theme.felt, theme.on_felt, 3)
                painter.drawEllipse(QPointF(), BADGE_RADIUS, BADGE_RADIUS)
                centred(painter, QPointF(), str(ghost.points), 40, theme.on_accent, bold=True)


def _paint_cursor(painter: QPainter, scene: TableScene, cursor: Place, theme: Theme) -> None:
    if cursor not in scene.laid:
        paint_outline(painter, point_of(cursor), theme.focus if cursor in scene.tiles else theme.blue, 7)
    for direction, at in arrow_points(scene).items():
        chosen = direction == scene.direction
        with placed(painter, at, turn=-QLineF(point_of(cursor), at).angle()):
            use(painter, theme.focus if chosen else theme.felt, theme.on_felt, 4 if chosen else 2)
            radius = ARROW_RADIUS if chosen else ARROW_RADIUS - 5
            painter.drawEllipse(QPointF(), radius, radius)
            use(painter, None, theme.on_felt, 5 if chosen else 3)
            painter.drawPolyline(polygon([(2, -9), (11, 0), (-11, 0), (11, 0), (2, 9)]))
