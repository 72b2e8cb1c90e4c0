"""Deciding which part of the WordSnap table is shown, and gliding there."""

from PySide6.QtCore import QMargins, QObject, QPointF, QRectF, QSize
from PySide6.QtWidgets import QWidget

from lettergames.core.wordsnap.places import ORIGIN, Direction, Place
from lettergames.render.appearance import appearance
from lettergames.render.theme import SMALL
from lettergames.render.wordsnap.table_camera import Camera, extent_of
from lettergames.render.wordsnap.table_scene import TableScene
from lettergames.widgets.motion.motion import Motion

# Widths of a tile, in pixels.
_NARROWEST, _WIDEST = 12, 240
_CROWDED = 30  # rather than go below this, the whole table is shown with almost no margin
_LAYING = 48
_LEGIBLE = 45  # the least at 200% text, even if the whole table then does not fit
# Margins round what has to be in view, in tile widths.
_ROOMY, _TIGHT = 1.6, 0.2
_USUAL_HEIGHT = 740


class TableView(QObject):
    """Shows the whole table between turns, and moves in on a word being laid. A chosen zoom is kept."""

    def __init__(self, table: QWidget, widest_fit: float) -> None:
        super().__init__(table)
        self._table, self._widest_fit = table, widest_fit
        self.target = self._start = Camera(QPointF(), widest_fit)
        self._drawn_width = widest_fit  # of the tiles when they were last at rest
        self._glide = Motion(self, self._repaint)
        self._zoomed = self._panned = False
        self.drawn_ahead = 0  # how many pictures of tiles are ready at the size that a zoom ends with
        self.pinned: QWidget | None = None  # in the top right corner, where it must hide no tile in play

    @property
    def camera(self) -> Camera:
        return self._start.towards(self.target, self._glide.progress) if self._glide.running else self.target

    @property
    def stretch(self) -> float:
        """How much wider the tiles are in this frame than when they were last drawn."""
        if not self._glide.running or self._glide.progress == 1:
            self._drawn_width = self.target.tile_width
            return 1
        return self.camera.tile_width / self._drawn_width

    @property
    def corner(self) -> QRectF:
        """What the pinned widget covers. It counts even while hidden, so that the view stays put."""
        size = self.pinned.sizeHint().grownBy(QMargins(0, SMALL, SMALL, 0)) if self.pinned else QSize(0, 0)
        return QRectF(self._table.width() - size.width(), 0, size.width(), size.height())

    def follow(self, old: TableScene, scene: TableScene) -> None:
        """Move as a change of the scene calls for."""
        played = len(scene.tiles) != len(old.tiles)
        if self._zoomed:
            news = [place for place in scene.tiles if place not in old.tiles] if played else []
            changed = played or _active_places(scene) != _active_places(old)
            self._glide_to(self._showing(self.target, [*news, *_active_places(scene)] if changed else []))
        elif played or scene.found != old.found or _active_places(scene) != _active_places(old):
            self._panned &= not played
            self._glide_to(self._wanted(scene, afresh=played or not _is_aiming(scene)))

    def fit(self, scene: TableScene) -> None:
        self._zoomed = self._panned = False
        self._glide_to(self._whole(scene, 0))

    def refit(self, scene: TableScene) -> None:
        """After the widget or the size of text has changed."""
        if not self._zoomed:
            self._jump_to(self._whole(scene, self._legible))
            self._jump_to(self._wanted(scene, afresh=False))

    def pan(self, offset: QPointF) -> None:
        self._panned = True
        self._jump_to(self.camera.panned(offset))

    def zoom(self, factor: float, fixed: QPointF) -> None:
        self._zoomed = True
        self._glide_to(
            self.target.zoomed(min(max(self.target.tile_width * factor, _NARROWEST), _WIDEST), fixed)
        )

    def _wanted(self, scene: TableScene, *, afresh: bool) -> Camera:
        if scene.laid and len(scene.found) < 2:
            return self._close_to(list(scene.laid))
        if len(scene.found) > 1 or (afresh and not self._panned):
            return self._whole(scene, self._legible)
        return self._showing(self.target, _active_places(scene))

    def _whole(self, scene: TableScene, narrowest: float) -> Camera:
        first_word = () if scene.tiles else (ORIGIN.moved(Direction.ACROSS, 4),)
        found = (place for each in scene.found for place in each.places)
        places = [ORIGIN, *first_word, *scene.tiles, *found, *_active_places(scene)]
        camera = self._fitted(places, self._area)
        if self._hides_any(camera, places):
            camera = self._fitted(places, self._area.adjusted(0, 0, -self.corner.width(), 0))
        if camera.tile_width >= narrowest:
            return camera
        latest = _active_places(scene) or list(scene.recent) or [ORIGIN]
        return self._showing(camera.zoomed(narrowest, self._area.center()), latest)

    def _fitted(self, places: list[Place], area: QRectF) -> Camera:
        roomy = Camera.fitting(extent_of(places, _ROOMY), area, self._widest_fit * self._screen_factor)
        tight = Camera.fitting(extent_of(places, _TIGHT), area, _CROWDED)
        return max(roomy, tight, key=lambda each: each.tile_width)

    def _hides_any(self, camera: Camera, places: list[Place]) -> bool:
        reach = camera.tile_width / 2
        corner = self.corner.adjusted(-reach, 0, 0, reach)
        return self.pinned is not None and any(corner.contains(camera.position_of(place)) for place in places)

    def _close_to(self, laid: list[Place]) -> Camera:
        """The laid tiles stay where they are on the screen, if there is room for the next ones there."""
        wanted = max(self.target.tile_width, _LAYING * self._screen_factor)
        width = Camera.fitting(extent_of(laid, _TIGHT), self._area, wanted).tile_width
        middle = self.target.area_of(extent_of(laid)).center()
        return self._showing(self.target.zoomed(width, middle), laid)

    def _showing(self, camera: Camera, places: list[Place]) -> Camera:
        if not places:
            return camera
        camera = camera.showing(extent := extent_of(places, _ROOMY), self._area)
        below_corner = self._area.adjusted(0, self.corner.height(), 0, 0)
        return camera.showing(extent, below_corner) if self._hides_any(camera, places) else camera

    @property
    def _area(self) -> QRectF:
        return QRectF(self._table.rect())

    @property
    def _screen_factor(self) -> float:
        """On a large screen, or with large text, tiles may be larger."""
        return max(1, self._table.height() / _USUAL_HEIGHT, (1 + appearance().text_scale) / 2)

    @property
    def _legible(self) -> float:
        return _LEGIBLE * (appearance().text_scale - 1)

    def _glide_to(self, camera: Camera) -> None:
        if not self._table.isVisible():
            self._jump_to(camera)
        elif camera != self.target:
            self._start, self.target = self.camera, camera
            self.drawn_ahead = 0
            self._glide.play()

    def _repaint(self) -> None:
        if self._glide.progress:  # at its very start, a glide has moved nothing
            self._table.update()

    def _jump_to(self, camera: Camera) -> None:
        self._glide.finish()
        self.target = camera
        self._table.update()


def _active_places(scene: TableScene) -> list[Place]:
    """The places to keep in view: the laid tiles, the guide, the spotlight, the cursor and the hint."""
    marked = (place for place in (scene.cursor, scene.hinted) if place is not None)
    return [*scene.laid, *scene.guide, *scene.spotlight, *marked]


def _is_aiming(scene: TableScene) -> bool:
    return bool(scene.laid) or scene.cursor is not None
