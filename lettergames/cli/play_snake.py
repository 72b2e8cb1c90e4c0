"""`lettergames game play snake`."""

from argparse import Namespace
from collections.abc import Container
from dataclasses import replace
from random import Random

from lettergames.cli.computer_game import USUAL_LEVEL, computer_names, save_and_report, too_many_players
from lettergames.cli.list_files import OwnWords
from lettergames.cli.output import FINE, NO, complain
from lettergames.cli.sheet_making import chosen_seed
from lettergames.core.game_id import GameId
from lettergames.core.snake.actions import Action, Word
from lettergames.core.snake.generator import Request, generate
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver.self_play import self_play
from lettergames.core.snake.state import PLAYER_COUNTS
from lettergames.core.word_judge import Agreement, Judge
from lettergames.core.wording import counted
from lettergames.storage.formats.game_file import new_game
from lettergames.storage.formats.sheet_file import read_sheet
from lettergames.storage.formats.sheet_writer import sheet_text
from lettergames.storage.formats.snake_codec import SNAKE_CODEC
from lettergames.storage.words.dictionaries import agreed_lexicon
from lettergames.storage.words.vocabulary import vocabulary


def play(arguments: Namespace) -> int:
    levels, seed = arguments.levels or [USUAL_LEVEL], chosen_seed(arguments)
    if problem := too_many_players(GameId.SNAKE, len(levels), PLAYER_COUNTS):
        return complain(problem)
    own, agreement = OwnWords(arguments), Agreement()
    standard = agreed_lexicon(agreement)
    judge = (
        Judge(own.lexicon, Agreement(word_list=arguments.words.name))
        if own.lexicon
        else Judge(standard, agreement)
    )
    if arguments.sheet:
        text = read_sheet(arguments.sheet).text
    else:
        text = sheet_text(generate(Request(seed=seed), vocabulary()).sheet)

    file = new_game(SNAKE_CODEC, computer_names(levels), agreement, sheet=text)
    state, actions = self_play(file.opening, levels, vocabulary().within(judge), judge, Random(seed))
    recorded = tuple(_recorded(action, state.sheet, standard) for action in actions)
    length = counted(state.round, "round", "rounds")
    save_and_report(arguments.output, replace(file, actions=recorded), length, seed, state)
    own.report()
    return FINE if state.over else NO


def _recorded(action: Action, sheet: Sheet, standard: Container[str]) -> Action:
    """The action, with all that is needed to check it without this word list or category."""
    if not isinstance(action, Word):
        return action
    categories = sheet.categories_of(action.word)
    is_known = action.word in standard or action.word in sheet.listed_words or categories
    agreed = () if is_known else (action.word,)
    return replace(action, agreed=agreed, categories=categories if sheet.categories else None)
