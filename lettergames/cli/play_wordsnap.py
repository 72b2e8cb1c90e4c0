"""`lettergames game play wordsnap`."""

from argparse import Namespace
from collections.abc import Container
from dataclasses import replace
from random import Random

from lettergames.cli.computer_game import USUAL_LEVEL, computer_names, save_and_report, too_many_players
from lettergames.cli.list_files import OwnWords
from lettergames.cli.output import FINE, complain
from lettergames.cli.sheet_making import chosen_seed
from lettergames.core.game_id import GameId
from lettergames.core.word_judge import Agreement
from lettergames.core.wording import counted
from lettergames.core.wordsnap.actions import Action, Play
from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.core.wordsnap.opponents import play_out
from lettergames.core.wordsnap.state import PLAYER_COUNTS, Turn
from lettergames.storage.formats.game_file import new_game
from lettergames.storage.formats.wordsnap_codec import WORDSNAP_CODEC
from lettergames.storage.words.dictionaries import agreed_lexicon
from lettergames.storage.words.frequency import commonest_first
from lettergames.storage.words.repertoire import repertoire_of


def play(arguments: Namespace) -> int:
    levels, seed = arguments.levels or [USUAL_LEVEL] * 2, chosen_seed(arguments)
    if arguments.sheet:
        return complain("WordSnap has no sheet: leave out --sheet.")
    if problem := too_many_players(GameId.WORDSNAP, len(levels), PLAYER_COUNTS):
        return complain(problem)
    own, agreement, chance = OwnWords(arguments), Agreement(), Random(seed)
    standard = agreed_lexicon(agreement)
    repertoire = repertoire_of(commonest_first(own.lexicon) if own.lexicon else standard)

    names = computer_names(levels)
    players = [{"name": name, "level": level} for name, level in zip(names, levels, strict=True)]
    file = new_game(WORDSNAP_CODEC, players, agreement, bag=mixed_bag(chance))
    turns = list(play_out(file.opening, levels, repertoire, chance))
    recorded = tuple(_recorded(action, after.turns[-1], standard) for action, after in turns)
    length = counted(len(turns), "turn", "turns")
    save_and_report(arguments.output, replace(file, actions=recorded), length, seed, turns[-1][1])
    own.report()
    return FINE


def _recorded(action: Action, turn: Turn, standard: Container[str]) -> Action:
    """The action, with all that is needed to check it without this word list."""
    if not (isinstance(action, Play) and turn.score):
        return action
    made = dict.fromkeys(scored.word for scored in turn.score.words)
    return replace(action, agreed=tuple(word for word in made if word not in standard))
