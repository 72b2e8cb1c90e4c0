"""A whole solo game, played quickly."""

from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import NamedTuple

from lettergames.core.snake.actions import Action, Roll, Start
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver.luck import pick
from lettergames.core.snake.solver.moves import RESIGN, action_for
from lettergames.core.snake.solver.position import Position
from lettergames.core.snake.solver.strategy import Strategy

LONGEST_GAME = 400
_SHORTEST_LIMIT = 60
_TURNS_PER_COUNT = 5


class Outcome(NamedTuple):
    """How one game ended."""

    won: bool
    turns: int
    needs: list[int]  # what each objective still asked for


def turn_limit(sheet: Sheet) -> int:
    """When a game is given up. Where nobody is out, that is the only way to lose, so it comes sooner."""
    if not sheet.house_rules.nobody_is_out:
        return LONGEST_GAME
    asked = sum(objective.count for objective in sheet.objectives)
    return min(LONGEST_GAME, max(_SHORTEST_LIMIT, _TURNS_PER_COUNT * asked))


def play_out(
    strategy: Strategy, faces: Iterable[int], chance: Random, record: list[Action] | None = None
) -> Outcome:
    """The strategy is told one face at a time. `record` receives the game's actions."""
    board = strategy.board
    position = Position(board, pick(chance, strategy.starts))
    if record is not None:
        record.append(Start(0, board.grid.square(position.at)))
    turns = 0
    for face in islice(faces, turn_limit(board.sheet)):
        turns += 1
        moves = list(strategy.turn(position, face, chance))
        if record is not None:
            record += [Roll(face), *(action_for(move, board, 0) for move in moves)]
        if not position.left or (moves[-1] is RESIGN and not strategy.nobody_is_out):
            break
    return Outcome(not position.left, turns, position.needs)
