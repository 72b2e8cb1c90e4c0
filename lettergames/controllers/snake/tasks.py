"""What the worker process does for Letter Snake."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random

from lettergames.controllers.background.cores import CORES_FOR_ONE_SHEET, every_core
from lettergames.controllers.game.game_words import GameWords
from lettergames.core.language import tr
from lettergames.core.snake import solver
from lettergames.core.snake.actions import Action, Done, Heart, Start, Step, Word
from lettergames.core.snake.daily import Daily, daily
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.state import SnakeState
from lettergames.core.word_judge import Judge
from lettergames.core.wording import listed
from lettergames.models.hint import Hint, clue
from lettergames.storage.words.dictionaries import agreed_lexicon
from lettergames.storage.words.vocabulary import vocabulary


@lru_cache(maxsize=1)
def _known(words: GameWords) -> solver.Vocabulary:
    judge = Judge(agreed_lexicon(words.agreement), words.agreement, banned=words.banned)
    return vocabulary(words.dialect).within(judge)


def get_ready() -> None:
    """Start the worker and load its words, before anybody is waiting for them."""
    vocabulary()


def rival_turns(state: SnakeState, levels: Mapping[int, int], words: GameWords, seed: str) -> list[Action]:
    """The same game and round lead to the same turns, so undo cannot change a rival's luck."""
    return [
        action
        for seat, level in levels.items()
        for action in solver.plan_turn(
            state, seat, _known(words), level, Random(f"{seed} {state.round} {seat}")
        )
    ]


def hints(state: SnakeState, seat: int, words: GameWords) -> list[Hint]:
    match move := solver.advise(state, seat, _known(words)):
        case Start(at=square):
            return [Hint(tr("{square} is a good place to start.", square=square), square, move)]
        case Step(to=square):
            return [Hint(tr("Step to {square}.", square=square), square, move)]
        case Heart(to=target):
            return [
                Hint(
                    tr("Spend a heart to step to {target}.", target=target)
                    if target
                    else tr("Spend a heart to stay put."),
                    target,
                    move,
                )
            ]
        case Word(word=word) if state.is_leap(word):
            return _leap_hints(state, seat, move)
        case Word(word=word, to=end):
            name, meaning = state.sheet.shown_word(word), state.sheet.clues.get(word) or clue(word)
            letter = tr("It starts with {word}.", word=name[: 2 if len(word) > 2 else 1])
            return [
                Hint(tr("Look for a word that ends in {end}.", end=end), end),
                Hint(
                    tr("{letter} Its meaning: “{meaning}”.", letter=letter, meaning=meaning)
                    if meaning
                    else letter,
                    end,
                ),
                Hint(tr("Try {word}.", word=name), end, move),
            ]
        case Done():
            return [Hint(tr("Nothing more is needed this turn."))]
    return [Hint(tr("No common word fits here. A rarer one might, if you can think of it."))]


def _leap_hints(state: SnakeState, seat: int, move: Word) -> list[Hint]:
    word, start = state.sheet.shown_word(move.word), move.start or state.players[seat].at
    return [
        Hint(tr("You can leap! Look for a place for “{word}”.", word=word)),
        Hint(tr("“{word}” can start in {start}.", word=word, start=start), start),
        Hint(tr("Try “{word}” from {start} to {end}.", word=word, start=start, end=move.to), move.to, move),
    ]


def warning(after: SnakeState, seat: int, words: GameWords) -> str:
    """What is risky about the position, or nothing."""
    danger = solver.danger(after, seat, _known(words))
    if danger.no_words:
        return tr(
            "After this move, a {no_words} would leave you no common word.",
            no_words=listed(danger.no_words, tr("or")),
        )
    if len(danger.few_words) > 1:
        return tr(
            "After this move, a {few_words} would leave you very few words.",
            few_words=listed(danger.few_words, tr("or")),
        )
    return ""


def measure_sheet(sheet: Sheet, progress: solver.Progress) -> solver.Measurement:
    return solver.measure(sheet, vocabulary(), progress=progress)


def daily_sheet(day: int, progress: solver.Progress) -> Daily:
    with every_core(CORES_FOR_ONE_SHEET) as run:
        return daily(day, vocabulary(), progress, run)
