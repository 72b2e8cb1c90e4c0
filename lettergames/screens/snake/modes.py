"""Starting a campaign sheet, or the sheet of the day."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtGui import QGuiApplication

from lettergames.controllers.snake.ending import daily_text
from lettergames.controllers.snake.tasks import daily_sheet
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.records import Result, results_of, streak
from lettergames.core.snake.actions import Roll
from lettergames.core.snake.daily import Daily
from lettergames.core.word_judge import Agreement
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Shell
from lettergames.storage.campaign import Stage, campaign
from lettergames.storage.formats.game_file import new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.sheet_writer import sheet_text
from lettergames.storage.formats.snake_codec import SNAKE_CODEC
from lettergames.storage.home.saves import SaveSlot
from lettergames.widgets.common.controls import Button, row
from lettergames.widgets.players.ending_panel import EndingPanel

_DAILY_ROLLS = 200  # far more than a game takes


def play_stage(shell: Shell, stage: Stage) -> None:
    options = Options(mode=Mode.TUTORIAL if stage.script else Mode.CAMPAIGN, stage=stage.key)
    _play_alone(shell, stage.file.text, options, (a for a in stage.script if isinstance(a, Roll)))


def play_snake_tutorial(shell: Shell) -> None:
    play_stage(shell, campaign()[0])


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
    options, rolls = Options(mode=Mode.DAILY, stage=str(day)), map(Roll, daily.rolls[:_DAILY_ROLLS])
    _play_alone(shell, sheet_text(daily.sheet), options, rolls, slot)


def _play_alone(
    shell: Shell,
    sheet: str,
    options: Options,
    rolls: Iterable[Roll],
    slot: SaveSlot | None = None,
) -> None:
    name = shell.roster.current.name
    shell.play(
        replace(new_game(SNAKE_CODEC, [name], Agreement(), options, sheet=sheet), ahead=tuple(rolls)), slot
    )
