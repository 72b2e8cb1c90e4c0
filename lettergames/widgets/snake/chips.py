"""Words or counts as rounded labels, which wrap like a paragraph."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lettergames.controllers.rows import Index, Row, RowLook, RowsModel
from lettergames.render.appearance import Appearance, appearance, scaled, screen_theme
from lettergames.render.copies import paint_copy
from lettergames.render.drawing import font, placed, use
from lettergames.render.icons import paint_icon
from lettergames.widgets.common.fitted_list import FittedList

_TEXT, _SYMBOL, _PADDING = 16, 20, 6


class ChipList(FittedList):
    """Each row shows its symbol, and its value or else its title. A complete one has a tick."""

    chosen = Signal(object)  # the key of a row

    def __init__(self, name: str, *, lines: tuple[int, int], reader: bool = False) -> None:
        """It can be squeezed to the first number of `lines`, and grows to the second."""
        super().__init__(name)
        self._model, self._lines, self.reader = RowsModel(self), lines, reader
        self.setModel(self._model)
        self.setItemDelegate(_ChipPainter(self))
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setLayoutMode(self.LayoutMode.Batched)  # a list may have thousands of words
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    @property
    def rows(self) -> tuple[Row, ...]:
        return self._model.rows

    def show_rows(self, rows: Sequence[Row]) -> None:
        if self._model.show(rows):
            self.rows_changed(None)

    def choose(self, index: QModelIndex) -> None:
        self.chosen.emit(self.rows[index.row()].key)

    def size_of(self, row: Row) -> QSize:
        return QSize(min(_width(row.look, self.reader, appearance()), self._room), _line_height())

    def sizeHint(self) -> QSize:
        lines, x = 1, 0
        for row in self.rows[: 10 * self._lines[1]]:
            if (x := x + (width := self.size_of(row).width())) > self._room:
                lines, x = lines + 1, width
        return QSize(200, min(lines, self._lines[1]) * _line_height() + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, min(self.sizeHint().height(), self._lines[0] * _line_height() + 2))

    @property
    def _room(self) -> int:
        """Qt leaves room for a scroll bar, whether or not there is one."""
        return self.width() - self.verticalScrollBar().sizeHint().width() - 3


def _line_height() -> int:
    return scaled(22) + 12


def _lettering(reader: bool) -> QFont:
    return font(scaled(_TEXT), bold=True, reader=reader)


@lru_cache(maxsize=1024)  # a list asks for each chip at every pass of its layout
def _width(row: RowLook, reader: bool, _appearance: Appearance) -> int:
    pictures = (row.symbols + (row.progress == 1)) * scaled(_SYMBOL)
    return (
        QFontMetrics(_lettering(reader)).horizontalAdvance(row.value or row.title)
        + pictures
        + 2 * _PADDING
        + 5
    )


class _ChipPainter(QStyledItemDelegate):
    """Measures and paints one chip."""

    def __init__(self, view: ChipList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.size_of(self._view.rows[index.row()])

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, area, state = self._view.rows[index.row()], option.rect, option.state
        hovered, focused = QStyle.StateFlag.State_MouseOver in state, QStyle.StateFlag.State_HasFocus in state
        paint_copy(painter, area, _paint_chip, row.look, self._view.reader, hovered, focused)
        if row.symbol:
            side = scaled(_SYMBOL)
            with placed(painter, QPointF(area.left() + _PADDING + side / 2, QRectF(area).center().y())):
                row.symbol(painter, QPointF(), side)


def _paint_chip(
    painter: QPainter, area: QRectF, row: RowLook, reader: bool, hovered: bool, focused: bool
) -> None:
    theme, side = screen_theme(), scaled(_SYMBOL)
    box, is_done = area.adjusted(2, 2, -2, -2), row.progress == 1
    fill = theme.accent_tint if is_done else theme.mark_tint if row.current else theme.paper
    if focused:
        use(painter, fill, theme.focus, 3)
    elif hovered:
        use(painter, fill, theme.accent, 2)
    else:
        use(painter, fill, theme.mark if row.current else theme.rule, 2, dashed=row.current)
    painter.drawRoundedRect(box, 10, 10)
    if is_done:
        paint_icon(painter, "tick", QPointF(box.right() - side / 2 - 5, box.center().y()), side, theme.accent)
    words = box.adjusted(_PADDING + row.symbols * side, 0, -_PADDING + 2 - is_done * side, 0)
    painter.setFont(_lettering(reader))
    painter.setPen(QColor(theme.ink))
    text = painter.fontMetrics().elidedText(
        row.value or row.title, Qt.TextElideMode.ElideRight, int(words.width())
    )
    painter.drawText(words, Qt.AlignmentFlag.AlignCenter, text)
