"""Sheets as thumbnails, in as many columns as fit. Only those in view are painted."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lettergames.core.snake.sheet import Layout
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import font, placed, use
from lettergames.render.grid import paint_grid_in
from lettergames.render.icons import paint_fault_badge

_NARROWEST, _CAPTIONS = 150, 36


@dataclass(frozen=True)
class Thumbnail:
    layout: Layout | None  # None for a file that cannot be read
    title: str
    detail: str
    is_urgent: bool = False


class _Painter(QStyledItemDelegate):
    thumbnails: Sequence[Thumbnail] = ()
    tile = QSize(_NARROWEST, _NARROWEST + _CAPTIONS)

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self.tile

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        thumbnail, whole = self.thumbnails[index.row()], QRectF(option.rect).adjusted(4, 4, -4, -4)
        is_chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        edge = (
            screen_theme().focus if option.state & QStyle.StateFlag.State_HasFocus else screen_theme().accent
        )
        with placed(painter, QPointF()):
            use(
                painter,
                screen_theme().accent_tint if is_chosen else screen_theme().paper,
                edge if is_chosen else screen_theme().rule,
                4 if is_chosen else 2,
            )
            painter.drawRoundedRect(whole, 12, 12)
            picture = whole.adjusted(10, 10, -10, -52)
            if thumbnail.layout:
                paint_grid_in(painter, picture, thumbnail.layout, screen_theme())
            else:
                with placed(painter, picture.center(), 2):
                    paint_fault_badge(painter, QPointF(), screen_theme())
            detail_colour = screen_theme().fault if thumbnail.is_urgent else screen_theme().quiet
            for text, size, colour, rise in (
                (thumbnail.title, 16, screen_theme().ink, 48),
                (thumbnail.detail, 14, detail_colour, 27),
            ):
                painter.setFont(font(size, bold=size == 16))
                painter.setPen(QColor(colour))
                line = QRectF(whole.left() + 6, whole.bottom() - rise, whole.width() - 12, 22)
                short = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(line.width()))
                painter.drawText(line, Qt.AlignmentFlag.AlignCenter, short)


class Gallery(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(24)
        self.setStyleSheet("QListWidget { background: transparent; border: none; padding: 0; }")
        self._painter = _Painter(self)
        self.setItemDelegate(self._painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 4
        width = room // max(1, room // _NARROWEST)
        self._painter.tile = QSize(width, width + _CAPTIONS)
        self.setGridSize(self._painter.tile)
        super().resizeEvent(event)

    def show_thumbnails(self, thumbnails: Sequence[Thumbnail], current: int) -> None:
        self.clear()
        self._painter.thumbnails = thumbnails
        for thumbnail in thumbnails:
            self.addItem(QListWidgetItem(f"{thumbnail.title}, {thumbnail.detail}"))
        self.setCurrentRow(current)
