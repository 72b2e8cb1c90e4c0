"""The endless table: it pans, zooms and fits itself."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QEvent, QLineF, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QPainter, QRegion, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGestureEvent, QPinchGesture

from lettergames.controllers.game.spoken import place_name
from lettergames.core.language import tr
from lettergames.core.wordsnap.places import ORIGIN, Place
from lettergames.models.wordsnap.table_spots import Point, tile_at
from lettergames.render.appearance import appearance, screen_theme
from lettergames.render.drawing import fit, paint_felt, placed
from lettergames.render.table import (
    ARROW_RADIUS,
    BADGE_RADIUS,
    TableScene,
    arrow_points,
    badge_points,
    paint_table,
)
from lettergames.render.theme import SMALL
from lettergames.render.tiles import TILE, bounds_of, point_of
from lettergames.widgets.common.controls import Button, boxed, column, icon_button
from lettergames.widgets.common.gesture import Press
from lettergames.widgets.common.speech import Cell
from lettergames.widgets.game.board import Board, Motion

_SMALLEST, _FITTED, _LARGEST = 0.12, 0.62, 2.4
_LEGIBLE = 0.45  # the least scale at 200% text
_ZOOM_STEP, _USUAL_HEIGHT = 1.25, 640


class TileTable(Board):
    clicked = Signal(object)  # a point, in tile widths
    direction_chosen = Signal(object)
    ghost_chosen = Signal(int)
    asked_about = Signal(object)
    dragged = Signal(object, QPoint)  # a tile that is being laid, and a position on the screen
    dropped = Signal(object, QPoint)

    def __init__(self, largest_fit: float = _FITTED) -> None:
        super().__init__(tr("Table"))
        self.scene = TableScene()
        self._origin, self.scale = QPointF(), _FITTED
        self._before = self._origin, self.scale  # the view that a glide starts from
        self._glide = Motion(self, 200)
        self.landing = Motion(self, 650)
        self.landing.setEasingCurve(QEasingCurve.Type.Linear)
        self._largest_fit = largest_fit
        self.grabGesture(Qt.GestureType.PinchGesture)
        self._press: Press[Place | None] | None = None
        self._hand_set = False
        zooms = (
            ("plus", tr("Zoom in"), self.zoom_in),
            ("minus", tr("Zoom out"), self.zoom_out),
            ("fit", tr("Fit"), self.fit_all),
        )
        self._buttons = boxed(column(*(icon_button(*zoom, look="key") for zoom in zooms), gap=4), 34)
        for button in self._buttons.findChildren(Button):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each has a key of its own
        self._buttons.setParent(self)
        self._buttons.move(SMALL, SMALL)

    def show_scene(self, scene: TableScene) -> None:
        old, self.scene = self.scene, scene
        dragging = self._press is not None or scene.landing is not None
        if scene.tiles is not old.tiles:
            # A play that was not laid on this screen is shown landing.
            if len(scene.tiles) > len(old.tiles) and not old.laid and self.isVisible():
                self.landing.play()
            self._follow_the_game()
        elif not dragging and (
            set(scene.laid) - set(old.laid) or (scene.cursor, scene.hinted) != (old.cursor, old.hinted)
        ):
            self._keep_in_sight()
        if (
            dragging
            and replace(old, landing=scene.landing, no_room=scene.no_room, faults=scene.faults) == scene
        ):
            for each in (old, scene):
                self._update_around(each.landing, each.no_room, *each.faults, reach=0.7)
            self._update_around(
                scene.cursor if (old.landing is None) != (scene.landing is None) else None, reach=1.3
            )
        else:
            self.update()
        self.tell_focus()

    def _update_around(self, *places: object, reach: float) -> None:
        for place in places:
            if isinstance(place, Place):
                self.update(self._area(place, reach))

    def _area(self, place: Place, reach: float) -> QRect:
        corner = QPointF(reach * TILE, reach * TILE)
        return QRect(self.position_of(point_of(place) - corner), self.position_of(point_of(place) + corner))

    def cell_count(self) -> int:
        return len(self._places())

    def cell(self, index: int) -> Cell:
        place = self._places()[index]
        return Cell(place_name(place, self.scene), self._area(place, 0.5))

    def focused_cell(self) -> int | None:
        return self._places().index(self.scene.cursor) if self.scene.cursor in self._places() else None

    def _places(self) -> list[Place]:
        scene = self.scene
        shown = [*scene.tiles, *scene.laid, *([] if scene.cursor is None else [scene.cursor])]
        return [] if self.cover_text else list(dict.fromkeys(shown))

    def fit_all(self) -> None:
        area = bounds_of([ORIGIN, *self.scene.tiles, *self._in_hand()], 1.9 if self.scene.tiles else 1.2)
        self._hand_set = False
        roomy = max(1, self.height() / _USUAL_HEIGHT)  # on a large screen, tiles may be larger
        self._glide_to(*fit(area, QRectF(self.rect()), self._largest_fit * roomy))

    def _follow_the_game(self) -> None:
        """With large text, legible tiles matter more than seeing all of them."""
        self.fit_all()
        least = _LEGIBLE * (appearance().text_scale - 1)
        if self.scale < least:
            middle = bounds_of(self._in_hand() or self.scene.last_play or [ORIGIN], 0).center()
            self._origin, self.scale = QRectF(self.rect()).center() - middle * least, least

    def restyled(self) -> None:
        self._follow_the_game()

    def zoom_in(self) -> None:
        self._zoom(_ZOOM_STEP, QRectF(self.rect()).center())

    def zoom_out(self) -> None:
        self._zoom(1 / _ZOOM_STEP, QRectF(self.rect()).center())

    def point_at(self, on_screen: QPoint) -> Point | None:
        position = self.mapFromGlobal(on_screen)
        return self._point(QPointF(position)) if self.rect().contains(position) else None

    def position_of(self, point: QPointF) -> QPoint:
        origin, scale = self._view()
        return (origin + point * scale).toPoint()

    def _in_hand(self) -> list[Place]:
        scene = self.scene
        return [*scene.laid, *scene.guide, *filter(None, [scene.cursor, scene.hinted])]

    def _keep_in_sight(self) -> None:
        if not self._in_hand():
            return
        area = bounds_of(self._in_hand(), 1.15)
        shown = QRectF(self._origin + area.topLeft() * self.scale, area.size() * self.scale)
        if QRectF(self.rect()).contains(shown):
            return
        if self._hand_set and shown.width() < self.width() and shown.height() < self.height():
            self._glide_to(*fit(area, QRectF(self.rect()), self.scale))
        else:
            self._follow_the_game()

    def _view(self) -> tuple[QPointF, float]:
        (origin, scale), share = self._before, self._glide.share
        return origin + (self._origin - origin) * share, scale + (self.scale - scale) * share

    def _glide_to(self, origin: QPointF, scale: float) -> None:
        self._before = self._view()
        self._origin, self.scale = origin, scale
        self._glide.play()

    def _set_by_hand(self, origin: QPointF, scale: float) -> None:
        self._glide.stop()
        self._origin, self.scale, self._hand_set = origin, scale, True
        self.update()

    def _zoom(self, factor: float, around: QPointF) -> None:
        scale = min(max(self.scale * factor, _SMALLEST), _LARGEST)
        self._set_by_hand(around + (self._origin - around) * (scale / self.scale), scale)

    def _point(self, position: QPointF) -> Point:
        origin, scale = self._view()
        point = (position - origin) / (scale * TILE)
        return point.x(), point.y()

    def paint(self, painter: QPainter, region: QRegion) -> None:
        painter.setClipRect(region.boundingRect())  # tells the painter of tiles which it can leave out
        paint_felt(painter, QRectF(self.rect()), screen_theme())
        with placed(painter, *self._view()):
            paint_table(painter, self.scene, screen_theme(), self.landing.share)

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self._zoom(1 + event.value(), event.position())
            return True
        pinch = event.gesture(Qt.GestureType.PinchGesture) if isinstance(event, QGestureEvent) else None
        if isinstance(pinch, QPinchGesture):
            self._press = None
            self._zoom(pinch.scaleFactor(), self.mapFromGlobal(pinch.centerPoint()))
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._hand_set:
            self._follow_the_game()
            self._glide.stop()

    def wheelEvent(self, event: QWheelEvent) -> None:
        trackpad = not event.pixelDelta().isNull() and event.phase() != Qt.ScrollPhase.NoScrollPhase
        if trackpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._set_by_hand(self._origin + QPointF(event.pixelDelta()), self.scale)
        else:
            self._zoom(_ZOOM_STEP ** (event.angleDelta().y() / 240), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self._point(event.position())
        if event.button() != Qt.MouseButton.RightButton:
            self._press = Press(tile_at(self.scene.laid, point), event.position())
        elif place := tile_at(self.scene.tiles, point):
            self.asked_about.emit(place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        press = self._press
        if not press or not press.moved_to(event.position()):
            return
        if press.on is not None:
            self.dragged.emit(press.on, event.globalPosition().toPoint())
        else:
            self._set_by_hand(self._origin + event.position() - press.at, self.scale)
            press.at = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        if press and press.dragging and press.on is not None:
            self.dropped.emit(press.on, event.globalPosition().toPoint())
        elif press and not press.dragging:
            self._click(self._point(event.position()))

    def _click(self, point: Point) -> None:
        at = QPointF(*point) * TILE
        for index, badge in enumerate(badge_points(self.scene)):
            if badge is not None and QLineF(badge, at).length() <= BADGE_RADIUS + 4:
                self.ghost_chosen.emit(index)
                return
        for index, ghost in enumerate(self.scene.ghosts):
            if tile_at(ghost.places, point) and not tile_at(self.scene.laid, point):
                self.ghost_chosen.emit(index)
                return
        for direction, arrow in arrow_points(self.scene).items():
            if QLineF(arrow, at).length() <= ARROW_RADIUS + 6:
                self.direction_chosen.emit(direction)
                return
        self.clicked.emit(point)
