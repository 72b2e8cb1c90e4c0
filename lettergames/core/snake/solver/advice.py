"""The solver in a game with people: rivals' turns, hints and warnings."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from lettergames.core.snake.actions import Action, Start
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver.grid import WORD_FACES
from lettergames.core.snake.solver.luck import pick
from lettergames.core.snake.solver.moves import action_for
from lettergames.core.snake.solver.position import Position
from lettergames.core.snake.solver.skills import EXPERT, LEVELS, Skill
from lettergames.core.snake.solver.strategy import Strategy
from lettergames.core.snake.solver.vocabulary import Vocabulary
from lettergames.core.snake.state import SnakeState

FEW_WORDS = 3
_recent: deque[tuple[Vocabulary, Strategy]] = deque(maxlen=len(LEVELS) + 1)  # each level's, and the hints'


@dataclass(frozen=True)
class Danger:
    """How few words the next roll could leave a player."""

    words: Mapping[int, int]  # for the faces 3 to 6: how many different words would fit

    @property
    def no_words(self) -> tuple[int, ...]:
        return tuple(face for face, count in self.words.items() if not count)

    @property
    def few_words(self) -> tuple[int, ...]:
        return tuple(face for face, count in self.words.items() if 0 < count <= FEW_WORDS)


def plan_turn(
    state: SnakeState, seat: int, vocabulary: Vocabulary, level: int, chance: Random
) -> list[Action]:
    """A rival's start, or the rest of its open turn up to `Done` or `Resign`."""
    strategy = _strategy(state.sheet, vocabulary, LEVELS[level])
    if not state.players[seat].started:
        return [Start(seat, strategy.board.grid.square(pick(chance, strategy.starts)))]
    return list(_rest_of_turn(strategy, state, seat, chance))


def advise(state: SnakeState, seat: int, vocabulary: Vocabulary) -> Action:
    """What a good player would do next, at the start or at any point of an open turn."""
    strategy = _strategy(state.sheet, vocabulary, EXPERT)
    if not state.players[seat].started:
        return Start(seat, strategy.board.grid.square(strategy.starts[0]))
    return next(_rest_of_turn(strategy, state, seat, Random(0)))


def advise_without_heart(state: SnakeState, seat: int, vocabulary: Vocabulary) -> Action | None:
    """The best step or word for a player who has yet to play the roll, if there is any."""
    strategy = _strategy(state.sheet, vocabulary, EXPERT)
    move = strategy.act(Position.of(strategy.board, state.players[seat]), state.face, Random(0))
    return move and action_for(move, strategy.board, seat)


def danger(state: SnakeState, seat: int, vocabulary: Vocabulary) -> Danger:
    """What the next roll would leave a player who has started, hearts aside."""
    board = _strategy(state.sheet, vocabulary, EXPERT).board
    position = Position.of(board, state.players[seat])
    counts = {}
    for face in WORD_FACES:
        by_length: dict[int, int] = {}
        for line in board.grid.lines[position.at, face]:
            by_length[line.length] = by_length.get(line.length, 0) | position.fitting(position.at, line)
        for word, bit in board.leap_words.items() if face in board.leap_faces else ():
            if word not in position.listed and position.leaps_for(word):
                by_length[len(word)] = by_length.get(len(word), 0) | bit
        counts[face] = sum(words.bit_count() for words in by_length.values())
    return Danger(counts)


def _rest_of_turn(strategy: Strategy, state: SnakeState, seat: int, chance: Random) -> Iterator[Action]:
    player = state.players[seat]
    if not player.turn_open:
        raise ValueError(f"it is not {player.name}'s turn")
    position = Position.of(strategy.board, player)
    for move in strategy.turn(position, state.face, chance, player.acted, player.spent_a_heart):
        yield action_for(move, strategy.board, seat)


def _strategy(sheet: Sheet, vocabulary: Vocabulary, skill: Skill) -> Strategy:
    """What was worked out about a sheet is kept for the next question."""
    for known, strategy in _recent:
        if known is vocabulary and (strategy.board.skill, strategy.board.sheet) == (skill, sheet):
            return strategy
    _recent.appendleft((vocabulary, strategy := Strategy(sheet, vocabulary, skill)))
    return strategy
