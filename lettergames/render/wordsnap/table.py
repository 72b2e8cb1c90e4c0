"""The painter of a WordSnap table, with the play that is being laid on it."""

from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPixmap

from lettergames.core.wordsnap.places import ORIGIN, Place
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, WILD, Tile
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import centred, faded, paint_felt, placed, use
from lettergames.render.stamps import Shape, stamp
from lettergames.render.theme import Theme
from lettergames.render.wordsnap.table_camera import Camera, extent_of
from lettergames.render.wordsnap.table_markers import paint_markers
from lettergames.render.wordsnap.table_scene import TableScene
from lettergames.render.wordsnap.tiles import (
    DETAILED_WIDTH,
    TILE,
    octagon,
    paint_outline,
    paint_tile,
    point_of,
)

_GLOW, _HALO, _DROP_HEIGHT = 1.25, 1.5, 0.55  # in tile widths
_DIMMED = 0.5
_REACH = 85  # of a tile's halo, in its own units
_WEAVE = 96  # pixels, after which the cloth repeats


@dataclass(frozen=True)
class TableMotion:
    """What is moving on the table in this frame."""

    landing: Mapping[Place, float] = field(default_factory=dict)  # how far each tile has come, from 0 to 1
    stretch: float = 1  # while zooming, the tiles of an earlier frame are stretched by this, not redrawn


_AT_REST = TableMotion()


def paint_table_in(painter: QPainter, area: QRectF, scene: TableScene) -> None:
    """A picture of the whole table, fitted to the area."""
    paint_felt(painter, area, screen_theme())
    camera = Camera.fitting(extent_of([ORIGIN, *scene.tiles, *scene.laid], 0.35), area, 90)
    paint_table(painter, scene, camera, area)


def paint_cloth(painter: QPainter, area: QRectF) -> None:
    painter.fillRect(area, _cloth(screen_theme().felt))


def paint_table(
    painter: QPainter, scene: TableScene, camera: Camera, area: QRectF, motion: TableMotion = _AT_REST
) -> None:
    """`area` is all of the view. Tiles outside the painter's clip are skipped."""
    with placed(painter, camera.origin, camera.tile_width / TILE):
        _TilePainter(painter, scene, camera, motion).paint()
    with placed(painter, QPointF()):
        paint_markers(painter, scene, camera, area)


def distinct_tiles(scene: TableScene) -> list[Place]:
    """One place for each picture of a tile that the scene needs."""
    tiles = {**scene.tiles, **scene.laid}
    return list({(tile, at in scene.laid, scene.recent.get(at)): at for at, tile in tiles.items()}.values())


def draw_ahead(scene: TableScene, camera: Camera, places: Sequence[Place], pixel_ratio: float) -> None:
    """Draw these tiles at the camera's size, so that a later frame only copies them."""
    tiles = {at: scene.tiles[at] for at in places if at in scene.tiles}
    laid = {at: scene.laid[at] for at in places if at in scene.laid}
    recent = {at: scene.recent[at] for at in places if at in scene.recent}
    part = replace(scene, tiles=tiles, laid=laid, recent=recent, open_wilds=tiles.keys() & scene.open_wilds)
    scratch = QPixmap(1, 1)
    scratch.setDevicePixelRatio(pixel_ratio)
    with QPainter(scratch) as painter, placed(painter, camera.origin, camera.tile_width / TILE):
        _TilePainter(painter, part, camera, _AT_REST).paint()


class _TilePainter:
    """Paints what lies on the table and scales with it, in the tiles' own units."""

    def __init__(self, painter: QPainter, scene: TableScene, camera: Camera, motion: TableMotion) -> None:
        self._painter, self._scene, self._motion = painter, scene, motion
        self._theme = screen_theme().for_tiles
        self._detailed = camera.tile_width / motion.stretch >= DETAILED_WIDTH
        # The places whose tiles or glows reach into the clip.
        self._seen: Container[Place] | None = None
        if painter.hasClipping():
            clip, places = painter.clipRegion(), (*scene.tiles, *scene.laid, *scene.guide)
            self._seen = {place for place in places if clip.intersects(_reach_of(place))}

    def paint(self) -> None:
        scene, theme = self._scene, self._theme
        if not (scene.tiles or scene.laid or scene.guide):
            paint_outline(self._painter, point_of(ORIGIN), faded(theme.on_felt, 0.7), 3, dashed=True)
        self._stamp(_paint_guide, ((at, (tile, theme)) for at, tile in scene.guide.items()))
        self._stamp(_paint_halo, ((at, (theme,)) for at in scene.open_wilds), _HALO)
        colours = {**scene.recent, **{place: self._laid_colour(place) for place in scene.laid}}
        self._stamp(_paint_glow, ((at, (colour,)) for at, colour in colours.items()), _GLOW)
        colours |= {place: theme.paper for place in scene.laid if place not in scene.faults}
        tiles = {**scene.tiles, **scene.laid}
        landing = {place: share for place, share in self._motion.landing.items() if place in tiles}
        resting = [place for place in tiles if place not in landing and self._is_seen(place)]
        if scene.spotlight:
            self._painter.setOpacity(_DIMMED)
            self._paint_tiles(tiles, colours, (place for place in resting if place not in scene.spotlight))
            self._painter.setOpacity(1)
        self._paint_tiles(
            tiles, colours, (at for at in resting if not scene.spotlight or at in scene.spotlight)
        )
        for place, share in landing.items():
            if share:
                self._paint_landing(place, self._details(tiles[place], colours.get(place, "")), share)

    def _laid_colour(self, place: Place) -> str:
        if place in self._scene.faults:
            return self._theme.red
        return self._theme.green if self._scene.legal else self._theme.on_felt

    def _paint_tiles(
        self, tiles: Mapping[Place, Tile], rims: Mapping[Place, str], at: Iterable[Place]
    ) -> None:
        # From the top down, so that each tile hides the edge of the one behind it.
        order = sorted(at, key=_height_of)
        copies = [(point_of(place), self._details(tiles[place], rims.get(place, ""))) for place in order]
        stamp(self._painter, paint_tile, copies, self._motion.stretch)

    def _details(self, tile: Tile, rim: str) -> tuple[Hashable, ...]:
        return tile, self._scene.values.get(tile.mark, 0), self._theme, self._detailed, rim

    def _paint_landing(self, place: Place, details: tuple[Hashable, ...], share: float) -> None:
        size = 1 + _DROP_HEIGHT * (1 - share**2)
        with placed(self._painter, point_of(place), size):
            self._painter.setOpacity(min(1, 3 * share))
            stamp(self._painter, paint_tile, [(QPointF(), details)], size * self._motion.stretch)

    def _stamp(
        self, shape: Shape, copies: Iterable[tuple[Place, tuple[Hashable, ...]]], size: float = 1
    ) -> None:
        if points := [(point_of(place), details) for place, details in copies if self._is_seen(place)]:
            with placed(self._painter, QPointF(), size):
                enlarged = [(at / size, details) for at, details in points]
                stamp(self._painter, shape, enlarged, self._motion.stretch)

    def _is_seen(self, place: Place) -> bool:
        return self._seen is None or place in self._seen


@lru_cache(maxsize=512)
def _reach_of(place: Place) -> QRect:
    return QRect(-_REACH, -_REACH, 2 * _REACH, 2 * _REACH).translated(point_of(place).toPoint())


@lru_cache(maxsize=512)
def _height_of(place: Place) -> float:
    return place.point[1]


def _paint_glow(painter: QPainter, colour: str) -> None:
    for width, opacity in ((TILE + 10, 0.22), (TILE - 2, 0.55)):
        use(painter, faded(colour, opacity))
        painter.drawPath(octagon(width))


def _paint_halo(painter: QPainter, theme: Theme) -> None:
    use(painter, faded(theme.gold, 0.3), theme.gold, 3.5, dashed=True)
    painter.drawEllipse(QPointF(), 50, 50)


def _paint_guide(painter: QPainter, tile: Tile, theme: Theme) -> None:
    colour = {WILD: theme.wild, DIAGONAL_WILD: theme.diagonal_wild}.get(tile.mark, theme.on_felt)
    paint_outline(
        painter, QPointF(), faded(colour, 0.8), 3, fill=faded(colour, 0.25 * tile.wild), dashed=True
    )
    centred(painter, QPointF(), tile.letter, 50, faded(colour, 0.7), bold=True)


@cache
def _cloth(colour: str) -> QBrush:
    """The felt with faint flecks in it. Black, as in high contrast, stays plain."""
    picture, chance, felt = QPixmap(_WEAVE, _WEAVE), Random(1), QColor(colour)
    picture.fill(felt)
    with QPainter(picture) as painter:
        for shade in (felt.lighter(107), felt.darker(106)) * 700:
            painter.fillRect(
                chance.randrange(_WEAVE), chance.randrange(_WEAVE), chance.randint(1, 2), 1, shade
            )
    return QBrush(picture)
