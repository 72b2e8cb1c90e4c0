"""What is said and kept when a game of Letter Snake ends."""

from datetime import date
from itertools import chain

from lettergames.controllers.snake.controller import SnakeGame
from lettergames.core.language import tr
from lettergames.core.records import Finish, Result
from lettergames.core.snake.actions import Action, Resign, Roll
from lettergames.core.snake.moves import word_moves
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import counted, listed
from lettergames.storage.formats.game_file import GameFile, fresh_start
from lettergames.storage.formats.game_options import Options
from lettergames.storage.words.dictionaries import dictionary, never_shown

_MOST_WORDS = 6


def result_of(game: SnakeGame) -> Result:
    state, options, people = game.state, game.options, []
    for seat in game.people:
        player = state.players[seat]
        longest = max((word.text for word in player.words), key=len, default="")
        people.append(Finish(player.name, seat in state.winners, len(player.words), longest, len(longest)))
    day = date.fromisoformat(options.stage) if options.mode == "daily" else date.today()
    return Result(
        key=game.slot.name,
        game="snake",
        day=day.toordinal(),
        mode=options.mode,
        stage=options.stage,
        seats=len(state.players),
        turns=state.round,
        helped=options.helped,
        people=tuple(people),
    )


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


def missed_words(game: SnakeGame) -> list[str]:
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


def _would_have_worked(game: SnakeGame, state: SnakeState, seat: int) -> list[str]:
    judge, sheet, everyday = game.judge, state.sheet, dictionary("everyday", False)
    asked_for = {
        *sheet.listed_words,
        *chain.from_iterable(category.well_known for category in sheet.categories),
    }
    words = dict.fromkeys(move.word for move in word_moves(state, seat, judge.lexicon))
    fit = [
        w for w in words if (w in judge or w in asked_for) and not judge.forbids(w) and w not in never_shown()
    ]
    familiar = [word for word in fit if word in everyday or word in asked_for]
    return (familiar or fit)[:_MOST_WORDS]


def same_rolls(game: SnakeGame) -> GameFile[SnakeState, Action]:
    rolls = (action for action in (*game.history.actions, *game.history.ahead) if isinstance(action, Roll))
    return fresh_start(game.file, Options(cover=game.options.cover), rolls)
