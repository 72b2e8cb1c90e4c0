"""The card at the end of a Letter Snake game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from lettergames.controllers.snake.controller import SnakeGame
from lettergames.controllers.snake.ending import missed_words, result_of, same_rolls
from lettergames.controllers.snake.text import outcome
from lettergames.core.language import tr
from lettergames.core.wording import counted
from lettergames.render.things import paint_stars
from lettergames.screens.shell.file_dialogs import ask_to_save
from lettergames.screens.shell.screen import Screen
from lettergames.screens.snake.modes import add_daily_result, play_stage
from lettergames.screens.snake.replay import SnakeReplay
from lettergames.storage.campaign import Stage, campaign
from lettergames.storage.files import write_file
from lettergames.storage.formats.game_file import GAME_SUFFIX, new_game
from lettergames.storage.formats.sheet_file import SheetFile
from lettergames.storage.formats.snake_codec import SNAKE_CODEC
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import Button, label, row
from lettergames.widgets.common.picture import Picture

_MOST_SENTENCES = 4
_STILL_TO_LEARN = tr(
    "Two more things: a 6 asks for a word of any length, and with no word and no heart you are out."
)


def result_card(screen: Screen, game: SnakeGame) -> Card:
    shell, state, options = screen.shell, game.state, game.options
    card = Card(*outcome(state), *missed_words(game)[:_MOST_SENTENCES], width=640)
    if options.mode == "trial":
        card.answer(tr("See the sheet"))
        card.answer(tr("Back to the designer"), shell.back, primary=True)
        return card
    stages = campaign() if options.mode in ("campaign", "tutorial") else []
    number = next((number for number, stage in enumerate(stages) if stage.key == options.stage), None)
    if number is not None and state.winners:
        _add_stars(card, stages[number], state.round)
    if options.mode == "tutorial":
        card.add(label(_STILL_TO_LEARN))
    if options.mode == "daily":
        add_daily_result(card, result_of(game), shell.results.all)
    others: dict[str, Callable[[], object]] = {
        tr("All the sheets") if len(state.players) > 1 else tr("Replay the snake"): lambda: shell.push(
            SnakeReplay(shell, game.history)
        ),
        tr("Same sheet, same rolls"): partial(shell.play, same_rolls(game)),
        tr("Challenge a friend…"): partial(_challenge, screen, game),
    }
    card.add(row(*(Button(text, partial(card.close_and, action)) for text, action in others.items()), gap=4))
    card.answer(tr("See the sheet"))
    if number is not None:
        onwards = bool(state.winners) and number + 1 < len(stages)
        card.answer(tr("Campaign"), partial(shell.run, "campaign"))
        card.answer(
            tr("Next sheet") if onwards else tr("Play again"),
            partial(play_stage, shell, stages[number + onwards]),
            primary=True,
        )
    elif options.mode == "daily":
        card.answer(tr("Home"), shell.go_home, primary=True)
    else:
        card.answer(tr("Home"), shell.go_home)
        card.answer(
            tr("Play again"),
            partial(shell.set_up, "snake", SheetFile(state.sheet, game.file.setup["sheet"])),
            primary=True,
        )
    return card


def _add_stars(card: Card, stage: Stage, turns: int) -> None:
    stars = stage.stars(turns)
    picture = Picture(partial(paint_stars, stars), counted(stars, "star", "stars"), 64)
    picture.setFixedSize(200, 64)
    goal = label(stage.goal, "quiet")
    card.add(row(picture, goal, gap=16, grow=goal))


def _challenge(screen: Screen, game: SnakeGame) -> None:
    ask_to_save(
        screen,
        screen.shell,
        tr("Challenge {title}", title=screen.title),
        tr("saved game"),
        GAME_SUFFIX,
        partial(_write_challenge, game),
    )


def _write_challenge(game: SnakeGame, path: Path) -> None:
    """One player, this sheet and these rolls."""
    file = new_game(SNAKE_CODEC, [tr("Challenger")], game.file.agreement, sheet=game.file.setup["sheet"])
    write_file(path, replace(file, ahead=same_rolls(game).ahead).text())
