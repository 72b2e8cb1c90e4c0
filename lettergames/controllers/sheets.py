"""Sheets as the screens pass them around: each with the text that a game or a file will carry."""

from pathlib import Path

from lettergames.core.game_id import GameId
from lettergames.core.modes import Mode
from lettergames.storage.formats.game_file import AnyGameFile, new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.sheet_file import SheetFile as SheetFile
from lettergames.storage.formats.sheet_file import read_sheet
from lettergames.storage.formats.snake_codec import SNAKE_CODEC
from lettergames.storage.home.settings import Settings


def open_sheet(path: Path) -> SheetFile:
    """For `ask_to_open`, which reports any problem."""
    return read_sheet(path)


def trial_game(file: SheetFile, settings: Settings) -> AnyGameFile:
    """A game for one, in which a designer tries a sheet."""
    players, options = [settings.first_name(GameId.SNAKE)], Options(mode=Mode.TRIAL)
    return new_game(SNAKE_CODEC, players, settings.agreement, options, sheet=file.text)
