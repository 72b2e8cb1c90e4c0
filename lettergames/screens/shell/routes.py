"""Where each command leads. Screens are imported on first use, to keep the home screen quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from lettergames.screens.shell.screen import Screen, Shell
from lettergames.storage.formats.game_file import GameFile
from lettergames.storage.home.saves import SaveSlot

if TYPE_CHECKING:
    from lettergames.screens.game.game_screen import GameScreen

OVER_THE_GAME = ("print", "settings", "statistics", "tiles")
FROM_HOME = ("campaign", "caller", "spelling", "my_sheets", "score_pad")
READY_GAMES = ("daily", "snake_tutorial", "wordsnap_tutorial")


def screen_for(command: str) -> type[Screen]:
    match command:
        case "print":
            from lettergames.screens.printing.print_screen import PrintScreen

            return PrintScreen
        case "settings":
            from lettergames.screens.settings.settings_screen import SettingsScreen

            return SettingsScreen
        case "statistics":
            from lettergames.screens.game.statistics_screen import StatisticsScreen

            return StatisticsScreen
        case "tiles":
            from lettergames.screens.wordsnap.tile_set_screen import TileSetScreen

            return TileSetScreen
        case "campaign":
            from lettergames.screens.snake.campaign_screen import CampaignScreen

            return CampaignScreen
        case "caller":
            from lettergames.screens.snake.caller_screen import CallerScreen

            return CallerScreen
        case "spelling":
            from lettergames.screens.printing.spelling_screen import SpellingScreen

            return SpellingScreen
        case "my_sheets":
            from lettergames.screens.designer.library_screen import LibraryScreen

            return LibraryScreen
        case "score_pad":
            from lettergames.screens.wordsnap.score_pad_screen import ScorePadScreen

            return ScorePadScreen
    raise KeyError(command)


def starter_for(command: str) -> Callable[[Shell], None]:
    match command:
        case "daily":
            from lettergames.screens.snake.modes import play_daily

            return play_daily
        case "snake_tutorial":
            from lettergames.screens.snake.modes import play_snake_tutorial

            return play_snake_tutorial
        case "wordsnap_tutorial":
            from lettergames.screens.wordsnap.setup import play_tutorial

            return play_tutorial
    raise KeyError(command)


def game_screen(shell: Shell, file: GameFile[Any, Any], slot: SaveSlot) -> "GameScreen[Any]":
    table = file, slot, shell.judge_for(file.agreement), shell.preferences, shell.chance
    if file.codec.rules.game == "snake":
        from lettergames.controllers.snake.controller import SnakeGame
        from lettergames.screens.snake.game_screen import SnakeScreen

        return SnakeScreen(shell, SnakeGame(*table))
    from lettergames.controllers.wordsnap.controller import SnapGame
    from lettergames.screens.wordsnap.game_screen import SnapScreen

    return SnapScreen(shell, SnapGame(*table))
