"""The other players' sheets, small, when no cover hides them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Sheet
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import blank_picture, fit, font, placed
from lettergames.render.players.colours import player_colour, player_ink
from lettergames.render.snake.character import Face, SnakeLook
from lettergames.render.snake.grid import grid_bounds, paint_grid
from lettergames.widgets.common.speech import CellWidget, SpokenCell

MOST_SHEETS = 4
_CAPTION = 20
_AFTER_A_MOVE_MS, _BETWEEN_MS = 650, 20


@dataclass(frozen=True)
class OtherSheet:
    """One seat's sheet, and the words under it."""

    seat: int
    profile: Profile
    player: Player
    caption: str


class OtherSheets(CellWidget):
    """Shows up to `MOST_SHEETS` in the room that it is given.

    A sheet takes longer to draw than a frame lasts, so they are drawn one at a time, after a move's motion.
    """

    chosen = Signal(int)  # a seat

    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self._sheet = sheet
        self.sheets: Sequence[OtherSheet] = ()
        self._pictures: dict[int, tuple[object, QPixmap]] = {}
        self._drawing = QTimer(self, singleShot=True)
        self._drawing.timeout.connect(self._draw_next)
        self.setAccessibleName(tr("The other sheets"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def show_sheets(self, sheets: Sequence[OtherSheet]) -> None:
        if sheets != self.sheets:
            is_same_table = [each.seat for each in sheets] == [each.seat for each in self.sheets]
            self._drawing.start(_AFTER_A_MOVE_MS if is_same_table else _BETWEEN_MS)
            if not is_same_table or [each.caption for each in sheets] != [
                each.caption for each in self.sheets
            ]:
                self.updateGeometry()
                self.update()
            self.sheets = sheets

    def restyled(self) -> None:
        self._drawing.start(_BETWEEN_MS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._drawing.start(max(self._drawing.remainingTime(), _BETWEEN_MS))

    def minimumSizeHint(self) -> QSize:
        return QSize(100, (100 + scaled(_CAPTION)) * math.ceil(len(self.sheets) / 2))

    def cell_count(self) -> int:
        return len(self.sheets)

    def cell(self, index: int) -> SpokenCell:
        return SpokenCell(self.sheets[index].caption, self._areas()[index].toRect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for each, area in zip(self.sheets, self._areas(), strict=True):
            if area.contains(event.position()):
                self.chosen.emit(each.seat)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(font(scaled(14), bold=True))
            for each, area in zip(self.sheets, self._areas(), strict=True):
                if each.seat in self._pictures:
                    picture, room = self._pictures[each.seat][1], _above_caption(area)
                    box = QRect(room.topLeft(), _filling(picture.size(), room.size()))
                    painter.drawPixmap(box.translated((room.width() - box.width()) // 2, 0), picture)
                painter.setPen(QColor(player_ink(each.profile, screen_theme())))
                text = painter.fontMetrics().elidedText(
                    each.caption, Qt.TextElideMode.ElideMiddle, int(area.width())
                )
                painter.drawText(area, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, text)

    def _areas(self) -> list[QRectF]:
        count, shape = len(self.sheets), self._sheet.height / self._sheet.width

        def sheet_width(across: int) -> float:
            height = self.height() / max(1, math.ceil(count / across)) - scaled(_CAPTION)
            return min(self.width() / across, height / shape)

        across = max((1, 2), key=sheet_width)
        width, height = self.width() / across, sheet_width(across) * shape + scaled(_CAPTION)
        return [
            QRectF(n % across * width + 2, n // across * height, width - 4, height - 2) for n in range(count)
        ]

    def _draw_next(self) -> None:
        for each, area in zip(self.sheets, self._areas(), strict=True):
            size, player = _above_caption(area).size(), each.player
            wanted = (player.trail, player.ink, player.out, size, self.devicePixelRatioF(), screen_theme())
            if each.seat not in self._pictures or self._pictures[each.seat][0] != wanted:
                self._pictures[each.seat] = wanted, self._picture(each, size)
                self.update()
                self._drawing.start(_BETWEEN_MS)
                return

    def _picture(self, each: OtherSheet, size: QSize) -> QPixmap:
        picture, player = blank_picture(size, self.devicePixelRatioF()), each.player
        look = SnakeLook(player_colour(each.profile), Face.STUCK if player.out else Face.WAITING)
        bounds = grid_bounds(self._sheet, labels=False).adjusted(-24, -24, 24, 24)
        with QPainter(picture) as painter, placed(painter, *fit(bounds, QRectF(QPointF(), size))):
            paint_grid(
                painter, self._sheet, screen_theme(), player, labels=False, snake=look, surround=bounds
            )
        return picture


def _filling(picture: QSize, room: QSize) -> QSize:
    """A picture that waits to be drawn at a new size keeps its shape meanwhile."""
    return picture.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)


def _above_caption(area: QRectF) -> QRect:
    return area.adjusted(0, 0, 0, -scaled(_CAPTION)).toRect()
