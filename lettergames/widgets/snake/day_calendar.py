"""A month of daily sheets, with how each one went."""

from calendar import monthrange
from collections.abc import Mapping
from datetime import date
from functools import partial

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from lettergames.controllers.snake.daily import day_name, outcome_text
from lettergames.core.language import tr
from lettergames.core.records import Result
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import centred, placed, use
from lettergames.render.snake.things import paint_thing
from lettergames.widgets.common.controls import PaintedButton, clear, label
from lettergames.widgets.common.sizes import sized


class DayCalendar(QWidget):
    """A button for each day. Those still to come cannot be pressed."""

    chosen = Signal(object)  # a date

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)

    def show_month(self, first: date, today: date, results: Mapping[date, Result]) -> None:
        clear(self._grid)
        locale = QLocale()
        week_starts = locale.firstDayOfWeek().value  # Monday is 1
        for column in range(7):
            name = label(
                locale.dayName((week_starts + column - 1) % 7 + 1, locale.FormatType.ShortFormat), "caption"
            )
            name.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._grid.addWidget(name, 0, column)
            self._grid.setColumnStretch(column, 1)
        blanks = (first.isoweekday() - week_starts) % 7
        for number in range(monthrange(first.year, first.month)[1]):
            day = first.replace(day=number + 1)
            button = _Day(day, today, results.get(day))
            button.clicked.connect(partial(self._choose, day))
            self._grid.addWidget(button, *divmod(7 + blanks + number, 7))

    def _choose(self, day: date) -> None:
        self.chosen.emit(day)


class _Day(PaintedButton):
    """A day's number. A win has a star and its turns, and a loss a hollow star."""

    def __init__(self, day: date, today: date, result: Result | None) -> None:
        super().__init__()
        self._day, self._is_today, self._result = day, day == today, result
        self.setAccessibleName(f"{day_name(day)}, {outcome_text(result) if result else tr('Not finished')}")
        self.setToolTip(self.accessibleName())
        self.setEnabled(day <= today)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        sized(self, least_width=30, least_height=32)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, result = screen_theme(), QRectF(self.rect()).adjusted(2, 2, -2, -2), self._result
        is_won, is_lit = (
            bool(result and result.won),
            self.isEnabled() and (self._is_today or self.underMouse()),
        )
        fill = theme.accent_tint if is_won else theme.mark_tint if self._is_today else theme.desk
        edge = theme.focus if self.hasFocus() else theme.accent if is_lit else theme.rule
        with QPainter(self) as painter, placed(painter, QPointF()):
            use(painter, fill if self.isEnabled() else None, edge, 4 if self.hasFocus() or is_lit else 1.5)
            painter.drawRoundedRect(box, 12, 12)
            colour = theme.ink if self.isEnabled() else theme.disabled
            if not result:
                centred(painter, box.center(), str(self._day.day), scaled(22), colour, bold=True)
                return
            centred(
                painter,
                box.topLeft() + QPointF(14, 13) * scaled(10) / 10,
                str(self._day.day),
                scaled(14),
                colour,
            )
            side = min(box.width(), box.height()) * 0.8
            at = box.center() + QPointF(side * 0.12, side * 0.04)
            paint_thing(painter, "star", at, side, theme, hollow=not is_won)
            if is_won:
                centred(
                    painter,
                    at + QPointF(0, side * 0.04),
                    str(result.turns),
                    side * 0.3,
                    theme.for_tiles.ink,
                    bold=True,
                )
