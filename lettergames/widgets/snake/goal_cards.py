"""A sheet's objectives as picture cards, each with a counter for every thing to do."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lettergames.controllers.rows import Index, RowLook
from lettergames.core.language import tr
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.copies import paint_copy
from lettergames.render.drawing import font, placed, use
from lettergames.render.icons import paint_icon
from lettergames.widgets.common.row_list import RowList

_PICTURE, _TITLE, _COUNTERS, _PADDING = 46, 16, 20, 7
_WORDS_LEFT = _PICTURE + 2 * _PADDING + 2
_WRAPPED = int(Qt.TextFlag.TextWordWrap)


class GoalCards(RowList):
    """A card for each objective. A row's detail is what the drafted word would add."""

    def __init__(self) -> None:
        super().__init__(tr("Goals"), tallest=340, shortest=280)
        self.setItemDelegate(_CardPainter(self))


class _CardPainter(QStyledItemDelegate):
    """Measures and paints one card."""

    def __init__(self, view: GoalCards) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        title = _title_box(self._view.rows[index.row()].title, self._view.viewport().width())
        return QSize(1, max(title.height() + scaled(_COUNTERS) + 2, _PICTURE) + 2 * _PADDING + 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, focused = self._view.rows[index.row()], QStyle.StateFlag.State_HasFocus in option.state
        paint_copy(painter, option.rect, _paint_card, row.look, row.key.count, focused)
        if row.symbol:
            with placed(painter, QPointF(_PADDING + 2 + _PICTURE / 2, QRectF(option.rect).center().y())):
                row.symbol(painter, QPointF(), _PICTURE)


def _title_box(title: str, width: int) -> QRect:
    room = QRect(_WORDS_LEFT, _PADDING + 2, width - _WORDS_LEFT - _PADDING, 0)
    room.setHeight(QFontMetrics(font(scaled(_TITLE), bold=True)).boundingRect(room, _WRAPPED, title).height())
    return room


def _paint_card(painter: QPainter, area: QRectF, row: RowLook, count: int, focused: bool) -> None:
    theme, title = screen_theme(), _title_box(row.title, int(area.width()))
    fill = theme.accent_tint if row.progress == 1 else theme.mark_tint if row.detail else theme.paper
    edge = theme.focus if focused else theme.accent if row.progress == 1 else theme.rule
    use(painter, fill, edge, 3 if focused else 2)
    painter.drawRoundedRect(area.adjusted(1.5, 2, -1.5, -2), 14, 14)
    painter.setFont(font(scaled(_TITLE), bold=True))
    painter.setPen(QColor(theme.ink))
    painter.drawText(title, _WRAPPED, row.title)
    line = QRectF(title.left(), title.bottom() + 3, title.width() - 3, scaled(_COUNTERS))
    if row.progress == 1:
        at = QPointF(line.right() - line.height() / 2, line.center().y())
        paint_icon(painter, "tick", at, line.height() + 4, theme.accent)
    else:
        so_far = f"{row.value} {row.detail}".strip()
        painter.drawText(line, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, so_far)
    _paint_counters(painter, line.adjusted(0, 0, -scaled(62), 0), row, count)


def _paint_counters(painter: QPainter, line: QRectF, row: RowLook, count: int) -> None:
    """A dot for each, or a bar if they do not fit."""
    theme = screen_theme()
    done, step = round((row.progress or 0) * count), min(line.height(), line.width() / count)
    if step < 11:
        for colour, share in ((theme.paper, 1), (theme.accent, done / count)):
            use(painter, colour, theme.edge if share else None, 1)
            painter.drawRoundedRect(
                QRectF(line.left(), line.center().y() - 5, line.width() * share, 10), 5, 5
            )
        return
    for number in range(count):
        is_coming = done <= number < done + int(row.detail or 0)
        fill = theme.accent if number < done else theme.gold if is_coming else theme.paper
        use(painter, fill, theme.accent if number < done else theme.edge, 1.5)
        painter.drawEllipse(
            QPointF(line.left() + (number + 0.4) * step, line.center().y()), step * 0.36, step * 0.36
        )
