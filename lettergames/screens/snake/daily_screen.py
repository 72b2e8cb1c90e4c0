"""The daily sheet: today's, the streak, and a calendar of past days to play."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QPainter

from lettergames.controllers.snake.daily import (
    daily_results,
    day_name,
    family_lines,
    outcome_text,
    prepare_todays_sheet,
    streak_text,
)
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.records import streak
from lettergames.render.appearance import screen_theme
from lettergames.render.players.colours import player_colour
from lettergames.render.snake.character import Face, SnakeLook, paint_mascot
from lettergames.screens.players.who_is_playing import WhoIsPlaying
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.screens.snake.modes import play_daily
from lettergames.widgets.common.controls import (
    Button,
    centred_page,
    column,
    icon_button,
    label,
    panel,
    rigid_row,
    row,
)
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.snake.day_calendar import DayCalendar

_DAYS_BACK = 365


class DailyScreen(Screen):
    """Today's sheet, the streak, and a calendar of earlier days."""

    title = tr("Daily sheet")
    game_name = GameId.SNAKE

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._month, self._snake = date.today().replace(day=1), SnakeLook()
        players, self._calendar = WhoIsPlaying(shell), DayCalendar()
        self._headline, self._news, self._month_name = label(look="title"), label(), label(look="heading")
        self._play = sized(Button("", self._play_today, "primary"), least_height=54)
        self._earlier = icon_button("back", tr("The month before"), partial(self._turn_page, -1))
        self._later = icon_button("onwards", tr("The month after"), partial(self._turn_page, 31))
        self._family = label(look="heading")
        for centred in (self._headline, self._news, self._family, self._month_name):
            centred.setAlignment(Qt.AlignmentFlag.AlignCenter)
        snake = Picture(self._paint_snake, tr("Your snake"), 40)
        snake.setMaximumHeight(240)
        todays = column(None, snake, self._headline, self._play, self._news, self._family, None, gap=12)
        todays.setStretchFactor(snake, 100)
        today = sized(panel(todays), side=340)
        months = rigid_row(self._earlier, self._month_name, self._later, grow=self._month_name)
        note = label(tr("Missed a day? You can still play it, and a win mends your streak."), "quiet")
        calendar = panel(column(months, self._calendar, note, grow=self._calendar))
        halves = row(today, calendar, gap=12, grow=calendar)
        self.setLayout(centred_page(column(players, halves, gap=12, grow=halves), 1180))
        players.changed.connect(self._refresh)
        self._calendar.chosen.connect(partial(play_daily, shell))
        self._refresh()
        prepare_todays_sheet()

    def take_focus(self) -> None:
        self._play.setFocus()

    def _refresh(self) -> None:
        today, own, month = date.today(), self.shell.roster.current_results, self._month
        results = daily_results(own)
        result = results.get(today)
        self._headline.setText(streak_text(streak(own, today.toordinal())) or day_name(today))
        self._news.setText(
            tr("Today: {outcome}. There is a new sheet tomorrow.", outcome=outcome_text(result))
            if result
            else tr("Everyone gets the same sheet and the same rolls. How few turns can you win in?")
        )
        others = [each.name for each in self.shell.roster.all if not self.shell.roster.is_current(each.name)]
        self._family.setText("\n".join(family_lines(self.shell.results.all, today, others)))
        self._play.say(tr("See today’s game") if result else tr("Play today’s sheet"))
        face = Face.WINNING if result and result.won else Face.WAITING
        self._snake = SnakeLook(player_colour(self.shell.roster.current), face)
        self._month_name.setText(f"{QLocale().standaloneMonthName(month.month)} {month.year}")
        self._calendar.show_month(month, today, results)
        self._earlier.setEnabled((today - month).days < _DAYS_BACK)
        self._later.setEnabled(month < today.replace(day=1))
        self.update()

    def _turn_page(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)
        self._refresh()

    def _play_today(self) -> None:
        play_daily(self.shell, date.today())

    def _paint_snake(self, painter: QPainter, area: QRectF) -> None:
        paint_mascot(painter, area, screen_theme(), self._snake)
