"""The list that shows objectives, words and turns."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QModelIndex, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lettergames.controllers.rows import Index, Row, RowLook, RowsModel
from lettergames.render.appearance import Appearance, appearance, scaled, screen_theme
from lettergames.render.copies import paint_copy
from lettergames.render.drawing import font, use
from lettergames.render.icons import paint_icon
from lettergames.render.players.portraits import paint_portrait
from lettergames.render.theme import SMALL
from lettergames.widgets.common.fitted_list import FittedList

_TITLE, _DETAIL, _VALUE = 16, 14, 17
_PADDING, _SYMBOL, _BAR = 5, 24, 6
_WRAPPED = int(Qt.TextFlag.TextWordWrap)


class RowList(FittedList):
    """A list of `Row`s. It shows `empty` while it has none."""

    chosen = Signal(object)  # the key of a row

    def __init__(self, name: str, empty: str = "", *, tallest: int | None = None, shortest: int = 68) -> None:
        super().__init__(name, tallest=tallest, shortest=shortest)
        self._model, self._empty = RowsModel(self), empty
        self.setModel(self._model)
        self.setItemDelegate(_RowPainter(self))

    @property
    def rows(self) -> tuple[Row, ...]:
        return self._model.rows

    def show_rows(self, rows: Sequence[Row]) -> None:
        if self._model.show(rows):
            self.rows_changed(next((number for number, row in enumerate(rows) if row.current), None))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setFont(font(scaled(_DETAIL)))
                painter.setPen(QColor(screen_theme().quiet))
                painter.drawText(self.viewport().rect().adjusted(0, _PADDING, 0, 0), _WRAPPED, self._empty)

    def choose(self, index: QModelIndex) -> None:
        if (key := self.rows[index.row()].key) is not None:
            self.chosen.emit(key)


class _RowPainter(QStyledItemDelegate):
    """Measures and paints one row."""

    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view = self._view
        return _size(view.rows[index.row()].look, view.viewport().width(), appearance())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, area, state = self._view.rows[index.row()], option.rect, option.state
        hovered = row.key is not None and QStyle.StateFlag.State_MouseOver in state
        paint_copy(painter, area, _paint_row, row.look, hovered, QStyle.StateFlag.State_HasFocus in state)


@lru_cache(maxsize=1024)  # a list asks for each row at every pass of its layout
def _size(row: RowLook, width: int, _appearance: Appearance) -> QSize:
    title, detail = _boxes(row, width)
    bar = 0 if row.progress is None else _BAR + _PADDING
    return QSize(1, title.height() + detail.height() + bar + 2 * _PADDING)


def _boxes(row: RowLook, whole_width: int) -> tuple[QRect, QRect]:
    """Where the title and the detail go."""
    left = SMALL + (_SYMBOL + SMALL if row.player else 16 if row.current else 0)
    width = whole_width - left - SMALL
    value = QFontMetrics(font(scaled(_VALUE), bold=True)).horizontalAdvance(row.value) + SMALL
    title = QRect(left, _PADDING, width - value, _height(row.title, width - value, _TITLE, bold=True))
    return title, QRect(left, title.bottom() + 1, width, _height(row.detail, width, _DETAIL))


def _paint_row(painter: QPainter, whole: QRectF, row: RowLook, hovered: bool, focused: bool) -> None:
    theme, line = screen_theme(), scaled(22)
    title, detail = _boxes(row, int(whole.width()))
    fill = theme.accent_tint if row.current else theme.desk if hovered else None
    use(painter, fill, theme.focus if focused else None, 3)
    painter.drawRoundedRect(whole.adjusted(1, 1, -1, -1), 8, 8)
    if row.player:
        face = QRectF(SMALL, _PADDING + (line - _SYMBOL) // 2 + 1, _SYMBOL, _SYMBOL)
        paint_portrait(painter, face, row.player)
    elif row.current:
        paint_icon(painter, "turn", QPointF(13, title.top() + line / 2), 14, theme.accent)
    _write(painter, title, row.title, _TITLE, theme.ink, bold=True)
    _write(painter, detail, row.detail, _DETAIL, theme.quiet)
    corner = QRect(title.right(), title.top(), detail.right() - title.right(), line)
    if row.progress == 1:
        paint_icon(painter, "tick", QPointF(corner.right() - 11, corner.center().y()), 24, theme.accent)
    else:
        painter.setFont(font(scaled(_VALUE), bold=True))
        painter.setPen(QColor(theme.ink))
        painter.drawText(corner, Qt.AlignmentFlag.AlignRight, row.value)
    if row.progress is not None:
        for colour, share in ((theme.track, 1), (theme.accent, row.progress)):
            use(painter, colour, theme.rule if colour == theme.paper else None)
            bar = QRectF(detail.left(), whole.bottom() - _BAR - _PADDING, detail.width() * share, _BAR)
            painter.drawRoundedRect(bar, _BAR / 2, _BAR / 2)


def _height(text: str, width: int, size: int, *, bold: bool = False) -> int:
    metrics = QFontMetrics(font(scaled(size), bold=bold))
    return metrics.boundingRect(QRect(0, 0, width, 0), _WRAPPED, text).height() if text else 0


def _write(painter: QPainter, box: QRect, text: str, size: int, colour: str, *, bold: bool = False) -> None:
    painter.setFont(font(scaled(size), bold=bold))
    painter.setPen(QColor(colour))
    painter.drawText(box, _WRAPPED, text)
