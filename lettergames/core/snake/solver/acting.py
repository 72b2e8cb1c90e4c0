"""Choosing the best step or word for a roll, hearts aside."""

from random import Random

from lettergames.core.snake.solver.board import HEADING_WORTH, PLACE_WORTH, Board
from lettergames.core.snake.solver.grid import ANY_LENGTH, Line
from lettergames.core.snake.solver.luck import below
from lettergames.core.snake.solver.moves import RESIGN, Move, MoveKind
from lettergames.core.snake.solver.outlook import EXACT_FACES, NAMED_CHANCE, Aims, Outlook, risk_of
from lettergames.core.snake.solver.position import Leap, Position

Scored = tuple[int, Move]
NO_MOVE: Scored = (-1_000_000, RESIGN)
_HEART_WORTH = 80
_WINNING = 10  # the last thing to do is worth this many times more
_INK_COST = 3  # a letter: ink gets in the way later
_CROWDING = 4  # for each inked neighbour of the last square
_BLOCKING = 20  # for each square inked in the planned place of another word
_WORDS_COMPARED = 4
_RANKS_A_POINT = 150


class MoveChooser:
    """Scores the steps and words that a roll allows."""

    def __init__(self, board: Board) -> None:
        self.outlook = Outlook(board)
        self._board, self._grid, self._skill = board, board.grid, board.skill
        self._neighbours = {cell: board.grid.around(1 << cell) ^ 1 << cell for cell in board.grid.cells}

    def best(
        self, position: Position, aims: Aims, start: int, face: int, chance: Random, to_beat: int = NO_MOVE[0]
    ) -> Scored:
        """NO_MOVE if nothing scores more than `to_beat`."""
        if face > 2:
            return self._best_word(position, aims, start, face, chance, to_beat)
        best, best_to = to_beat, None
        for to in self._grid.steps[start, face]:
            score = aims.worth[to, position.shown[to]]
            if (aims.places | aims.hearts) >> to & 1:
                score += self.gain(position, aims, 1 << to)
            if aims.reserved and (aims.reserved & ~position.inked) >> to & 1:
                score -= _BLOCKING
            if self._skill.whim:
                score += below(chance, self._skill.whim)
            if score > best and (score := score - self.doubt(position, aims, to)) > best:
                best, best_to = score, to
        return NO_MOVE if best_to is None else (best, Move(MoveKind.ACT, best_to))

    def gain(self, position: Position, aims: Aims, cells: int) -> int:
        worth = PLACE_WORTH * _WINNING if position.left == 1 else PLACE_WORTH
        return worth * (cells & aims.places).bit_count() + _HEART_WORTH * (cells & aims.hearts).bit_count()

    def worth_of(self, position: Position, aims: Aims, leap: Leap) -> int:
        end, length, heading, covered, _ = leap.line
        worth = sum(goal.worth for goal in aims.word_goals if leap.word & goal.sought[length])
        if aims.wants_headings and heading & ~position.headings:
            worth += HEADING_WORTH
        worth *= _WINNING if position.left == 1 else 1
        return (
            worth
            + aims.worth[end, position.shown[end]]
            + self.gain(position, aims, covered | 1 << leap.start)
        )

    def doubt(self, position: Position, aims: Aims, cell: int) -> int:
        """How much worse a square is than it looks, now that there is ink on the sheet."""
        if not self._skill.tactics:
            return 0
        doubt = _CROWDING * (self._neighbours[cell] & position.inked).bit_count()
        if aims.named_starts and aims.named_starts[ANY_LENGTH] >> cell & 1:
            for face, starts in aims.named_starts.items():
                if starts >> cell & 1 and not self._has_named_word(position, cell, face):
                    doubt += NAMED_CHANCE
        if self._skill.foresight:
            lines = self._grid.lines
            risk = sum(
                risk_of([position.fitting(cell, line) for line in lines[cell, f]]) for f in EXACT_FACES
            )
            doubt += max(0, risk - self.outlook.risk[cell, position.shown[cell]]) * aims.fear // 100
        return doubt

    def _has_named_word(self, position: Position, cell: int, face: int) -> bool:
        for line, words in self.outlook.named_lines[cell, face]:
            if words & position.unused[line.length] and words & position.fitting(cell, line):
                return True
        return False

    def _best_word(
        self, position: Position, aims: Aims, start: int, face: int, chance: Random, best: int
    ) -> Scored:
        """Lines are ranked by the most that they could give, so that few need a closer look."""
        shown, worth, goals, whim = position.shown, aims.worth, aims.word_goals, self._skill.whim
        ends = self._board.index.ends[shown[start]]
        wanted = aims.places | aims.hearts
        new_headings = ~position.headings if aims.wants_headings else 0
        urgency = _WINNING if position.left == 1 else 1
        ink_cost = _INK_COST if face == ANY_LENGTH else 0
        reserved = aims.reserved and aims.reserved & ~position.inked
        hopes = []
        for line in self._grid.lines[start, face]:
            end, length, heading, covered, _ = line
            last = shown[end]
            if words := ends[length][last]:
                sure = worth[end, last] - ink_cost * length
                if covered & wanted:
                    sure += self.gain(position, aims, covered)
                if heading & new_headings:
                    sure += HEADING_WORTH * urgency
                if whim:
                    sure += below(chance, whim)
                hope = sure
                for goal in goals:
                    if words & goal.sought[length]:
                        hope += goal.worth * urgency
                if reserved:
                    blocking = _BLOCKING * (covered & reserved).bit_count()
                    hope, sure = hope - blocking, sure - blocking
                if hope > best:
                    hopes.append((hope, sure, line))
        hopes.sort(reverse=True)
        best_line, best_word = None, 0
        for hope, score, line in hopes:
            if hope <= best:
                break
            if not (words := position.fitting(start, line)):
                continue
            for goal in goals:
                if sought := words & goal.sought[line.length]:
                    words = sought
                    score += goal.worth * urgency
            if score <= best:
                continue
            if self._skill.foresight:
                doubt, word = self._safest_word(position, aims, line, words)
            else:
                doubt, word = self.doubt(position, aims, line.end), words & -words
            if score - doubt > best:
                best, best_line, best_word = score - doubt, line, word
        return (best, Move(MoveKind.ACT, best_line.end, best_line, best_word)) if best_line else NO_MOVE

    def _safest_word(self, position: Position, aims: Aims, line: Line, words: int) -> tuple[int, int]:
        """Of the commonest words, the one whose ink does least harm. A rare word makes a poor hint."""
        choices: list[tuple[int, int]] = []
        while words and len(choices) < _WORDS_COMPARED:
            word = words & -words
            words ^= word
            after = position.copy()
            after.ink(line, word)
            choices.append((self.doubt(after, aims, line.end) + word.bit_length() // _RANKS_A_POINT, word))
        return min(choices)
