"""The panel at the end of a Letter Snake game."""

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
from lettergames.core.file_kinds import GAME_SUFFIX
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.wording import counted
from lettergames.models.ending import placings, third_star_note
from lettergames.models.snake.logic import SnakeModel
from lettergames.models.snake.wording import outcome
from lettergames.render.things import paint_stars
from lettergames.screens.shell.file_dialogs import ask_to_save
from lettergames.screens.shell.screen import Screen
from lettergames.screens.snake.modes import add_daily_result, play_stage
from lettergames.screens.snake.replay import SnakeReplay
from lettergames.widgets.common.controls import label
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.players.ending_panel import EndingPanel

_MOST_SENTENCES = 4
_STILL_TO_LEARN = tr(
    "Two more things: a 6 asks for a word of any length, and with no word and no heart you are out."
)


def ending_panel(screen: Screen, runner: AnyRunner) -> EndingPanel:
    game = runner.model
    shell, state, options = screen.shell, game.state, game.options
    title, reason = outcome(state)
    panel = EndingPanel(title, placings(game), reason)
    for sentence in missed_words(game)[:_MOST_SENTENCES]:
        panel.add(sentence)
    if options.mode == Mode.TRIAL:
        panel.add_button(tr("Back to the designer"), shell.back, primary=True)
        return panel
    stage = stage_of(game)
    if stage and state.winners:
        stars = stage.stars(state.round, helped=options.helped)
        _add_stars(panel, stars, third_star_note() if stars < stage.stars(state.round) else stage.goal)
    if options.mode == Mode.TUTORIAL:
        panel.add(_STILL_TO_LEARN)
    if options.mode == Mode.DAILY:
        add_daily_result(panel, runner.result, shell.results.all)
    replay = tr("All the sheets") if len(state.players) > 1 else tr("Replay the snake")
    panel.add_button(replay, lambda: shell.push(SnakeReplay(shell, game.history)))
    panel.add_button(tr("Same rolls again"), partial(shell.play, same_rolls(game)))
    panel.add_button(tr("Challenge a friend…"), partial(_challenge, screen, game))
    if stage:
        onwards = stage_after(stage) if state.winners else None
        panel.add_button(tr("Campaign"), partial(shell.run, "campaign"))
        next_game = tr("Next sheet") if onwards else tr("Play again")
        panel.add_button(next_game, partial(play_stage, shell, onwards or stage), primary=True)
    elif options.mode == Mode.DAILY:
        panel.add_button(tr("Home"), shell.go_home, primary=True)
    else:
        panel.add_button(
            tr("Play again"), partial(shell.set_up, GameId.SNAKE, sheet_file_of(game)), primary=True
        )
    return panel


def _add_stars(panel: EndingPanel, stars: int, note: str) -> None:
    picture = Picture(partial(paint_stars, stars), counted(stars, "star", "stars"))
    picture.setFixedHeight(56)
    panel.add(picture)
    panel.add(label(note, "quiet"))


def _challenge(screen: Screen, game: SnakeModel) -> None:
    ask_to_save(
        screen,
        screen.shell,
        tr("Challenge {title}", title=screen.title),
        tr("saved game"),
        GAME_SUFFIX,
        partial(write_challenge, game),
    )
