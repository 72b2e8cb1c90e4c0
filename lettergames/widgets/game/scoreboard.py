"""The scoreboard of either game."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lettergames.controllers.game.scores import ScoresModel
from lettergames.controllers.rows import Index
from lettergames.core.language import tr
from lettergames.core.snake.objectives import Objective
from lettergames.models.standings import Standing
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import font, placed, use
from lettergames.render.icons import paint_icon
from lettergames.render.objectives import paint_objective_on_screen
from lettergames.render.theme import SMALL
from lettergames.widgets.common.fitted_list import FittedList

_NAME, _DETAIL, _SCORE = 16, 14, 20
_LINE, _PADDING, _ARROW, _COUNT_WIDTH = 22, 5, 16, 68


class Scoreboard(FittedList):
    """Each player's name with their points, or with their count for each objective."""

    chosen = Signal(int)  # a seat

    def __init__(self, objectives: Sequence[Objective] = (), *, tallest: int | None = 220) -> None:
        super().__init__(tr("Scoreboard"), tallest=tallest)
        self.scores = ScoresModel(self, objectives)
        self.marked: int | None = None
        self.setModel(self.scores)
        self.setItemDelegate(_StandingPainter(self))

    def show_standings(self, standings: Sequence[Standing], marked: int | None) -> None:
        """`marked` is the seat whose turn it is, or whose sheet is shown."""
        if self.scores.show(standings) or marked != self.marked:
            self.marked = marked
            self.rows_changed(marked)

    def choose(self, index: QModelIndex) -> None:
        self.chosen.emit(index.row())


class _StandingPainter(QStyledItemDelegate):
    """Draws a name and a score, then a line of details, then the objectives."""

    def __init__(self, board: Scoreboard) -> None:
        super().__init__(board)
        self._board, self._scores = board, board.scores

    @property
    def _counts_across(self) -> int:
        return max(1, (self._board.viewport().width() - 2 * SMALL - _ARROW) // scaled(_COUNT_WIDTH))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        count_lines = -(-len(self._scores.objectives) // self._counts_across)
        lines = 1 + bool(self._scores.detail(index.row())) + count_lines
        return QSize(1, lines * scaled(_LINE) + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        seat, scores, theme, height = index.row(), self._scores, screen_theme(), scaled(_LINE)
        whole, standing = QRectF(option.rect), scores.standings[seat]
        is_marked = seat == self._board.marked
        line = QRectF(SMALL + _ARROW, whole.top() + _PADDING, whole.width() - 2 * SMALL - _ARROW, height)
        with placed(painter, QPointF()):
            focused = option.state & QStyle.StateFlag.State_HasFocus
            use(painter, theme.accent_tint if is_marked else None, theme.focus if focused else None, 3)
            painter.drawRoundedRect(whole.adjusted(1, 1, -1, -1), 8, 8)
            if is_marked:
                paint_icon(painter, "turn", QPointF(13, line.center().y()), 14, theme.accent)
            score = _write(painter, line, scores.score(seat), _SCORE, theme.ink, Qt.AlignmentFlag.AlignRight)
            _write(painter, line.adjusted(0, 0, -score - SMALL, 0), standing.name, _NAME, theme.ink)
            if detail := scores.detail(seat):
                line.translate(0, height)
                _write(painter, line, detail, _DETAIL, theme.quiet)
            for number, (objective, count) in enumerate(
                zip(scores.objectives, scores.counts(seat), strict=True)
            ):
                down, across = divmod(number, self._counts_across)
                box = line.translated(across * scaled(_COUNT_WIDTH), (down + 1) * height)
                paint_objective_on_screen(objective, painter, box.topLeft() + QPointF(9, height / 2), 18)
                _write(painter, box.adjusted(22, 0, 0, 0), count, _DETAIL, theme.ink)


def _write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: int,
    colour: str,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> int:
    """Returns the width of what was written."""
    painter.setFont(font(scaled(size), bold=size > _DETAIL))
    painter.setPen(QColor(colour))
    metrics = QFontMetrics(painter.font())
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, text)
    return metrics.horizontalAdvance(text)
