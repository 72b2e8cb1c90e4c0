"""The painter of a WordSnap table, with the play that is being laid on it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from lettergames.core.wordsnap.places import ORIGIN, Direction, Place
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES, Tile
from lettergames.render.drawing import faded, placed, polygon, use
from lettergames.render.icons import paint_fault_badge
from lettergames.render.theme import Theme
from lettergames.render.tiles import paint_outline, paint_tiles, point_of

ARROW_RADIUS = 25


@dataclass(frozen=True)
class TableScene:
    tiles: Mapping[Place, Tile] = field(default_factory=dict)
    values: Mapping[str, int] = field(default_factory=lambda: DEFAULT_VALUES)
    laid: Mapping[Place, Tile] = field(default_factory=dict)
    last_play: Collection[Place] = ()
    faults: Collection[object] = ()
    cursor: Place | None = None
    direction: Direction = Direction.ACROSS
    choices: Collection[Direction] = ()  # the arrows round the cursor
    landing: Place | None = None  # where the tile being dragged would snap


def arrow_point(cursor: Place, direction: Direction) -> QPointF:
    return QLineF(point_of(cursor), point_of(cursor.moved(direction))).pointAt(0.86)


def paint_table(painter: QPainter, scene: TableScene, theme: Theme) -> None:
    if not scene.tiles and not scene.laid:
        paint_outline(painter, point_of(ORIGIN), faded(theme.on_felt, 0.6), 3, dashed=True)
    paint_tiles(painter, {**scene.tiles, **scene.laid}, scene.values, theme)
    for place in scene.last_play:
        use(painter, theme.accent)
        painter.drawEllipse(point_of(place) + QPointF(-37, 0), 4.5, 4.5)
    for place in scene.laid:
        paint_outline(painter, point_of(place), theme.green, 7)
    for place in (*scene.tiles, *scene.laid) if scene.faults else ():
        if place in scene.faults:
            paint_outline(painter, point_of(place), theme.red, 7, fill=faded(theme.red, 0.14))
            paint_fault_badge(painter, point_of(place) + QPointF(-32, -32), theme)
    if scene.landing is not None:
        paint_outline(painter, point_of(scene.landing), theme.on_felt, 4, fill=faded(theme.on_felt, 0.25))
    elif scene.cursor is not None:
        _paint_cursor(painter, scene, scene.cursor, theme)


def _paint_cursor(painter: QPainter, scene: TableScene, cursor: Place, theme: Theme) -> None:
    if cursor not in scene.laid:
        paint_outline(painter, point_of(cursor), theme.focus if cursor in scene.tiles else theme.blue, 7)
    for direction in scene.choices:
        chosen = direction == scene.direction
        at = arrow_point(cursor, direction)
        with placed(painter, at, turn=-QLineF(point_of(cursor), at).angle()):
            use(painter, theme.focus if chosen else theme.felt, theme.on_felt, 4 if chosen else 2)
            radius = ARROW_RADIUS if chosen else ARROW_RADIUS - 5
            painter.drawEllipse(QPointF(), radius, radius)
            use(painter, None, theme.on_felt, 5 if chosen else 3)
            painter.drawPolyline(polygon([(2, -9), (11, 0), (-11, 0), (11, 0), (2, 9)]))
