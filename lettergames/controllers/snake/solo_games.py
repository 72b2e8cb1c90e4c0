"""The games of Letter Snake that start with no set-up: the campaign's, and the sheet of the day."""

from dataclasses import replace
from datetime import date

from lettergames.core.modes import Mode
from lettergames.core.snake.actions import Roll
from lettergames.core.snake.daily import Daily
from lettergames.core.word_judge import Agreement
from lettergames.storage.campaign import Stage as Stage
from lettergames.storage.campaign import campaign
from lettergames.storage.formats.game_file import AnyGameFile, new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.sheet_writer import sheet_text
from lettergames.storage.formats.snake_codec import SNAKE_CODEC

_DAILY_ROLLS = 200  # far more than a game takes


def campaign_stages() -> list[Stage]:
    """The first is the tutorial."""
    return campaign()


def stage_game(stage: Stage, player: str) -> AnyGameFile:
    options = Options(mode=Mode.TUTORIAL if stage.is_tutorial else Mode.CAMPAIGN, stage=stage.key)
    seat = {"name": player, "hearts": 1} if stage.is_tutorial else player  # to learn what a heart is for
    return new_game(SNAKE_CODEC, [seat], Agreement(), options, sheet=stage.file.text)


def daily_game(day: date, daily: Daily, player: str) -> AnyGameFile:
    options = Options(mode=Mode.DAILY, stage=str(day), par=daily.par)
    game = new_game(SNAKE_CODEC, [player], Agreement(), options, sheet=sheet_text(daily.sheet))
    return replace(game, ahead=tuple(map(Roll, daily.rolls[:_DAILY_ROLLS])))
