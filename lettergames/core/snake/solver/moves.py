"""The solver's moves, and the actions that they stand for."""

from enum import Enum, auto
from typing import NamedTuple

from lettergames.core.snake.actions import Action, Done, Heart, Resign, Step, Word
from lettergames.core.snake.solver.board import Board
from lettergames.core.snake.solver.grid import HEART_STEP, Line


class MoveKind(Enum):
    """The sorts of move in a turn."""

    ACT = auto()  # the step or the word that the die asks for
    HEART = auto()
    DONE = auto()
    RESIGN = auto()


class Move(NamedTuple):
    """One action of a turn, in cells and bits."""

    kind: MoveKind
    to: int = 0
    line: Line | None = None
    word: int = 0
    start: int | None = None  # of a leap


DONE, RESIGN = Move(MoveKind.DONE), Move(MoveKind.RESIGN)


def action_for(move: Move, board: Board, seat: int) -> Action:
    to = board.grid.square(move.to)
    match move.kind:
        case MoveKind.ACT if move.line:
            start = None if move.start is None else board.grid.square(move.start)
            return Word(seat, board.index.text(move.line.length, move.word), to, start=start)
        case MoveKind.ACT:
            return Step(seat, to)
        case MoveKind.HEART:
            return Heart(seat, to if board.grid.steps[move.to, HEART_STEP] else None)
    return Done(seat) if move.kind is MoveKind.DONE else Resign(seat)
