"""What is said and offered when a game of Letter Snake ends."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.snake.actions import Action, Resign, Roll
from lettergames.core.snake.moves import word_moves
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import counted
from lettergames.models.hint import clue
from lettergames.models.snake.logic import SnakeModel
from lettergames.storage.campaign import Stage, campaign, stage_called
from lettergames.storage.files import write_file
from lettergames.storage.formats.game_file import GameFile, fresh_start, new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.sheet_file import SheetFile
from lettergames.storage.formats.snake_codec import SNAKE_CODEC
from lettergames.storage.words.dialects import NEUTRAL, foreign_spellings
from lettergames.storage.words.dictionaries import (
    dictionary,
    familiar,
    never_shown,
    not_for_children,
    unpleasant,
)

_MOST_WORDS = 3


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
    if game.state.over:
        return ""
    if options.par:
        turns = counted(options.par, "turn", "turns")
        return tr("Par is {turns}: a good player wins in that many. Can you beat it?", turns=turns)
    if not stage or stage.is_tutorial:
        return ""
    if options.helped:
        return tr("You have had help. Win in {turns} turns for two stars.", turns=stage.two_stars)
    return f"{stage.goal} {tr('Hints and undo cost the third.')}"


def missed_words(game: SnakeModel) -> list[str]:
    """For each person who went out, the everyday words that would have kept them in, with their meanings."""
    notes = []
    for state, action in zip(game.history.states, game.history.actions, strict=False):
        if not isinstance(action, Resign) or action.player not in game.people:
            continue
        player = state.players[action.player]
        if state.word_is_due(player) and not state.sheet.house_rules.nobody_is_out:
            lines = list(islice(_would_have_worked(game, state, action.player), _MOST_WORDS))
            opening = tr("These would have worked:") if lines else tr("No everyday word fitted. Bad luck!")
            notes.append("\n".join([f"{player.name}: {opening}" if game.has_company else opening, *lines]))
    return notes


def _would_have_worked(game: SnakeModel, state: SnakeState, seat: int) -> Iterator[str]:
    """The sheet's own words come first, then those that a child knows, then the commonest."""
    judge, sheet = game.judge, state.sheet
    fitting = {move.word for move in word_moves(state, seat, dictionary("everyday", False))}
    asked_for = [
        *sheet.listed_words,
        *chain.from_iterable(category.well_known for category in sheet.categories),
    ]
    avoided = (not_for_children() | foreign_spellings(NEUTRAL)).difference(sheet.listed_words) | never_shown()
    everyday = (word for word in dictionary("everyday", False) if word in fitting and word in judge)
    easiest = sorted((w for w in everyday if w not in unpleasant()), key=lambda word: word not in familiar())
    for word in dict.fromkeys(chain(filter(fitting.__contains__, asked_for), easiest)):
        if word not in avoided and not judge.forbids(word):
            meaning = sheet.clues.get(word) or clue(word)
            if meaning or word in sheet.listed_words:
                yield ": ".join(filter(None, (f"•  {sheet.shown_word(word)}", meaning)))


def fresh_game(game: SnakeModel) -> GameFile[SnakeState, Action]:
    """The same players and sheet, with new rolls."""
    return fresh_start(game.file, Options(cover=game.options.cover))


def same_rolls(game: SnakeModel) -> GameFile[SnakeState, Action]:
    rolls = (action for action in (*game.history.actions, *game.history.ahead) if isinstance(action, Roll))
    return replace(fresh_game(game), ahead=tuple(rolls))


def write_challenge(game: SnakeModel, path: Path) -> None:
    """One player, this sheet and these rolls."""
    file = new_game(SNAKE_CODEC, [tr("Challenger")], game.file.agreement, sheet=game.file.setup["sheet"])
    write_file(path, replace(file, ahead=same_rolls(game).ahead).text())
