"""One winning game on a sheet, for its solution page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from random import Random

from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord
from lettergames.core.progress import Progress, no_progress
from lettergames.core.snake.actions import Action, Heart, Resign, Roll, Step, Word
from lettergames.core.snake.player import Player
from lettergames.core.snake.rules import apply
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver import YARDSTICK, Vocabulary
from lettergames.core.snake.solver.luck import rolls
from lettergames.core.snake.solver.playout import play_out
from lettergames.core.snake.solver.strategy import Strategy
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.core.terms import term
from lettergames.core.wording import listed

_WINS_TO_COMPARE = 20
_MOST_TURNS = 60_000


@dataclass(frozen=True)
class SolutionTurn:
    """One roll of a sample game, and what was done with it."""

    face: int
    told: str  # "LAMP to E2 (coin)"


@dataclass(frozen=True)
class Solution:
    """A won game, as actions and in words."""

    actions: tuple[Action, ...]
    turns: tuple[SolutionTurn, ...]
    winner: Player


def solve(sheet: Sheet, vocabulary: Vocabulary, progress: Progress = no_progress) -> Solution | None:
    """Of a few wins, the shortest with the most listed words. None if the computer never wins."""
    strategy, chance = Strategy(sheet, vocabulary, YARDSTICK), Random(0)
    wins: list[list[Action]] = []
    turns = 0
    while len(wins) < _WINS_TO_COMPARE and turns < _MOST_TURNS:
        progress(max(len(wins) / _WINS_TO_COMPARE, turns / _MOST_TURNS))
        actions: list[Action] = []
        outcome = play_out(strategy, rolls(chance), chance, actions)
        turns += outcome.turns
        if outcome.won:
            wins.append(actions)

    def rank(game: list[Action]) -> tuple[int, int]:
        return -sum(isinstance(a, Word) and a.word in sheet.listed_words for a in game), len(game)

    return _retold(sheet, min(wins, key=rank)) if wins else None


def _retold(sheet: Sheet, actions: Sequence[Action]) -> Solution:
    state = SnakeState.opening(sheet, [""])
    turns: list[tuple[int, list[str]]] = []
    for action in actions:
        had = len(state.players[0].things)
        state = apply(state, action, AnyWord())
        if isinstance(action, Roll):
            turns.append((action.face, []))
        elif told := _told(action, sheet):
            found = [term(thing) for thing in state.players[0].things[had:]]
            turns[-1][1].append(f"{told} ({listed(found)})" if found else told)
    retold = (
        SolutionTurn(face, reduce(_then, parts) if parts else tr("no step is possible"))
        for face, parts in turns
    )
    return Solution(tuple(actions), tuple(retold), state.players[0])


def _then(first: str, second: str) -> str:
    return tr("{first}, then {second}", first=first, second=second)


def _told(action: Action, sheet: Sheet) -> str:
    match action:
        case Word(word=word, to=end, start=Square() as start):
            return tr("leap: {word} from {start} to {end}", word=sheet.shown_word(word), start=start, end=end)
        case Word(word=word, to=end):
            return tr("{word} to {end}", word=sheet.shown_word(word), end=end)
        case Step(to=square):
            return tr("step to {square}", square=square)
        case Heart(to=target):
            return (
                tr("spend a heart to step to {square}", square=target)
                if target
                else tr("spend a heart to stay put")
            )
        case Resign():
            return tr("miss the turn")
    return ""
