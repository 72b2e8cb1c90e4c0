"""The scoreboard of either game."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lettergames.controllers.game.scores import ScoresModel
from lettergames.controllers.rows import Index
from lettergames.core.language import tr
from lettergames.core.snake.objectives import Objective
from lettergames.core.wording import signed
from lettergames.models.standings import Standing
from lettergames.render.appearance import is_text_large, scaled
from lettergames.widgets.common.fitted_list import FittedList
from lettergames.widgets.game.score_row import RowForm, ScoreRow
from lettergames.widgets.motion.motion import Motion

_NARROWEST = 120  # of a player's share of a line


class Scoreboard(FittedList):
    """Each player's portrait and name with their points, or with their count for each objective."""

    chosen = Signal(int)  # a seat

    def __init__(
        self, objectives: Sequence[Objective] = (), *, tallest: int | None = 220, shortest: int = 68
    ) -> None:
        super().__init__(tr("Scoreboard"), tallest=tallest, shortest=shortest)
        self.scores = ScoresModel(self, objectives)
        self.marked: int | None = None
        self._rows, self._is_tight = dict[int, ScoreRow](), False
        self._counting, self._counting_from = Motion(self, self.viewport().update, 500), dict[int, int]()
        self.setModel(self.scores)
        self.setItemDelegate(_StandingPainter(self))

    def show_standings(self, standings: Sequence[Standing], marked: int | None) -> None:
        """`marked` is the seat whose turn it is, or whose sheet is shown. A higher score counts up."""
        before = {each.seat: self.counted_score(each.seat) for each in self.scores.standings}
        rose = any(new.score > old.score for new, old in zip(standings, self.scores.standings, strict=False))
        if self.scores.show(standings) or marked != self.marked:
            if marked != self.marked:
                self.viewport().update()
            self.marked = marked
            self.rows_changed(marked)
        if rose and not self.scores.objectives:
            self._counting_from = before
            self._counting.play()

    def counted_score(self, seat: int) -> int:
        """The score as it is drawn just now."""
        score = self.scores.standings[seat].score
        return round(self._counting.between(min(self._counting_from.get(seat, score), score), score))

    def set_tight(self, tight: bool, *, across: bool = False) -> None:
        """Tight rows say less, so that every player stays in view. `across` puts them side by side."""
        if (tight, across) != (self._is_tight, self.isWrapping()):
            self._is_tight, policy = tight, Qt.ScrollBarPolicy
            self.setFlow(self.Flow.LeftToRight if across else self.Flow.TopToBottom)
            self.setWrapping(across)
            self.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOff if across else policy.ScrollBarAsNeeded)
            self.restyled()

    def size_of(self, seat: int) -> QSize:
        width = self.viewport().width()
        share = (width - 1) // self._across if self.isWrapping() else 1  # a column's rows are stretched
        return QSize(share, self.row_of(seat).height(width))

    def sizeHint(self) -> QSize:
        if not (self.isWrapping() and self.scores.standings):
            return super().sizeHint()
        return QSize(200, math.ceil(len(self.scores.standings) / self._across) * self.size_of(0).height())

    def minimumSizeHint(self) -> QSize:
        return QSize(100, self.sizeHint().height()) if self._is_tight else super().minimumSizeHint()

    @property
    def _across(self) -> int:
        """How many share a line, when the lines are as even as they can be."""
        count, most = max(1, len(self.scores.standings)), max(1, self.width() // scaled(_NARROWEST))
        return math.ceil(count / math.ceil(count / most))

    def rows_changed(self, scroll_to: int | None) -> None:
        self._rows.clear()
        super().rows_changed(scroll_to)

    def restyled(self) -> None:
        self._rows.clear()
        super().restyled()

    def row_of(self, seat: int) -> ScoreRow:
        if seat not in self._rows:
            scores, standing = self.scores, self.scores.standings[seat]
            is_slim = is_text_large() and not scores.objectives
            form = RowForm.TIGHT if self._is_tight else RowForm.SLIM if is_slim else RowForm.FULL
            counts, is_marked = (
                tuple(zip(scores.objectives, scores.counts(seat), strict=True)),
                seat == self.marked,
            )
            detail = tr("Out") * standing.out if self._is_tight else scores.detail(seat)
            self._rows[seat] = ScoreRow(
                standing.name, standing.profile, detail, counts, standing.out, is_marked, form
            )
        return self._rows[seat]

    def choose(self, index: QModelIndex) -> None:
        self.chosen.emit(index.row())


class _StandingPainter(QStyledItemDelegate):
    """Measures and paints one player's row."""

    def __init__(self, board: Scoreboard) -> None:
        super().__init__(board)
        self._board = board

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._board.size_of(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        board, seat = self._board, index.row()
        points = "" if board.scores.objectives else signed(board.counted_score(seat))
        focused = QStyle.StateFlag.State_HasFocus in option.state
        board.row_of(seat).paint(painter, QRectF(option.rect), points, focused=focused)
