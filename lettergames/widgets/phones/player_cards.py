"""A card for each player of Letter Snake, large enough for a room to read."""

import math
from collections.abc import Sequence
from functools import partial
from time import monotonic

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from lettergames.controllers.rows import Index
from lettergames.core.language import tr
from lettergames.core.wording import counted
from lettergames.models.standings import Standing
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import blank_picture, font, paint_focus, placed, use
from lettergames.render.players.colours import player_colour, player_ink, player_tint
from lettergames.render.players.portraits import paint_portrait

_SHAPE = 3.1  # a card's width over its height
_DRAWING_SECONDS = 0.004
_LOWEST, _HIGHEST = 46, 130


class PlayerCards(QListWidget):
    """A card for each player, the leader first. Those who are still thinking are in colour."""

    def __init__(self, goal: int) -> None:
        """`goal` is the sum of the counts that the objectives ask for."""
        super().__init__()
        self.goal = max(goal, 1)
        self.standings: list[Standing] = []
        self.deadline = 0.0  # for drawing cards anew in this frame
        self.setAccessibleName(tr("Standings"))
        self.setViewport(QWidget())
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setStyleSheet("QListWidget { background: transparent; border: none; padding: 0; }")
        self.setItemDelegate(_CardPainter(self))

    def show_standings(self, standings: Sequence[Standing]) -> None:
        before, self.standings = self.standings, sorted(standings, key=lambda s: (s.out, -sum(s.progress)))
        if not before:
            self.addItems([""] * len(standings))
            self._fit()
        for index, standing in enumerate(self.standings):
            if not before or standing != before[index]:
                done = tr("{done} of {total}", done=sum(standing.progress), total=self.goal)
                self.item(index).setText(f"{standing.name}, {_detail(standing)}, {done}")

    def paintEvent(self, event: QPaintEvent) -> None:
        self.deadline = monotonic() + _DRAWING_SECONDS
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        """The number of columns that gives the largest cards with all of them in view."""
        width, count = self.width() - self.verticalScrollBar().sizeHint().width() - 4, max(self.count(), 1)
        most = max(1, min(count, int(width / (scaled(_LOWEST) * _SHAPE))))

        def height(across: int) -> float:
            return min(
                width / across / _SHAPE, (self.height() - 4) / math.ceil(count / across), scaled(_HIGHEST)
            )

        across = max(range(1, most + 1), key=height)
        self.setGridSize(QSize(width // across, max(int(height(across)), scaled(_LOWEST))))


def _detail(standing: Standing) -> str:
    if standing.out or standing.to_move:
        return tr("Out") if standing.out else tr("Thinking…")
    return tr("Ready · {words}", words=counted(standing.score, "word", "words"))


class _CardPainter(QStyledItemDelegate):
    """Paints cards from pictures. 99 take too long to draw at once, so some stay as they were for a frame."""

    def __init__(self, cards: PlayerCards) -> None:
        super().__init__(cards)
        self._cards = cards
        self._pictures: dict[int, tuple[object, QPixmap]] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._cards.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cards, row = self._cards, index.row()
        standing, size, ratio = cards.standings[row], option.rect.size(), cards.devicePixelRatioF()
        wanted = standing, size, ratio, screen_theme()
        shown, picture = self._pictures.get(row, (None, QPixmap()))
        if shown != wanted and monotonic() > cards.deadline:
            QTimer.singleShot(0, cards, partial(cards.viewport().update, QRect(option.rect)))
        elif shown != wanted:
            picture = blank_picture(size, ratio)
            with QPainter(picture) as own:
                _paint_card(own, QRectF(QPointF(), size), standing, cards.goal)
            self._pictures[row] = wanted, picture
        painter.drawPixmap(option.rect.topLeft(), picture)
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_focus(painter, QRectF(option.rect), screen_theme())


def _paint_card(painter: QPainter, area: QRectF, standing: Standing, goal: int) -> None:
    """A portrait, a name, what the player is doing, and a bar for their goals."""
    player, theme, unit = standing.profile, screen_theme(), area.height() / 100
    card = area.adjusted(4 * unit, 4 * unit, -4 * unit, -4 * unit)
    with placed(painter, QPointF()):
        if standing.to_move:
            use(painter, player_tint(player, theme), player_ink(player, theme), 2 + unit)
        else:
            use(painter, theme.paper, theme.rule, 2)
        painter.drawRoundedRect(card, 14 * unit, 14 * unit)
        painter.setOpacity(0.45 if standing.out else 1)
        paint_portrait(painter, QRectF(card.left() + 8 * unit, card.top(), 68 * unit, card.height()), player)
        painter.setOpacity(1)
        line = QRectF(card.left() + 84 * unit, card.top() + 5 * unit, card.width() - 96 * unit, 34 * unit)
        for text, size, colour in ((standing.name, 27, theme.ink), (_detail(standing), 21, theme.quiet)):
            painter.setFont(font(max(12, size * unit), bold=colour == theme.ink))
            painter.setPen(QColor(colour))
            short = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(line.width()))
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, short)
            line.translate(0, 30 * unit)
        for colour, share in (
            (theme.track, 1),
            (player_colour(player), sum(standing.progress) / goal),
        ):
            use(painter, colour, theme.rule if colour == theme.paper else None)
            bar = QRectF(line.left(), line.top() + 6 * unit, line.width() * share, 11 * unit)
            painter.drawRoundedRect(bar, 5 * unit, 5 * unit)
