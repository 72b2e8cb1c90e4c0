"""A frame in which a sheet can be enlarged and scrolled."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy

from lettergames.core.language import tr
from lettergames.core.snake.squares import Square
from lettergames.widgets.common.controls import boxed, column, icon_button
from lettergames.widgets.snake.square_board import SquareBoard

_ZOOMS = (1, 1.5, 2, 3)
_NOTCH = 120  # of a mouse wheel
_INSET = 8


class ZoomFrame(QScrollArea):
    """Zooms and scrolls a sheet, and keeps the square in use in view."""

    def __init__(self, board: SquareBoard) -> None:
        super().__init__()
        self._board, self._level, self._turned = board, 0, 0
        self._followed: Square | None = None
        self.setAccessibleName(tr("Sheet view"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(board.minimumSize())
        self.setWidget(board)
        board.setAutoFillBackground(False)
        self._closer = icon_button("plus", tr("Zoom in"), partial(self.zoom, 1), "key")
        self._further = icon_button("minus", tr("Zoom out"), partial(self.zoom, -1), "key")
        self._buttons = boxed(column(self._further, self._closer, gap=3))
        self._buttons.setParent(self)
        self._further.hide()

    def zoom(self, steps: int) -> None:
        self._level = min(max(self._level + steps, 0), len(_ZOOMS) - 1)
        self._further.setVisible(self._level > 0)
        self._arrange()
        self._scroll()

    def show_whole(self) -> None:
        self.zoom(-self._level)

    def follow(self, square: Square | None) -> None:
        if square != self._followed:
            self._followed = square
            self._scroll()

    def restyled(self) -> None:
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the arrows belong to the game

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        self._turned += event.angleDelta().y()
        if steps := int(self._turned / _NOTCH):
            self._turned = 0
            self.zoom(steps)

    def _arrange(self) -> None:
        room, sheet = self.maximumViewportSize(), self._board.sheet
        if self._level:
            bar = self.verticalScrollBar().sizeHint().width()
            room -= QSize(bar, bar)
        shape = QSize(sheet.width + 2, sheet.height + 1).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        self._board.resize((shape * _ZOOMS[self._level]).expandedTo(room))
        self._buttons.adjustSize()
        size = self._buttons.size()
        self._buttons.move(room.width() - size.width() - _INSET, room.height() - size.height() - _INSET)

    def _scroll(self) -> None:
        at = self._board.position_of(self._followed) if self._followed else self._board.rect().center()
        self.ensureVisible(at.x(), at.y(), self.width() * 2 // 5, self.height() * 2 // 5)
