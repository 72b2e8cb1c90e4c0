"""The card at the end of a Letter Snake game."""

from collections.abc import Callable
from functools import partial

from lettergames.controllers.game.runner import AnyRunner
from lettergames.controllers.snake.ending import (
    missed_words,
    same_rolls,
    sheet_file_of,
    stage_after,
    stage_of,
    write_challenge,
)
from lettergames.controllers.snake.text import outcome
from lettergames.core.file_kinds import GAME_SUFFIX
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.wording import counted
from lettergames.models.snake.logic import SnakeModel
from lettergames.render.things import paint_stars
from lettergames.screens.shell.file_dialogs import ask_to_save
from lettergames.screens.shell.screen import Screen
from lettergames.screens.snake.modes import add_daily_result, play_stage
from lettergames.screens.snake.replay import SnakeReplay
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import Button, label, row
from lettergames.widgets.common.picture import Picture

_MOST_SENTENCES = 4
_STILL_TO_LEARN = tr(
    "Two more things: a 6 asks for a word of any length, and with no word and no heart you are out."
)


def result_card(screen: Screen, runner: AnyRunner) -> Card:
    game = runner.model
    shell, state, options = screen.shell, game.state, game.options
    card = Card(*outcome(state), *missed_words(game)[:_MOST_SENTENCES], width=640)
    if options.mode == Mode.TRIAL:
        card.answer(tr("See the sheet"))
        card.answer(tr("Back to the designer"), shell.back, primary=True)
        return card
    stage = stage_of(game)
    if stage and state.winners:
        _add_stars(card, stage.stars(state.round, helped=options.helped), stage.goal)
    if options.mode == Mode.TUTORIAL:
        card.add(label(_STILL_TO_LEARN))
    if options.mode == Mode.DAILY:
        add_daily_result(card, runner.result, shell.results.all)
    others: dict[str, Callable[[], object]] = {
        tr("All the sheets") if len(state.players) > 1 else tr("Replay the snake"): lambda: shell.push(
            SnakeReplay(shell, game.history)
        ),
        tr("Same sheet, same rolls"): partial(shell.play, same_rolls(game)),
        tr("Challenge a friend…"): partial(_challenge, screen, game),
    }
    card.add(row(*(Button(text, partial(card.close_and, action)) for text, action in others.items()), gap=4))
    card.answer(tr("See the sheet"))
    if stage:
        onwards = stage_after(stage) if state.winners else None
        card.answer(tr("Campaign"), partial(shell.run, "campaign"))
        card.answer(
            tr("Next sheet") if onwards else tr("Play again"),
            partial(play_stage, shell, onwards or stage),
            primary=True,
        )
    elif options.mode == Mode.DAILY:
        card.answer(tr("Home"), shell.go_home, primary=True)
    else:
        card.answer(tr("Home"), shell.go_home)
        card.answer(
            tr("Play again"),
            partial(shell.set_up, GameId.SNAKE, sheet_file_of(game)),
            primary=True,
        )
    return card


def _add_stars(card: Card, stars: int, how_to_earn: str) -> None:
    picture = Picture(partial(paint_stars, stars), counted(stars, "star", "stars"), 64)
    picture.setFixedSize(200, 64)
    goal = label(how_to_earn, "quiet")
    card.add(row(picture, goal, gap=16, grow=goal))


def _challenge(screen: Screen, game: SnakeModel) -> None:
    ask_to_save(
        screen,
        screen.shell,
        tr("Challenge {title}", title=screen.title),
        tr("saved game"),
        GAME_SUFFIX,
        partial(write_challenge, game),
    )
