"""The registry of games: all that the rest of the app needs in order to offer one.

A part is named by its import path and loaded on first use, so that the home screen waits for none of them.
"""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple

from lettergames.core.game_id import GameId
from lettergames.core.language import tr


class Lazy(NamedTuple):
    """A class, function or constant of this package, as "module:name"."""

    path: str

    def load(self) -> Any:
        module, name = self.path.split(":")
        return getattr(import_module(f"lettergames.{module}"), name)


class GameEntry(NamedTuple):
    """One game's parts, and the text of its card on the home screen."""

    codec: Lazy  # it carries the rules
    model: Lazy  # makes a `GameModel` from a game file and a judge
    controller: Lazy
    game_screen: Lazy
    setup_screen: Lazy
    tutorial: Lazy
    self_play: Lazy  # `lettergames game play`
    cover: Lazy  # paints the picture on the card
    emblem: Lazy  # paints a small one for lists
    about: str
    shortcuts: Mapping[str, str]  # commands on the card, with their captions
    daily: str  # the one of those that opens the game of the day


GAMES = {
    GameId.SNAKE: GameEntry(
        codec=Lazy("storage.formats.snake_codec:SNAKE_CODEC"),
        model=Lazy("models.snake.logic:snake_model"),
        controller=Lazy("controllers.snake.controller:SnakeController"),
        game_screen=Lazy("screens.snake.game_screen:SnakeScreen"),
        setup_screen=Lazy("screens.snake.setup:SnakeSetup"),
        tutorial=Lazy("screens.snake.modes:play_snake_tutorial"),
        self_play=Lazy("cli.play_snake:play"),
        cover=Lazy("render.covers:paint_snake_cover"),
        emblem=Lazy("render.covers:paint_snake_emblem"),
        about=tr("Roll the die, spell a word, grow your snake. 1 to 99 players."),
        shortcuts={
            "campaign": tr("Campaign"),
            "daily": tr("Daily sheet"),
            "caller": tr("Caller"),
            "spelling": tr("Spelling sheet"),
            "my_sheets": tr("My sheets"),
            "print": tr("Print a sheet"),
        },
        daily="daily",
    ),
    GameId.WORDSNAP: GameEntry(
        codec=Lazy("storage.formats.wordsnap_codec:WORDSNAP_CODEC"),
        model=Lazy("models.wordsnap.logic:wordsnap_model"),
        controller=Lazy("controllers.wordsnap.controller:SnapController"),
        game_screen=Lazy("screens.wordsnap.game_screen:SnapScreen"),
        setup_screen=Lazy("screens.wordsnap.setup:SnapSetup"),
        tutorial=Lazy("screens.wordsnap.modes:play_tutorial"),
        self_play=Lazy("cli.play_wordsnap:play"),
        cover=Lazy("render.covers:paint_wordsnap_cover"),
        emblem=Lazy("render.covers:paint_wordsnap_emblem"),
        about=tr("Snap words across, down and diagonally. 1 to 6 players."),
        shortcuts={
            "puzzle": tr("Daily puzzle"),
            "score_pad": tr("Score pad"),
            "tiles": tr("Change the tiles"),
        },
        daily="puzzle",
    ),
}
