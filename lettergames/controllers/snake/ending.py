"""What is said and offered when a game of Letter Snake ends."""

from dataclasses import replace
from datetime import date
from itertools import chain
from pathlib import Path

from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.records import Result
from lettergames.core.snake.actions import Action, Resign, Roll
from lettergames.core.snake.moves import word_moves
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import counted, listed
from lettergames.models.snake.logic import SnakeModel
from lettergames.storage.campaign import Stage, campaign, stage_called
from lettergames.storage.files import write_file
from lettergames.storage.formats.game_file import GameFile, fresh_start, new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.sheet_file import SheetFile
from lettergames.storage.formats.snake_codec import SNAKE_CODEC
from lettergames.storage.words.dialects import NEUTRAL, foreign_spellings
from lettergames.storage.words.dictionaries import dictionary, never_shown, not_for_children

_MOST_WORDS = 6


def sheet_file_of(game: SnakeModel) -> SheetFile:
    return SheetFile(game.state.sheet, game.file.setup["sheet"])


def stage_of(game: SnakeModel) -> Stage | None:
    """The campaign sheet that is being played, if it is one."""
    return stage_called(game.options.stage) if game.options.mode in (Mode.CAMPAIGN, Mode.TUTORIAL) else None


def stage_after(stage: Stage) -> Stage | None:
    stages = campaign()
    return next(iter(stages[stages.index(stage) + 1 :]), None)


def target_text(game: SnakeModel) -> str:
    """How quickly this game should be won, if it matters."""
    options, stage = game.options, stage_of(game)
    if options.par:
        return tr("Par is {turns}. Can you beat it?", turns=counted(options.par, "turn", "turns"))
    if not stage or stage.is_tutorial:
        return ""
    if options.helped:
        return tr("You have had help. Win in {turns} turns for two stars.", turns=stage.two_stars)
    return f"{stage.goal} {tr('Hints and undo cost the third.')}"


def daily_text(result: Result, streak: int) -> str:
    """A result to paste into a message. It gives no word away."""
    outcome = (
        tr("won in {turns}", turns=counted(result.turns, "turn", "turns"))
        if result.won
        else tr("out in turn {turns}", turns=result.turns)
    )
    aid = tr("with help") if result.helped else tr("no hints, no undo")
    return tr(
        "Letter Snake {fromordinal}: {outcome} ({aid}). Streak: {streak}.",
        fromordinal=date.fromordinal(result.day),
        outcome=outcome,
        aid=aid,
        streak=streak,
    )


def missed_words(game: SnakeModel) -> list[str]:
    """For each person who went out, a sentence on the words that would have kept them in."""
    sentences = []
    for state, action in zip(game.history.states, game.history.actions, strict=False):
        if not isinstance(action, Resign) or action.player not in game.people:
            continue
        player = state.players[action.player]
        if state.word_is_due(player) and not state.sheet.house_rules.nobody_is_out:
            words = _would_have_worked(game, state, action.player)
            who = (
                tr("For {name}’s last roll", name=player.name) if game.has_company else tr("On the last roll")
            )
            sentences.append(
                tr(
                    "{who}, {words} would have worked.",
                    who=who,
                    words=listed(words, tr("or")) if words else tr("no word"),
                )
            )
    return sentences


def _would_have_worked(game: SnakeModel, state: SnakeState, seat: int) -> list[str]:
    judge, sheet, everyday = game.judge, state.sheet, dictionary("everyday", False)
    asked_for = {
        *sheet.listed_words,
        *chain.from_iterable(category.well_known for category in sheet.categories),
    }
    words = dict.fromkeys(move.word for move in word_moves(state, seat, judge.lexicon))
    avoided = (not_for_children() | foreign_spellings(NEUTRAL)).difference(sheet.listed_words) | never_shown()
    fit = [w for w in words if (w in judge or w in asked_for) and not judge.forbids(w) and w not in avoided]
    familiar = [word for word in fit if word in everyday or word in asked_for]
    return (familiar or fit)[:_MOST_WORDS]


def same_rolls(game: SnakeModel) -> GameFile[SnakeState, Action]:
    rolls = (action for action in (*game.history.actions, *game.history.ahead) if isinstance(action, Roll))
    return fresh_start(game.file, Options(cover=game.options.cover), rolls)


def write_challenge(game: SnakeModel, path: Path) -> None:
    """One player, this sheet and these rolls."""
    file = new_game(SNAKE_CODEC, [tr("Challenger")], game.file.agreement, sheet=game.file.setup["sheet"])
    write_file(path, replace(file, ahead=same_rolls(game).ahead).text())
