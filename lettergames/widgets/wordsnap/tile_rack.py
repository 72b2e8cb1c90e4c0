"""A row of tiles that can be clicked and dragged, and the tile that follows the pointer."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lettergames.controllers.game.spoken import rack_tile_name
from lettergames.core.language import tr
from lettergames.core.wordsnap.tiles import RACK_SIZE, Tile, tile_name
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import faded, paint_felt, placed
from lettergames.render.tiles import TILE, paint_outline, paint_rack_tile, paint_tile
from lettergames.widgets.common.gesture import Press
from lettergames.widgets.common.speech import Cell, Celled

RACK_HEIGHT = 84


class TileRack(Celled):
    clicked = Signal(int)
    dragged = Signal(int, QPoint)  # positions are on the screen
    dropped = Signal(int, QPoint)

    def __init__(self, values: Mapping[str, int]) -> None:
        super().__init__()
        self.slots: Sequence[str] = ()
        self._values = values
        self._chosen: Collection[int] = ()
        self._press: Press[int] | None = None
        self._over: int | None = None  # the slot that the dragged tile would take
        self.setFixedHeight(RACK_HEIGHT)
        self.setMinimumWidth(RACK_SIZE * 44)
        self.setMaximumWidth(RACK_SIZE * 70 + 16)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_slots(self, slots: Sequence[str], chosen: Collection[int] = ()) -> None:
        if list(slots) != list(self.slots):
            self._press = None
        self.slots, self._chosen = slots, chosen
        self.setAccessibleName(
            tr("Rack: {tiles}", tiles=", ".join(tile_name(mark) for mark in slots if mark))
        )
        self.update()

    def cell_count(self) -> int:
        return len(self.slots)

    def cell(self, index: int) -> Cell:
        name, pitch = rack_tile_name(self.slots[index], self._values), round(self._pitch())
        area = QRect(self.position_of(index).x() - pitch // 2, 0, pitch, self.height())
        return Cell(tr("{tile}, chosen", tile=name) if index in self._chosen else name, area)

    def position_of(self, index: int) -> QPoint:
        return QPoint(round(8 + (index + 0.5) * self._pitch()), self.height() // 2 - 2)

    def slot_at(self, on_screen: QPoint) -> int | None:
        point = self.mapFromGlobal(on_screen)
        if not self.rect().contains(point):
            return None
        return max(0, min(int((point.x() - 8) / self._pitch()), len(self.slots) - 1))

    def _pitch(self) -> float:
        return (self.width() - 16) / RACK_SIZE

    def paintEvent(self, event: QPaintEvent) -> None:
        slots, size = list(self.slots), self._pitch() - 5
        if self._press and self._press.dragging:
            del slots[self._press.on]
            slots.insert(self._press.on if self._over is None else self._over, "")
        with QPainter(self) as painter, placed(painter, QPointF()):
            paint_felt(painter, QRectF(self.rect()), screen_theme())
            for index, mark in enumerate(slots):
                at = QPointF(self.position_of(index)) - QPointF(0, 7 * (index in self._chosen))
                if mark:
                    paint_rack_tile(painter, mark, at, size, self._values, screen_theme())
                with placed(painter, at, size / TILE):
                    if index in self._chosen:
                        paint_outline(painter, QPointF(), screen_theme().for_tiles.focus, 10)
                    elif not mark:
                        paint_outline(painter, QPointF(), faded(screen_theme().on_felt, 0.3), 3, dashed=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.slot_at(event.globalPosition().toPoint())
        if (
            event.button() == Qt.MouseButton.LeftButton
            and index is not None
            and self.slots
            and self.slots[index]
        ):
            self._press = Press(index, event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press and self._press.moved_to(event.position()):
            self._over = self.slot_at(event.globalPosition().toPoint())
            self.dragged.emit(self._press.on, event.globalPosition().toPoint())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        if press and press.dragging:
            self.dropped.emit(press.on, event.globalPosition().toPoint())
        elif press:
            self.clicked.emit(press.on)
        self.update()


class FloatingTile(QWidget):
    def __init__(self, parent: QWidget, values: Mapping[str, int]) -> None:
        super().__init__(parent)
        self._tile, self._values = Tile("", ""), values
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(64, 64)
        self.hide()

    def follow(self, tile: Tile, on_screen: QPoint) -> None:
        self._tile = tile
        self.move(self.mapToParent(self.mapFromGlobal(on_screen)) - self.rect().center())
        self.show()
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, placed(painter, QRectF(self.rect()).center(), 0.54):
            painter.setOpacity(0.9)
            paint_tile(painter, self._tile, QPointF(), self._values, screen_theme())
