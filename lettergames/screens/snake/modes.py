"""Starting a campaign sheet, or the sheet of the day."""

from datetime import date

from lettergames.controllers.saving.saved_games import SaveSlot
from lettergames.controllers.snake.solo_games import Stage, campaign_stages, daily_game, stage_game
from lettergames.controllers.snake.tasks import daily_sheet
from lettergames.core.language import tr
from lettergames.core.snake.daily import Daily
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Shell


def play_stage(shell: Shell, stage: Stage) -> None:
    shell.play(stage_game(stage, shell.roster.current.name))


def play_snake_tutorial(shell: Shell) -> None:
    play_stage(shell, campaign_stages()[0])


def play_daily(shell: Shell, day: date) -> None:
    """The current player's game for that day: a new one, or the one that was begun or finished."""
    stem = f"daily-{day}"

    def start(daily: Daily) -> None:
        shell.play(daily_game(day, daily, shell.roster.current.name), SaveSlot.new(stem))

    if path := shell.saved_games.find_own(stem, shell.roster.is_current):
        shell.open_file(path)
    else:
        ProgressCard(shell, tr("Making the day’s sheet"), start).start(daily_sheet, day.toordinal())
