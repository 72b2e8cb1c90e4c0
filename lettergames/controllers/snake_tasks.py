"""What the worker process does for Letter Snake."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random

from lettergames.controllers.hint import Hint, clue
from lettergames.controllers.table_words import TableWords
from lettergames.core.house import Judge
from lettergames.core.snake import solver
from lettergames.core.snake.actions import Action, Done, Heart, Start, Step, Word
from lettergames.core.snake.daily import Daily, daily
from lettergames.core.snake.generator import Generated, Request, generate
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import listed
from lettergames.storage.dictionaries import agreed_lexicon
from lettergames.storage.vocabulary import vocabulary


@lru_cache(maxsize=1)
def _known(words: TableWords) -> solver.Vocabulary:
    return vocabulary().within(Judge(agreed_lexicon(words.agreement), words.agreement, banned=words.banned))


def rival_turns(state: SnakeState, levels: Mapping[int, int], words: TableWords, seed: str) -> list[Action]:
    """The same game and round lead to the same turns, so undo cannot change a rival's luck."""
    return [
        action
        for seat, level in levels.items()
        for action in solver.plan_turn(
            state, seat, _known(words), level, Random(f"{seed} {state.round} {seat}")
        )
    ]


def hints(state: SnakeState, seat: int, words: TableWords) -> list[Hint]:
    match move := solver.advise(state, seat, _known(words)):
        case Start(at=square):
            return [Hint(f"{square} is a good place to start.", square)]
        case Step(to=square):
            return [Hint(f"Step to {square}.", square)]
        case Heart(to=target):
            return [Hint(f"Spend a heart to {f'step to {target}' if target else 'stay put'}.", target)]
        case Word(word=word, to=end):
            meaning = clue(word)
            letter = f"It starts with {word[: 2 if len(word) > 2 else 1]}."
            return [
                Hint(f"Look for a word that ends in {end}.", end),
                Hint(f"{letter} Its meaning: “{meaning}”." if meaning else letter, end),
                Hint(f"Try {word}.", end, move),
            ]
        case Done():
            return [Hint("Nothing more is needed this turn.")]
    return [Hint("No common word fits here. A rarer one might, if you can think of it.")]


def warning(after: SnakeState, seat: int, words: TableWords) -> str:
    """What is risky about the position, or nothing."""
    danger = solver.danger(after, seat, _known(words))
    if danger.no_words:
        return f"After this move, a {listed(danger.no_words, 'or')} would leave you no common word."
    if len(danger.few_words) > 1:
        return f"After this move, a {listed(danger.few_words, 'or')} would leave you very few words."
    return ""


def measure_sheet(sheet: Sheet, progress: solver.Progress) -> solver.Measurement:
    return solver.measure(sheet, vocabulary(), progress=progress)


def new_sheet(request: Request, progress: solver.Progress) -> Generated:
    return generate(request, vocabulary(), progress)


def daily_sheet(day: int, progress: solver.Progress) -> Daily:
    return daily(day, vocabulary(), progress)
