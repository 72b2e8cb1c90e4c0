"""Which part of the table has to be painted again when its scene changes."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QRegion

from lettergames.core.wordsnap.places import Place
from lettergames.render.wordsnap.table_camera import Camera
from lettergames.render.wordsnap.table_markers import arrow_positions
from lettergames.render.wordsnap.table_scene import TableScene

# No glow or marker reaches further from the middle of its place than the larger of these.
_REACH_TILES, _REACH_PIXELS = 0.9, 32
_MOST_AREAS = 40  # beyond which one area round them all is quicker


def changed_region(old: TableScene, new: TableScene, camera: Camera, whole: QRect) -> QRegion:
    if old == new:
        return QRegion()
    if old.found or new.found or not (old.tiles and new.tiles) or _overall(old) != _overall(new):
        return QRegion(whole)
    points = [camera.position_of(at) for at in {at for at, _ in _marks(old) ^ _marks(new)}]
    points += [
        at for scene in (old, new) if scene.target is None for at in arrow_positions(scene, camera).values()
    ]
    corner = QPointF(1, 1) * max(_REACH_TILES * camera.tile_width, _REACH_PIXELS)
    region = QRegion()
    for point in points:
        region += QRectF(point - corner, point + corner).toAlignedRect()
    return region if len(points) <= _MOST_AREAS else QRegion(region.boundingRect())


def _overall(scene: TableScene) -> object:
    """What shows all over the table."""
    return scene.values, scene.spotlight


def _marks(scene: TableScene) -> set[tuple[Place, Hashable]]:
    """Each thing that is drawn round one place."""
    faults = [place for place in (*scene.laid, *scene.tiles) if place in scene.faults] if scene.faults else []
    cursor = scene.cursor if scene.target is None else None
    pointers = {"cursor": cursor, "hint": scene.hinted, "target": scene.target, "no room": scene.no_room}
    return {
        *scene.tiles.items(),
        *scene.recent.items(),
        *((place, ("laid", tile, scene.legal)) for place, tile in scene.laid.items()),
        *((place, ("guide", tile)) for place, tile in scene.guide.items()),
        *((place, ("fault", place == faults[0])) for place in faults),  # the first has a badge
        *((place, "halo") for place in scene.open_wilds),
        *((place, "free") for place in scene.free),
        *((place, name) for name, place in pointers.items() if place is not None),
    }
