"""What the worker process does for Letter Snake."""

from collections.abc import Mapping
from functools import lru_cache, partial
from random import Random

from lettergames.controllers.background.cores import CORES_FOR_ONE_SHEET, every_core
from lettergames.controllers.game.game_words import GameWords
from lettergames.core.language import tr
from lettergames.core.progress import Progress
from lettergames.core.snake import solver
from lettergames.core.snake.actions import Action, Resign
from lettergames.core.snake.daily import Daily, daily
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.state import SnakeState
from lettergames.core.word_judge import Judge
from lettergames.core.wording import listed
from lettergames.storage.words.dictionaries import agreed_lexicon
from lettergames.storage.words.vocabulary import vocabulary

_EARLY_ROUNDS = 10
_dailies: dict[int, Daily] = {}


@lru_cache(maxsize=1)
def known_words(words: GameWords) -> solver.Vocabulary:
    judge = Judge(agreed_lexicon(words.agreement), words.agreement, banned=words.banned)
    return vocabulary(words.dialect).within(judge)


def rival_turns(state: SnakeState, levels: Mapping[int, int], words: GameWords, seed: str) -> list[Action]:
    """The same game and round lead to the same turns, so undo cannot change a rival's luck."""
    return [action for seat, level in levels.items() for action in _turn(state, seat, level, words, seed)]


def _turn(state: SnakeState, seat: int, level: int, words: GameWords, seed: str) -> list[Action]:
    """Early in a game a stuck rival thinks harder, since its going out may end the game for everyone."""
    plan = partial(solver.plan_turn, state, seat, known_words(words))
    turn = plan(level, Random(f"{seed} {state.round} {seat}"))
    would_be_out = Resign(seat) in turn and not state.sheet.house_rules.nobody_is_out
    return plan(max(solver.LEVELS), Random(0)) if would_be_out and state.round <= _EARLY_ROUNDS else turn


def warning(after: SnakeState, seat: int, words: GameWords) -> str:
    """What is risky about the position, or nothing."""
    danger = solver.danger(after, seat, known_words(words))
    if danger.no_words:
        return tr("You could get stuck there if you roll a {faces}.", faces=listed(danger.no_words, tr("or")))
    if len(danger.few_words) > 1:
        return tr("Very few words fit there if you roll a {faces}.", faces=listed(danger.few_words, tr("or")))
    return ""


def measure_on_one_core(sheet: Sheet, progress: Progress) -> solver.Measurement:
    return solver.measure(sheet, vocabulary(), progress=progress)


def daily_sheet(day: int, progress: Progress, cores: int = CORES_FOR_ONE_SHEET) -> Daily:
    """It is kept, so that the next player in the family need not wait for it."""
    if day not in _dailies:
        with every_core(cores) as run:
            _dailies[day] = daily(day, vocabulary(), progress, run)
    return _dailies[day]
