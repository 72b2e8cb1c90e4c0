"""Choosing a leap: a listed word, inked anywhere on the sheet."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice
from operator import or_
from random import Random

from lettergames.core.snake.solver.acting import NO_MOVE, MoveChooser, Scored
from lettergames.core.snake.solver.board import Board
from lettergames.core.snake.solver.luck import below, shuffled
from lettergames.core.snake.solver.moves import Move, MoveKind
from lettergames.core.snake.solver.outlook import Aims
from lettergames.core.snake.solver.position import Leap, Position

_WORDS_PROTECTED = 16  # from being spoiled; a player with foresight also compares them all
_WORDS_COMPARED = 3
_PLANNED_WORTH = 30  # the sheet's own arrangement leaves room for every other word
_SPOILING_COSTS = (90, 20, 6)  # for each other word that is left with no place, one place or two


class LeapChooser:
    """Finds the best leap for a player of one skill."""

    def __init__(self, board: Board, actor: MoveChooser) -> None:
        self._board, self._actor = board, actor

    def best(self, position: Position, aims: Aims, chance: Random, is_only_hope: bool) -> Scored:
        """With `is_only_hope`, even a careless player looks until a place is found."""
        options = self._options(position, chance)
        if self._board.skill.tactics:
            return self._least_harmful(position, aims, list(islice(options, _WORDS_PROTECTED)))
        for leaps in options:
            seen = [leap for leap in leaps if is_only_hope or chance.random() >= self._board.skill.overlooks]
            if seen:
                leap = seen[below(chance, len(seen))]
                worth = self._actor.worth_of(position, aims, leap)
                return worth + below(chance, 1 + self._board.skill.whim), _move(leap)
        return NO_MOVE

    def _options(self, position: Position, chance: Random) -> Iterator[list[Leap]]:
        """The places of each word that has any. Words that an objective still needs come first."""
        board = self._board
        needed = {word for goal in board.word_goals if position.needs[goal.number] for word in goal.listed}
        words = shuffled(chance, (word for word in board.leap_words if word not in position.listed))
        return filter(None, map(position.leaps_for, sorted(words, key=lambda word: word not in needed)))

    def _least_harmful(self, position: Position, aims: Aims, options: list[list[Leap]]) -> Scored:
        best = NO_MOVE
        rooms = [[leap.line.covered | 1 << leap.start for leap in leaps] for leaps in options]
        spread = [(reduce(or_, each), each) for each in rooms]
        compared = options if self._board.skill.foresight else options[:_WORDS_COMPARED]
        for leaps, own_rooms in zip(compared, rooms, strict=False):
            for leap, cells in zip(leaps, own_rooms, strict=True):
                score = self._actor.worth_of(position, aims, leap)
                if self._board.planned.get(leap.text) == cells:
                    score += _PLANNED_WORTH
                # A word's ends keep their letters, so only the squares between them can spoil a place.
                overwritten = leap.line.covered & ~(1 << leap.line.end)
                for anywhere, other in spread:
                    if score <= best[0]:
                        break
                    if anywhere & overwritten and other is not own_rooms:
                        left = [room & overwritten for room in other].count(0)
                        if left < min(len(other), len(_SPOILING_COSTS)):
                            score -= _SPOILING_COSTS[left]
                if score > best[0]:
                    best = score, _move(leap)
        return best


def _move(leap: Leap) -> Move:
    return Move(MoveKind.ACT, leap.line.end, leap.line, leap.word, leap.start)
