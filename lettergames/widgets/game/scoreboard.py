"""The scoreboard of either game."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lettergames.controllers.game.scores import ScoresModel
from lettergames.controllers.rows import Index
from lettergames.core.language import tr
from lettergames.core.snake.objectives import Objective
from lettergames.core.wording import signed
from lettergames.models.standings import Standing
from lettergames.render.appearance import appearance, scaled, screen_theme
from lettergames.render.drawing import font, placed, use
from lettergames.render.players.colours import player_ink, player_tint
from lettergames.render.players.portraits import paint_portrait
from lettergames.render.snake.objectives import paint_objective_on_screen
from lettergames.render.theme import SMALL
from lettergames.widgets.common.fitted_list import FittedList
from lettergames.widgets.motion.motion import Motion

_NAME, _DETAIL, _SCORE = 16, 14, 24
_LINE, _PADDING, _PORTRAIT, _COUNT_WIDTH = 21, 5, 38, 60
_LARGE_TEXT = 1.5


class Scoreboard(FittedList):
    """Each player's portrait and name with their points, or with their count for each objective."""

    chosen = Signal(int)  # a seat

    def __init__(
        self, objectives: Sequence[Objective] = (), *, tallest: int | None = 220, shortest: int = 68
    ) -> None:
        super().__init__(tr("Scoreboard"), tallest=tallest, shortest=shortest)
        self.scores = ScoresModel(self, objectives)
        self.marked: int | None = None
        self._counting, self._counting_from = Motion(self, self.viewport().update, 500), dict[int, int]()
        self.setModel(self.scores)
        self.setItemDelegate(_StandingPainter(self))

    def show_standings(self, standings: Sequence[Standing], marked: int | None) -> None:
        """`marked` is the seat whose turn it is, or whose sheet is shown. A higher score counts up."""
        before = {each.seat: self.counted_score(each.seat) for each in self.scores.standings}
        rose = any(new.score > old.score for new, old in zip(standings, self.scores.standings, strict=False))
        if self.scores.show(standings) or marked != self.marked:
            self.marked = marked
            self.rows_changed(marked)
        if rose and not self.scores.objectives:
            self._counting_from = before
            self._counting.play()

    def counted_score(self, seat: int) -> int:
        """The score as it is drawn just now."""
        score = self.scores.standings[seat].score
        return round(self._counting.between(min(self._counting_from.get(seat, score), score), score))

    def choose(self, index: QModelIndex) -> None:
        self.chosen.emit(index.row())


class _StandingPainter(QStyledItemDelegate):
    """Draws a name and a score, then a line of details, then the objectives."""

    def __init__(self, board: Scoreboard) -> None:
        super().__init__(board)
        self._board, self._scores = board, board.scores

    @property
    def _counts_across(self) -> int:
        return max(1, (self._board.viewport().width() - 2 * SMALL - _portrait_side()) // scaled(_COUNT_WIDTH))

    @property
    def _is_compact(self) -> bool:
        """With large text each player gets one line, so that all the scores stay in view."""
        return appearance().text_scale >= _LARGE_TEXT and not self._scores.objectives

    def _lines(self, seat: int) -> int:
        return 1 + bool(self._scores.detail(seat)) - (-len(self._scores.objectives) // self._counts_across)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        lines = 1 if self._is_compact else max(self._lines(index.row()), 2)
        return QSize(1, lines * scaled(_LINE) + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        seat, scores, theme, height = index.row(), self._scores, screen_theme(), scaled(_LINE)
        whole, standing = QRectF(option.rect), scores.standings[seat]
        is_marked, player, left = (
            seat == self._board.marked,
            standing.profile,
            2 * SMALL + _portrait_side() - 2,
        )
        line = QRectF(left, whole.top() + _PADDING, whole.width() - left - 10, height)
        with placed(painter, QPointF()):
            focused = option.state & QStyle.StateFlag.State_HasFocus
            edge = theme.focus if focused else player_ink(player, theme) if is_marked else None
            use(painter, player_tint(player, theme) if is_marked else None, edge, 3 if focused else 2)
            painter.drawRoundedRect(whole.adjusted(1.5, 1.5, -1.5, -1.5), 12, 12)
            side, tall = _portrait_side(), height if self._is_compact else 2 * height
            painter.setOpacity(0.45 if standing.out else 1)
            paint_portrait(painter, QRectF(_PADDING + 1, whole.top() + _PADDING, side, tall), player)
            painter.setOpacity(1)
            score = 0
            if not scores.objectives:
                points, figures = (
                    signed(self._board.counted_score(seat)),
                    line.adjusted(0, -_PADDING, 0, tall - height + _PADDING),
                )
                score = _write(painter, figures, points, _SCORE, theme.ink, Qt.AlignmentFlag.AlignRight)
            if self._lines(seat) == 1 and not self._is_compact:
                line.translate(0, height / 2)
            line.adjust(0, 0, -score - SMALL * bool(score), 0)
            name_width = _write(painter, line, standing.name, _NAME, theme.ink)
            if detail := scores.detail(seat):
                if self._is_compact:
                    line.setLeft(line.left() + name_width + 2 * SMALL)
                else:
                    line.translate(0, height)
                _write(painter, line, detail, _DETAIL, theme.quiet)
            for number, (objective, count) in enumerate(
                zip(scores.objectives, scores.counts(seat), strict=True)
            ):
                down, across = divmod(number, self._counts_across)
                box = line.translated(across * scaled(_COUNT_WIDTH), (down + 1) * height)
                paint_objective_on_screen(objective, painter, box.topLeft() + QPointF(9, height / 2), 18)
                _write(painter, box.adjusted(22, 0, 0, 0), count, _DETAIL, theme.ink)


def _portrait_side() -> int:
    """It grows at half the rate of the text, which needs the room."""
    return (_PORTRAIT + scaled(_PORTRAIT)) // 2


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
