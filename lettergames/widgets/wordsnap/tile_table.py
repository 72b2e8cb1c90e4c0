"""The widget that shows the WordSnap table, and reports clicks and drags on it."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QPainter, QRegion, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGestureEvent, QPinchGesture, QWidget

from lettergames.controllers.game.spoken import place_name
from lettergames.core.language import tr
from lettergames.core.wordsnap.places import Place
from lettergames.models.wordsnap.table_spots import Point, tile_at
from lettergames.render.theme import SMALL
from lettergames.render.wordsnap.table import (
    TableMotion,
    distinct_tiles,
    draw_ahead,
    paint_cloth,
    paint_table,
)
from lettergames.render.wordsnap.table_camera import extent_of
from lettergames.render.wordsnap.table_changes import changed_region
from lettergames.render.wordsnap.table_markers import (
    ARROW_RADIUS,
    arrow_positions,
    badge_positions,
    badge_radius,
)
from lettergames.render.wordsnap.table_scene import TableScene
from lettergames.widgets.common.controls import Button, boxed, column, icon_button, rigid_row
from lettergames.widgets.common.gesture import Press
from lettergames.widgets.common.speech import SpokenCell
from lettergames.widgets.game.board import BoardWidget
from lettergames.widgets.motion.motion import Curve, Motion
from lettergames.widgets.wordsnap.table_view import TableView

_ZOOM_STEP = 1.25
_SETTLE_MS, _NEXT_TILE_MS = 220, 45
_TILES_A_FRAME = 3
_SLACK = 3  # pixels by which a finger may miss an arrow or a badge


class TileTable(BoardWidget):
    """The endless table. It pans, zooms and fits itself, and new tiles are seen to land."""

    clicked = Signal(object)  # a point, in tile widths
    direction_chosen = Signal(object)
    found_chosen = Signal(int)
    asked_about = Signal(object)
    dragged = Signal(object, QPoint)  # a tile that is being laid, and a position on the screen
    dropped = Signal(object, QPoint)

    def __init__(self, widest_fit: float = 64) -> None:
        super().__init__(tr("Table"))
        self.scene, self.view = TableScene(), TableView(self, widest_fit)
        self.landing = Motion(self, self._repaint_landing, curve=Curve.Linear)
        self._landing: Sequence[Place] = ()
        self._press: Press[Place | None] | None = None
        if sys.platform != "darwin":  # there a pinch also arrives as a native gesture, and would zoom twice
            self.grabGesture(Qt.GestureType.PinchGesture)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        zooms = (
            ("plus", tr("Zoom in"), self.zoom_in),
            ("minus", tr("Zoom out"), self.zoom_out),
            ("fit", tr("Show the whole table"), self.fit_all),
        )
        self._buttons = boxed(column(*(icon_button(*zoom, look="key") for zoom in zooms), gap=4), 36)
        for button in self._buttons.findChildren(Button):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each has a key of its own
        self._corners = rigid_row(column(self._buttons, None), None)
        self._corners.setContentsMargins(SMALL, SMALL, SMALL, SMALL)
        self.setLayout(self._corners)

    @property
    def tile_width(self) -> float:
        """In pixels, once the view has come to rest."""
        return self.view.target.tile_width

    def pin(self, widget: QWidget) -> None:
        """Keep a small widget, such as the egg timer, in the top right corner."""
        self.view.pinned = widget
        self._corners.addLayout(column(widget, None))

    def show_scene(self, scene: TableScene) -> None:
        old = self.scene
        self.show_drag(scene)
        self.view.follow(old, scene)
        self.tell_focus()

    def show_drag(self, scene: TableScene) -> None:
        """As `show_scene`, but the view holds still."""
        old, self.scene = self.scene, scene
        self.update(changed_region(old, scene, self.view.camera, self.rect()))

    def land(self, places: Sequence[Place]) -> None:
        """Show these tiles settling into their places, one after another."""
        self.landing.finish()
        self._landing = places
        self.landing.setDuration(_SETTLE_MS + _NEXT_TILE_MS * (len(places) - 1))
        self.landing.play()

    def area_of(self, places: Sequence[Place], margin: float = 0) -> QRect:
        return self.view.camera.area_of(extent_of(places, margin)).toAlignedRect()

    def position_of(self, place: Place) -> QPoint:
        return self.view.camera.position_of(place).toPoint()

    def point_at(self, on_screen: QPoint) -> Point | None:
        position = self.mapFromGlobal(on_screen)
        return self.view.camera.point_at(QPointF(position)) if self.rect().contains(position) else None

    def badges(self) -> list[QPointF]:
        """Where the scores of the found places are. They keep clear of the corner widgets."""
        return badge_positions(self.scene, self.view.camera, self._badge_area())

    def fit_all(self) -> None:
        self.view.fit(self.scene)

    def zoom_in(self) -> None:
        self.view.zoom(_ZOOM_STEP, self._zoom_centre())

    def zoom_out(self) -> None:
        self.view.zoom(1 / _ZOOM_STEP, self._zoom_centre())

    def restyled(self) -> None:
        self.view.refit(self.scene)

    def cell_count(self) -> int:
        return len(self._places())

    def cell(self, index: int) -> SpokenCell:
        place = self._places()[index]
        return SpokenCell(place_name(place, self.scene), self.area_of([place]))

    def focused_cell(self) -> int | None:
        return self._places().index(self.scene.cursor) if self.scene.cursor in self._places() else None

    def _places(self) -> list[Place]:
        scene = self.scene
        shown = [*scene.tiles, *scene.laid, *([] if scene.cursor is None else [scene.cursor])]
        return [] if self.cover_text else list(dict.fromkeys(shown))

    def _zoom_centre(self) -> QPointF:
        cursor = self.scene.cursor
        return QRectF(self.rect()).center() if cursor is None else self.view.target.position_of(cursor)

    def _badge_area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(self._buttons.geometry().right(), self.view.corner.bottom(), 0, 0)

    def _repaint_landing(self) -> None:
        if self._landing:
            self.update(self.area_of(self._landing, 0.5))

    def _landed_so_far(self) -> dict[Place, float]:
        elapsed = self.landing.progress * self.landing.duration()
        shares = ((elapsed - index * _NEXT_TILE_MS) / _SETTLE_MS for index in range(len(self._landing)))
        return {place: max(0, share) for place, share in zip(self._landing, shares, strict=True) if share < 1}

    def paint(self, painter: QPainter, region: QRegion) -> None:
        painter.setClipRegion(region)
        paint_cloth(painter, QRectF(self.rect()))
        motion = TableMotion(self._landed_so_far(), self.view.stretch)
        paint_table(painter, self.scene, self.view.camera, self._badge_area(), motion)
        done = self.view.drawn_ahead
        if motion.stretch != 1 and (places := distinct_tiles(self.scene)[done : done + _TILES_A_FRAME]):
            # Drawing them all in the zoom's last frame would make that frame late.
            draw_ahead(self.scene, self.view.target, places, self.devicePixelRatioF())
            self.view.drawn_ahead += len(places)

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.view.zoom(1 + event.value(), event.position())
            return True
        pinch = event.gesture(Qt.GestureType.PinchGesture) if isinstance(event, QGestureEvent) else None
        if isinstance(pinch, QPinchGesture):
            self._press = None
            self.view.zoom(pinch.scaleFactor(), self.mapFromGlobal(pinch.centerPoint()))
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.refit(self.scene)

    def wheelEvent(self, event: QWheelEvent) -> None:
        trackpad = not event.pixelDelta().isNull() and event.phase() != Qt.ScrollPhase.NoScrollPhase
        if trackpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.view.pan(QPointF(event.pixelDelta()))
        else:
            self.view.zoom(_ZOOM_STEP ** (event.angleDelta().y() / 240), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self.view.camera.point_at(event.position())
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
            self.view.pan(event.position() - press.at)
            press.at = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        if press and press.dragging and press.on is not None:
            self.dropped.emit(press.on, event.globalPosition().toPoint())
        elif press and not press.dragging:
            self._click(event.position())

    def _click(self, position: QPointF) -> None:
        camera = self.view.camera
        point = camera.point_at(position)
        for index, badge in enumerate(self.badges()):
            if QLineF(badge, position).length() <= badge_radius() + _SLACK:
                self.found_chosen.emit(index)
                return
        for index, found in enumerate(self.scene.found):
            if tile_at(found.places, point) and not tile_at(self.scene.laid, point):
                self.found_chosen.emit(index)
                return
        for direction, arrow in arrow_positions(self.scene, camera).items():
            if QLineF(arrow, position).length() <= ARROW_RADIUS + _SLACK:
                self.direction_chosen.emit(direction)
                return
        self.clicked.emit(point)
