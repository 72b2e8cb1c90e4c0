"""Sheets as thumbnails, in as many columns as fit. Only those in view are painted."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Layout
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.captioned import paint_captions, paint_frame
from lettergames.render.drawing import placed
from lettergames.render.icons import paint_fault_badge
from lettergames.render.snake.character import USUAL_SNAKE, SnakeLook
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.snake.thumbnails import paint_thumbnail

_NARROWEST, _CAPTIONS = 150, 36


@dataclass(frozen=True)
class Thumbnail:
    """One item of a gallery."""

    layout: Layout | None  # None for a file that cannot be read
    title: str
    detail: str
    is_urgent: bool = False
    player: Player | None = None  # whose snake is on it
    snake: SnakeLook = USUAL_SNAKE


class _Painter(QStyledItemDelegate):
    """Paints a gallery's items."""

    thumbnails: Sequence[Thumbnail] = ()
    tile = QSize(_NARROWEST, _NARROWEST + _CAPTIONS)

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self.tile

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        thumbnail, whole = self.thumbnails[index.row()], QRectF(option.rect).adjusted(4, 4, -4, -4)
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        focused = chosen and option.widget.hasFocus()
        with placed(painter, QPointF()):
            room = paint_frame(painter, whole, chosen=chosen, focused=focused)
            if thumbnail.layout:
                paint_thumbnail(thumbnail.layout, painter, room, thumbnail.player, thumbnail.snake)
            else:
                with placed(painter, room.center(), 2):
                    paint_fault_badge(painter, QPointF(), screen_theme())
            paint_captions(painter, whole, thumbnail.title, thumbnail.detail, urgent=thumbnail.is_urgent)


class Gallery(QListWidget):
    """A scrolling grid of sheets, one of which is selected."""

    narrowest = _NARROWEST  # of a thumbnail

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        # PySide misses the deletion of a widget of Qt's own that it first meets through `QPainter.device()`.
        self.setViewport(QWidget())
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(24)
        self.setStyleSheet("QListWidget { background: transparent; border: none; padding: 0; }")
        sized(self, least_width=_NARROWEST + 20, least_height=_NARROWEST + _CAPTIONS)
        self._painter = _Painter(self)
        self.setItemDelegate(self._painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tiles()
        super().resizeEvent(event)

    def _fit_tiles(self) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 4
        width = room // max(1, room // scaled(self.narrowest))
        self._painter.tile = QSize(width, min(width, self.narrowest + 70) + scaled(_CAPTIONS))
        self.setGridSize(self._painter.tile)

    def show_thumbnails(self, thumbnails: Sequence[Thumbnail], current: int) -> None:
        self.clear()
        self._fit_tiles()
        self._painter.thumbnails = thumbnails
        for thumbnail in thumbnails:
            self.addItem(QListWidgetItem(f"{thumbnail.title}, {thumbnail.detail}"))
        self.setCurrentRow(current)
