"""One player's row of the scoreboard: what it says, how tall it is, and its picture."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lettergames.core.profiles import Profile
from lettergames.core.snake.objectives import Objective
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.copies import paint_copy
from lettergames.render.drawing import font, use
from lettergames.render.players.colours import player_ink, player_tint
from lettergames.render.players.portraits import paint_portrait
from lettergames.render.snake.objectives import paint_objective_on_screen
from lettergames.render.theme import SMALL

_NAME, _DETAIL = 16, 14
_PADDING, _PORTRAIT = 5, 38


class RowForm(Enum):
    """How much room a player gets."""

    FULL = auto()  # the name, a line of details, and the objectives
    SLIM = auto()  # the details share the name's line
    TIGHT = auto()  # smaller still, for a narrow column or a strip


class ScoreRow(NamedTuple):
    """All that a row shows but the points, which are written over it because they count up."""

    name: str
    profile: Profile
    detail: str
    counts: tuple[tuple[Objective, str], ...]
    is_out: bool
    is_marked: bool
    form: RowForm

    def height(self, width: int) -> int:
        return self._lines(width) * self.line + 2 * _PADDING

    def paint(self, painter: QPainter, area: QRectF, points: str, *, focused: bool) -> None:
        size = 18 if self.form is RowForm.TIGHT else 24
        painter.setFont(font(scaled(size), bold=True))
        room = painter.fontMetrics().horizontalAdvance("0" * len(points)) + SMALL if points else 0
        paint_copy(painter, area.toRect(), _paint_row, self, room, focused)
        if points:
            painter.setPen(QColor(screen_theme().ink))
            side = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
            painter.drawText(area.adjusted(0, 0, -10, 0), side, points)

    @property
    def line(self) -> int:
        return scaled(18 if self.form is RowForm.TIGHT else 21)

    @property
    def portrait(self) -> int:
        """It grows at half the rate of the text, which needs the room."""
        return (_PORTRAIT + scaled(_PORTRAIT)) // 2 if self.form is RowForm.FULL else self.line

    @property
    def words_left(self) -> int:
        return self.portrait + (10 if self.form is RowForm.TIGHT else 14)

    def counts_area(self, width: float) -> tuple[int, int, int]:
        """Where the counts start, how wide each is, and how many there are to a line."""
        if self.form is RowForm.FULL:
            left, each = self.words_left, scaled(60)
        else:
            left, each = 10, 26 + scaled(9) * max((len(count) for _, count in self.counts), default=0)
        return left, each, max(1, int(width - left - 2) // each)

    def _lines(self, width: float) -> int:
        counts = -(-len(self.counts) // self.counts_area(width)[2])
        return max(1 + bool(self.detail) + counts, 2) if self.form is RowForm.FULL else 1 + counts


def _paint_row(painter: QPainter, area: QRectF, row: ScoreRow, points_room: int, focused: bool) -> None:
    theme, player, height, is_full = screen_theme(), row.profile, row.line, row.form is RowForm.FULL
    if row.is_marked:
        fill, edge = player_tint(player, theme), player_ink(player, theme)
    else:  # side by side, a score could be taken for the next player's
        fill, edge = (theme.paper, theme.rule) if row.form is RowForm.TIGHT else ("", "")
    use(painter, fill or None, theme.focus if focused else edge or None, 3 if focused else 2)
    painter.drawRoundedRect(area.adjusted(1.5, 1.5, -1.5, -1.5), 12, 12)
    painter.setOpacity(0.45 if row.is_out else 1)
    paint_portrait(painter, QRectF(_PADDING + 1, _PADDING, row.portrait, height * (1 + is_full)), player)
    painter.setOpacity(1)
    line = QRectF(row.words_left, _PADDING, area.width() - row.words_left - 10 - points_room, height)
    if is_full and not (row.detail or row.counts):
        line.translate(0, height / 2)
    name_width = _write(painter, line, row.name, _DETAIL if row.form is RowForm.TIGHT else _NAME, bold=True)
    if row.detail:
        line = line.translated(0, height) if is_full else line.adjusted(name_width + 2 * SMALL, 0, 0, 0)
        _write(painter, line, row.detail, _DETAIL, colour=theme.quiet)
    left, each, across = row.counts_area(area.width())
    for number, (objective, count) in enumerate(row.counts):
        box = QRectF(
            left + number % across * each, line.top() + (number // across + 1) * height, each, height
        )
        paint_objective_on_screen(objective, painter, box.topLeft() + QPointF(9, height / 2), 18)
        _write(painter, box.adjusted(22, 0, 8, 0), count, _DETAIL)


def _write(
    painter: QPainter, box: QRectF, text: str, size: int, *, bold: bool = False, colour: str = ""
) -> int:
    """Returns the width of what was written."""
    painter.setFont(font(scaled(size), bold=bold))
    painter.setPen(QColor(colour or screen_theme().ink))
    metrics = painter.fontMetrics()
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)
    return metrics.horizontalAdvance(text)
