"""The markers over a WordSnap table. They are sized in pixels, to stay usable at any zoom."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.core.wordsnap.places import ORIGIN, Direction, Place
from lettergames.core.wordsnap.table import Table
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import Colour, centred, faded, placed, polygon, use
from lettergames.render.icons import paint_fault_badge
from lettergames.render.theme import Theme
from lettergames.render.wordsnap.table_camera import Camera
from lettergames.render.wordsnap.table_scene import TableScene
from lettergames.render.wordsnap.tiles import octagon

ARROW_RADIUS = 16
_ARROW_DISTANCE = 44  # from the cursor, at which arrows 45° apart just clear each other
_RING_RADIUS, _BADGE_RADIUS = 27, 18
_BADGE_RINGS = 6


def badge_radius() -> float:
    return (_BADGE_RADIUS + scaled(_BADGE_RADIUS)) / 2


def arrow_positions(scene: TableScene, camera: Camera) -> dict[Direction, QPointF]:
    """Each arrow is on the first empty place of its direction, so that it hides no letter of that line."""
    if (cursor := scene.cursor) is None or not scene.arrows:
        return {}
    table, positions = Table({**scene.tiles, **scene.laid}), {}
    for direction in scene.arrows:
        place = table.next_gap(cursor.moved(direction), direction)
        if not table.has_room(place):
            place = table.next_gap(cursor.moved(direction, -1), direction, -1)
        line = QLineF(camera.position_of(cursor), camera.position_of(place))
        line.setLength(max(line.length(), _ARROW_DISTANCE))
        positions[direction] = line.p2()
    return positions


def badge_positions(scene: TableScene, camera: Camera, area: QRectF) -> list[QPointF]:
    """Where each found place shows its score: inside the area, clear of the other badges, and near it."""
    radius, positions = badge_radius(), list[QPointF]()
    inside = area.adjusted(radius + 2, radius + 2, -radius - 2, -radius - 2)
    tiles = [camera.position_of(place) for place in (*scene.laid, *scene.tiles)] if scene.found else []
    for found in scene.found:
        own = [camera.position_of(place) for place in reversed(found.places)]
        spots = (_clamped(spot, inside) for spot in _spots_near(own, radius))
        clear = [spot for spot in spots if _is_clear(spot, positions, 2 * radius + 3)]
        near = clear[: len(own) + 24]
        hiding_nothing = (spot for spot in near if _is_clear(spot, tiles, radius + 0.45 * camera.tile_width))
        positions.append(next(hiding_nothing, clear[0] if clear else inside.center()))
    return positions


def _spots_near(points: Sequence[QPointF], radius: float) -> Iterator[QPointF]:
    yield from points
    for ring in range(1, _BADGE_RINGS + 1):
        for angle in range(0, 360, 45):
            yield points[0] + QLineF.fromPolar(ring * 2 * radius, angle).p2()


def _clamped(point: QPointF, area: QRectF) -> QPointF:
    return QPointF(
        min(max(point.x(), area.left()), area.right()), min(max(point.y(), area.top()), area.bottom())
    )


def _is_clear(point: QPointF, others: Sequence[QPointF], distance: float) -> bool:
    return all(QLineF(point, other).length() >= distance for other in others)


def paint_markers(painter: QPainter, scene: TableScene, camera: Camera, area: QRectF) -> None:
    theme, width = screen_theme().for_tiles, camera.tile_width
    use(painter, faded(theme.on_felt, 0.6))
    for place in scene.free:
        painter.drawEllipse(camera.position_of(place), 2 + width * 0.07, 2 + width * 0.07)
    _paint_faults(painter, scene, camera, theme)
    _paint_found(painter, scene, camera, area, theme)
    if scene.hinted is not None:
        radius = max(_RING_RADIUS, width * 0.75)
        use(painter, faded(theme.blue, 0.2), theme.blue, 3.5)
        painter.drawEllipse(camera.position_of(scene.hinted), radius, radius)
        _paint_frame(painter, camera, scene.hinted, theme.focus, faded(theme.blue, 0))
    if scene.target is not None:
        _paint_frame(painter, camera, scene.target, theme.on_felt, faded(theme.on_felt, 0.3))
    elif scene.cursor is not None:
        if scene.cursor not in scene.laid:
            _paint_cursor(painter, camera, scene.cursor, theme)
        for direction, at in arrow_positions(scene, camera).items():
            _paint_arrow(painter, at, direction, theme, chosen=direction == scene.direction)


def _paint_frame(painter: QPainter, camera: Camera, place: Place, colour: Colour, fill: Colour) -> None:
    use(painter, fill, colour, max(3, camera.tile_width * 0.07))
    painter.drawPath(octagon(round(camera.tile_width + 2)).translated(camera.position_of(place)))


def _paint_cursor(painter: QPainter, camera: Camera, place: Place, theme: Theme) -> None:
    """A dark ring inside a pale one, so that it shows on a tile, on the felt and on a player's colour."""
    width = max(scaled(2), camera.tile_width * 0.06)
    for colour, fill, wider in ((theme.on_felt, None, 2 * width), (theme.focus, faded(theme.blue, 0.18), 0)):
        use(painter, fill, colour, width)
        painter.drawPath(octagon(round(camera.tile_width + wider)).translated(camera.position_of(place)))


def _paint_faults(painter: QPainter, scene: TableScene, camera: Camera, theme: Theme) -> None:
    faulty = [at for at in (*scene.laid, *scene.tiles) if at in scene.faults] if scene.faults else []
    for place in faulty:
        _paint_frame(painter, camera, place, theme.red, faded(theme.red, 0.12))
    if faulty:
        corner = camera.position_of(faulty[0]) - QPointF(0.42, 0.42) * camera.tile_width
        with placed(painter, corner, max(0.6, camera.tile_width / 90)):
            paint_fault_badge(painter, QPointF(), theme)
    if scene.no_room is not None:
        _paint_frame(painter, camera, scene.no_room, theme.red, faded(theme.red, 0.3))


def _paint_found(painter: QPainter, scene: TableScene, camera: Camera, area: QRectF, theme: Theme) -> None:
    """Each place is a string of beads, since whole tiles would overlap."""
    badges, radius = badge_positions(scene, camera, area), badge_radius()
    for found, badge in zip(scene.found, badges, strict=True):
        points = [camera.position_of(place) for place in found.places if place not in scene.laid]
        if points:
            use(painter, None, faded(theme.on_felt, 0.45), 2)
            painter.drawPolyline(polygon((point.x(), point.y()) for point in (*points, badge)))
        use(painter, theme.felt, faded(theme.on_felt, 0.8), 1.5)
        for point in points:
            painter.drawPath(octagon(round(camera.tile_width * 0.4)).translated(point))
    for found, badge in zip(scene.found, badges, strict=True):
        use(painter, theme.green if found.chosen else theme.tile, theme.ink, 2)
        painter.drawEllipse(badge, radius, radius)
        centred(
            painter,
            badge,
            str(found.points),
            radius * (1 if found.points < 100 else 0.8),
            theme.ink,
            bold=True,
        )


def _paint_arrow(painter: QPainter, at: QPointF, direction: Direction, theme: Theme, *, chosen: bool) -> None:
    turn = -QLineF(QPointF(), QPointF(*ORIGIN.moved(direction).point)).angle()
    with placed(painter, at, turn=turn):
        use(painter, theme.blue if chosen else theme.felt, theme.on_felt, 2 if chosen else 1.5)
        radius = ARROW_RADIUS if chosen else ARROW_RADIUS - 2
        painter.drawEllipse(QPointF(), radius, radius)
        use(painter, None, theme.ink if chosen else theme.on_felt, 3 if chosen else 2)
        painter.drawPolyline(polygon([(2, -6), (8, 0), (-8, 0), (8, 0), (2, 6)]))
