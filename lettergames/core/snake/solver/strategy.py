"""Playing whole turns: where to start, and when a heart is worth spending."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver.acting import NO_MOVE, MoveChooser, Scored
from lettergames.core.snake.solver.board import Board
from lettergames.core.snake.solver.grid import HEART_STEP, cells_of
from lettergames.core.snake.solver.leaping import LeapChooser
from lettergames.core.snake.solver.moves import DONE, RESIGN, Move, MoveKind
from lettergames.core.snake.solver.outlook import Aims
from lettergames.core.snake.solver.position import Position
from lettergames.core.snake.solver.skills import Skill
from lettergames.core.snake.solver.vocabulary import Vocabulary

_HEART_PRICES = (170, 120, 90, 70)  # by hearts held: the last one can save a player from going out
_SAFE_HEART_PRICE = 70  # where nobody is out
_STARTS_COMPARED = 100
_GOOD_STARTS = 6


class Strategy:
    """A computer player on one sheet."""

    def __init__(self, sheet: Sheet, vocabulary: Vocabulary, skill: Skill) -> None:
        self.board = Board(sheet, vocabulary, skill)
        self._grid, self._skill = self.board.grid, skill
        self._actor = MoveChooser(self.board)
        self._leaper = LeapChooser(self.board, self._actor)
        self.nobody_is_out = sheet.house_rules.nobody_is_out
        blank = Position(self.board, self._grid.cells[0])
        blank.inked = 0
        self._first_aims = self._actor.outlook.aims(blank)
        self._aimed = blank, self._first_aims

    @cached_property
    def starts(self) -> list[int]:
        """A few good cells to start on, the best first."""
        aims = self._first_aims
        plain = list(cells_of(self.board.plain & self.board.playable_region()))
        compared = plain[:: 1 + (len(plain) - 1) // _STARTS_COMPARED]
        return sorted(compared, key=lambda cell: -aims.worth[cell, self.board.printed[cell]])[:_GOOD_STARTS]

    def turn(
        self, position: Position, face: int, chance: Random, acted: bool = False, excused: bool = False
    ) -> Iterator[Move]:
        """Make the moves of a turn one by one. A spent heart has `excused` the player from acting."""
        while True:
            if not position.left and (acted or excused):
                move = DONE
            elif position.left == 1 and position.hearts and (dash := self._dash(position)):
                move = dash
            elif acted:
                move = self._after_acting(position) if position.hearts and self._skill.tactics else DONE
            else:
                move = self._before_acting(position, face, chance, excused)
            if move is DONE or move is RESIGN:
                yield move
                return
            if move.line:
                if move.start is not None:
                    position.step(move.start)
                position.ink(move.line, move.word)
                acted = True
            elif move.kind is MoveKind.ACT:
                position.step(move.to)
                acted = True
            else:
                position.spend_heart(move.to)
                excused = True
            yield move

    def act(self, position: Position, face: int, chance: Random) -> Move | None:
        """The best step or word from where the player stands, even if a heart would do better."""
        best, _ = self._best_act(position, self._aims(position), face, chance)
        return None if best is NO_MOVE else best[1]

    def _aims(self, position: Position) -> Aims:
        if position.changed or position is not self._aimed[0]:
            self._aimed = position, self._actor.outlook.aims(position)
            position.changed = False
        return self._aimed[1]

    def _best_act(self, position: Position, aims: Aims, face: int, chance: Random) -> tuple[Scored, bool]:
        """With whether the roll has to be played."""
        best = self._actor.best(position, aims, position.at, face, chance)
        must_act = face > 2 or best is not NO_MOVE
        if face in self.board.leap_faces:
            leap = self._leaper.best(position, aims, chance, must_act and best is NO_MOVE)
            best = leap if leap[0] > best[0] else best
        return best, must_act

    def _before_acting(self, position: Position, face: int, chance: Random, excused: bool) -> Move:
        aims, at = self._aims(position), position.at
        best, must_act = self._best_act(position, aims, face, chance)
        stuck = best is NO_MOVE
        if excused or not must_act:
            if (staying := self._standing(position, aims, at)) > best[0]:
                best = staying, DONE
        elif stuck and self.nobody_is_out and self._skill.tactics:
            best = self._standing(position, aims, at), RESIGN
        if position.hearts and (self._skill.tactics or best is NO_MOVE):
            best = self._with_heart(position, aims, face, chance, best, stuck)
        return best[1]

    def _with_heart(
        self, position: Position, aims: Aims, face: int, chance: Random, best: Scored, stuck: bool
    ) -> Scored:
        """A heart spent after the roll can reach a square from which that roll is of use."""
        tempting = -1 if stuck or self._skill.foresight else aims.named_starts.get(face, 0)
        if not tempting and not aims.rare_faces:
            return best
        actor, price = self._actor, self._price(position)
        if position.left == 1:
            aims = actor.outlook.aims(position, spending=1)
        neighbours = self._grid.steps[position.at, HEART_STEP]
        for to in neighbours or [position.at]:
            if tempting >> to & 1 or any(face in faces[to, position.shown[to]] for faces in aims.rare_faces):
                to_beat = best[0] + price - actor.gain(position, aims, 1 << to)
                score = actor.best(position, aims, to, face, chance, to_beat)[0]
                if aims.worth[to, position.shown[to]] > max(score, to_beat):
                    score = max(score, self._standing(position, aims, to))
                if score > to_beat:
                    best = best[0] + score - to_beat, Move(MoveKind.HEART, to)
        return best

    def _after_acting(self, position: Position) -> Move:
        aims, grid, at = self._aims(position), self._grid, position.at
        if not grid.around(1 << at) & aims.places:
            return DONE
        best, move = self._price(position) + self._standing(position, aims, at), DONE
        for to in grid.steps[at, HEART_STEP]:
            if aims.places >> to & 1:
                score = self._actor.gain(position, aims, 1 << to) + self._standing(position, aims, to)
                if score > best:
                    best, move = score, Move(MoveKind.HEART, to)
        return move

    def _dash(self, position: Position) -> Move | None:
        """The first step towards the last needed square, if there are enough hearts to reach it."""
        grid, at, places = self._grid, position.at, self._aims(position).places
        if (
            not (self._skill.tactics and grid.region(at) & places)
            or grid.distance(at, places) > position.hearts
        ):
            return None
        return Move(MoveKind.HEART, min(grid.steps[at, HEART_STEP], key=lambda to: grid.distance(to, places)))

    def _standing(self, position: Position, aims: Aims, cell: int) -> int:
        return aims.worth[cell, position.shown[cell]] - self._actor.doubt(position, aims, cell)

    def _price(self, position: Position) -> int:
        if self.nobody_is_out:
            return _SAFE_HEART_PRICE
        return _HEART_PRICES[min(position.hearts, len(_HEART_PRICES)) - 1]
