"""A row of tiles that can be clicked and dragged, and the tile that follows the pointer."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lettergames.controllers.game.spoken import rack_tile_name
from lettergames.core.language import tr
from lettergames.core.wordsnap.tiles import RACK_SIZE, Tile, tile_name
from lettergames.render.appearance import screen_theme
from lettergames.render.copies import paint_copy
from lettergames.render.drawing import faded, placed, use
from lettergames.render.stamps import stamp
from lettergames.render.wordsnap.tiles import DETAILED_WIDTH, TILE, paint_outline, paint_tile, rack_details
from lettergames.widgets.common.gesture import Press
from lettergames.widgets.common.speech import CellWidget, SpokenCell
from lettergames.widgets.motion.motion import Curve, Motion

_MARGIN, _WIDEST_SLOT, _RAISED = 6, 78, 7
_BEFORE_ARRIVAL_MS, _ARRIVAL_MS = 340, 400  # the table moves first, and then the new tiles come
_WOOD = "#A9703F"


class TileRack(CellWidget):
    """One player's tiles on a wooden rack. A tile that is being laid leaves its slot empty."""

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
        self._new = 0  # how many tiles at the end are arriving from the bag
        self.arrival = Motion(self, self._repaint_arrival, _BEFORE_ARRIVAL_MS + _ARRIVAL_MS, Curve.Linear)
        self.setMinimumWidth(RACK_SIZE * 40)
        self.setMaximumWidth(RACK_SIZE * _WIDEST_SLOT + 2 * _MARGIN)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def tile_width(self) -> float:
        return self._pitch() - 2

    def show_slots(self, slots: Sequence[str], chosen: Collection[int] = ()) -> None:
        if list(slots) != list(self.slots):
            self._press = None
        if (list(slots), set(chosen)) != (list(self.slots), set(self._chosen)):
            self.update()
        self.slots, self._chosen = tuple(slots), tuple(chosen)
        self.setAccessibleName(
            tr("Rack: {tiles}", tiles=", ".join(tile_name(mark) for mark in slots if mark))
        )

    def show_arrival(self, count: int) -> None:
        """The last so many tiles slide in from the bag."""
        self._new = count
        self.arrival.play()
        self.update()

    def cell_count(self) -> int:
        return len(self.slots)

    def cell(self, index: int) -> SpokenCell:
        name, pitch = rack_tile_name(self.slots[index], self._values), round(self._pitch())
        area = QRect(self.position_of(index).x() - pitch // 2, 0, pitch, self.height())
        return SpokenCell(tr("{tile}, chosen", tile=name) if index in self._chosen else name, area)

    def position_of(self, index: int) -> QPoint:
        return QPoint(round(_MARGIN + (index + 0.5) * self._pitch()), self.height() // 2 - 3)

    def slot_at(self, on_screen: QPoint) -> int | None:
        point = self.mapFromGlobal(on_screen)
        if not self.rect().contains(point):
            return None
        return max(0, min(int((point.x() - _MARGIN) / self._pitch()), len(self.slots) - 1))

    def _pitch(self) -> float:
        return (self.width() - 2 * _MARGIN) / RACK_SIZE

    def _arrived(self) -> float:
        return (self.arrival.progress * self.arrival.duration() - _BEFORE_ARRIVAL_MS) / _ARRIVAL_MS

    def _repaint_arrival(self) -> None:
        if self._arrived() > 0:
            self.update()

    def _still_to_slide(self, index: int) -> float:
        """How far a new tile has yet to come, in pixels. Each sets off a little after the one before."""
        order = index - (len(self.slots) - self._new)
        if order < 0:
            return 0
        share = min(1, max(0, self._arrived() * 2 - order / self._new))
        return (1 - share) ** 3 * (self.width() - self.position_of(index).x() + self._pitch())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(round(self._pitch()) + 26)

    def paintEvent(self, event: QPaintEvent) -> None:
        slots, size, theme = list(self.slots), self.tile_width, screen_theme()
        if self._press and self._press.dragging:
            del slots[self._press.on]
            slots.insert(self._press.on if self._over is None else self._over, "")
        with QPainter(self) as painter, placed(painter, QPointF()):
            paint_copy(painter, self.rect(), _paint_wood)
            painter.scale(size / TILE, size / TILE)
            places = [(self._drawn_at(index) * TILE / size, mark) for index, mark in enumerate(slots)]
            stamp(painter, _paint_empty_slot, ((at, (theme.on_felt,)) for at, mark in places if not mark))
            tiles = ((at, rack_details(mark, size, self._values, theme)) for at, mark in places if mark)
            stamp(painter, paint_tile, tiles)
            for index, (at, mark) in enumerate(places):
                if mark and index in self._chosen:
                    paint_outline(painter, at, theme.for_tiles.focus, 9)

    def _drawn_at(self, index: int) -> QPointF:
        offset = QPointF(self._still_to_slide(index), -_RAISED * (index in self._chosen))
        return QPointF(self.position_of(index)) + offset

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
        if not self._press:
            return
        before = self._press.dragging, self._over
        if self._press.moved_to(event.position()):
            self._over = self.slot_at(event.globalPosition().toPoint())
            if before != (True, self._over):
                self.update()
            self.dragged.emit(self._press.on, event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        if press and press.dragging:
            self.dropped.emit(press.on, event.globalPosition().toPoint())
        elif press:
            self.clicked.emit(press.on)
        self.update()


def _paint_wood(painter: QPainter, area: QRectF) -> None:
    theme, whole = screen_theme(), area.adjusted(1, 1, -1, -1)
    high_contrast = theme.rule == theme.ink
    wood = QColor(theme.felt if high_contrast else _WOOD).darker(135 if theme.is_dark else 100)
    use(painter, wood.darker(135), theme.rule if high_contrast else None, 2)
    painter.drawRoundedRect(whole, 12, 12)
    if not high_contrast:
        use(painter, wood)
        painter.drawRoundedRect(whole.adjusted(0, 0, 0, -7), 12, 12)


def _paint_empty_slot(painter: QPainter, colour: str) -> None:
    paint_outline(painter, QPointF(), faded(colour, 0.45), 3, dashed=True)


class FloatingTile(QWidget):
    """The tile that is being dragged. It shrinks or grows to the size of the tiles under it."""

    def __init__(self, parent: QWidget, values: Mapping[str, int]) -> None:
        super().__init__(parent)
        self._tile, self._values = Tile("", ""), values
        self.tile_width = self._former_width = 0.0
        self._resizing = Motion(self, self.update, 140)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def follow(self, tile: Tile, on_screen: QPoint, tile_width: float) -> None:
        if tile_width != self.tile_width or self.isHidden():
            self._former_width = tile_width if self.isHidden() else self._shown_width()
            self.tile_width = tile_width
            side = round(1.2 * max(tile_width, self._former_width))
            self.resize(side, side)
            self._resizing.play()
        self._tile = tile
        self.move(self.mapToParent(self.mapFromGlobal(on_screen)) - self.rect().center())
        if self.isHidden():
            self.show()
            self.raise_()

    def _shown_width(self) -> float:
        return self._resizing.between(self._former_width, self.tile_width)

    def paintEvent(self, event: QPaintEvent) -> None:
        width, value = self._shown_width(), self._values.get(self._tile.mark, 0)
        with QPainter(self) as painter, placed(painter, QRectF(self.rect()).center(), width / TILE):
            paint_tile(painter, self._tile, value, screen_theme(), width >= DETAILED_WIDTH)
