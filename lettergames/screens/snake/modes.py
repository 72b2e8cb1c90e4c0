"""Starting a campaign sheet, or the sheet of the day."""

from collections.abc import Iterable
from datetime import date
from functools import partial

from PySide6.QtGui import QGuiApplication

from lettergames.controllers.saving.saved_games import SaveSlot
from lettergames.controllers.snake.ending import daily_text
from lettergames.controllers.snake.solo_games import Stage, campaign_stages, daily_game, stage_game
from lettergames.controllers.snake.tasks import daily_sheet
from lettergames.core.language import tr
from lettergames.core.records import Result, results_of, streak
from lettergames.core.snake.daily import Daily
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.controls import Button, row
from lettergames.widgets.players.ending_panel import EndingPanel


def play_stage(shell: Shell, stage: Stage) -> None:
    shell.play(stage_game(stage, shell.roster.current.name))


def play_snake_tutorial(shell: Shell) -> None:
    play_stage(shell, campaign_stages()[0])


def play_daily(shell: Shell) -> None:
    """The current player's game for today: a new one, or the one that was begun or finished."""
    today = date.today()
    stem = f"daily-{today}"
    if path := shell.saved_games.find_own(stem, shell.roster.is_current):
        shell.open_file(path)
    else:
        slot = SaveSlot.new(stem)
        card = ProgressCard(shell, tr("Making today’s sheet"), partial(_start_daily, shell, today, slot))
        card.start(daily_sheet, today.toordinal())


def add_daily_result(panel: EndingPanel, result: Result, results: Iterable[Result]) -> None:
    text = daily_text(result, streak(results_of(results, result.people[0].name), result.day))
    button = Button(tr("Copy the result"))
    button.clicked.connect(partial(_copy, text, button))
    panel.add(text)
    panel.add(row(button, None))


def _copy(text: str, button: Button) -> None:
    QGuiApplication.clipboard().setText(text)
    button.say(tr("Copied"))


def _start_daily(shell: Shell, day: date, slot: SaveSlot, daily: Daily) -> None:
    shell.play(daily_game(day, daily, shell.roster.current.name), slot)
