"""The panel at the end of a Letter Snake game."""

from datetime import date
from functools import partial

from PySide6.QtCore import Qt

from lettergames.controllers.game.runner import AnyRunner
from lettergames.controllers.snake.daily import family_lines, result_lines
from lettergames.controllers.snake.ending import (
    fresh_game,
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
from lettergames.core.records import results_of, streak
from lettergames.core.wording import counted
from lettergames.models.ending import placings, third_star_note
from lettergames.models.snake.logic import SnakeModel
from lettergames.models.snake.wording import outcome
from lettergames.render.snake.things import paint_stars
from lettergames.screens.shell.file_dialogs import ask_to_save
from lettergames.screens.shell.screen import Screen
from lettergames.screens.snake.modes import play_stage
from lettergames.screens.snake.replay import SnakeReplay
from lettergames.screens.snake.share_card import share_card
from lettergames.widgets.common.controls import label
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.players.ending_panel import EndingPanel

_MOST_SENTENCES = 4
_READY = tr(
    "Now you know it all! In a real game, when no word fits and you have no heart, you are out. "
    "So pick up hearts, and keep out of corners."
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
        note = third_star_note() if stars < stage.stars(state.round) else stage.goal
        _add_stars(panel, stars, _READY if stage.is_tutorial else note)
    replay = tr("All the sheets") if len(state.players) > 1 else tr("Watch it again")
    panel.add_button(replay, lambda: shell.push(SnakeReplay(shell, game.history, game.profiles)))
    if options.mode != Mode.TUTORIAL:
        panel.add_button(tr("Same rolls again"), partial(shell.play, same_rolls(game)))
        panel.add_button(tr("Challenge a friend…"), partial(_challenge, screen, game))
    if stage:
        onwards = stage_after(stage) if state.winners else None
        panel.add_button(tr("The map"), partial(shell.run, "campaign"))
        next_game = tr("Next sheet") if onwards else tr("Play again")
        panel.add_button(next_game, partial(play_stage, shell, onwards or stage), primary=True)
    elif options.mode == Mode.DAILY:
        _add_daily(panel, screen, runner)
    else:
        panel.add_button(tr("Another sheet"), partial(shell.set_up, GameId.SNAKE, sheet_file_of(game)))
        panel.add_button(tr("Play again"), partial(shell.play, fresh_game(game)), primary=True)
    return panel


def _add_daily(panel: EndingPanel, screen: Screen, runner: AnyRunner) -> None:
    shell, result = screen.shell, runner.result
    days = streak(results_of(shell.results.all, result.people[0].name), date.today().toordinal())
    details = label(result_lines(result, runner.model.options.par, days)[1].replace(" · ", "\n"), "heading")
    details.setAlignment(Qt.AlignmentFlag.AlignCenter)
    panel.add(details)
    others = [each.name for each in shell.roster.all if each.name != result.people[0].name]
    for line in family_lines(shell.results.all, date.fromordinal(result.day), others):
        panel.add(line)
    panel.add_button(tr("Share a picture…"), lambda: shell.show_card(share_card(screen, runner, days)))
    panel.add_button(tr("Play another day"), partial(shell.run, "daily"), primary=True)


def _add_stars(panel: EndingPanel, stars: int, note: str) -> None:
    picture = Picture(partial(paint_stars, stars), counted(stars, "star", "stars"))
    picture.setFixedHeight(56)
    panel.add(picture)
    panel.add(note)


def _challenge(screen: Screen, game: SnakeModel) -> None:
    ask_to_save(
        screen,
        screen.shell,
        tr("Challenge {title}", title=screen.title),
        tr("saved game"),
        GAME_SUFFIX,
        partial(write_challenge, game),
    )
