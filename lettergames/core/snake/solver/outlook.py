"""How good it is to end a turn on a square, judged by the printed letters. A coin is worth 100 points."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from lettergames.core.snake.die import FACES, STEP_HEADINGS
from lettergames.core.snake.solver.board import Board, WordGoal
from lettergames.core.snake.solver.grid import ANY_LENGTH, WORD_FACES, Line
from lettergames.core.snake.solver.memo import Memo
from lettergames.core.snake.solver.position import Position

EXACT_FACES = (3, 4, 5)
NAMED_CHANCE = 24  # for each face that would allow a word of a list or category
_NAMED_NEARBY = 9  # or would allow one after a heart
_RARE_CHANCE = 12  # for each face that would allow a long word, or one with a rare letter
_PLACE_CHANCE = 11  # for each face that would reach a wanted square
_HEART_CHANCE = 7
_PER_STEP = 6
_MOST_AIMS = 1_000  # kept at once: with many things on a sheet, they seldom repeat
_WITHIN_A_DASH = 600  # for a square from which hearts alone can reach the last thing needed
RISKS = (100, 70, 48, 32, 20, 12, 7, 3, 0)  # of a face, by how many words it leaves
WORDS_A_LINE = 3  # more are not counted, because one inked square can rule them all out

_Stand = tuple[int, str]  # a cell, and the letter that it shows
_WordAims = tuple[tuple[bool, ...], frozenset[str], bool]  # open objectives, inked listed words, and a heart


def risk_of(lines: Iterable[int]) -> int:
    """From 0 to 100, given the set of words that fits each line of one face."""
    support = 0
    for words in lines:
        support += min(words.bit_count(), WORDS_A_LINE)
    return RISKS[min(support, len(RISKS) - 1)]


@dataclass(slots=True)  # not frozen, since that is slower to make, and a game makes many
class Aims:
    """What is still to be done. It stays the same for many turns, and across games."""

    places: int
    hearts: int  # the cells that still hold one
    word_goals: list[WordGoal]
    wants_headings: bool
    named_starts: dict[int, int]  # by face; empty if no list or category is open
    rare_faces: list[Memo[_Stand, list[int]]]  # for each open objective that few words meet
    fear: int  # the percentage of a risk that counts
    reserved: int  # the cells of the arrangement that listed words still need
    worth: Memo[_Stand, int]


class Outlook:
    """Works out, and remembers, what each square promises for the next roll."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._aims: dict[object, Aims] = {}
        self._steps_to: Memo[int, Memo[int, int]] = Memo(
            lambda cells: Memo(partial(board.grid.distance, targets=cells))
        )
        self._for_words: Memo[_WordAims, Memo[_Stand, int]] = Memo(
            lambda aims: Memo(partial(self._worth_for_words, *aims))
        )
        # The six faces' sets of cells are kept side by side in one number, with a spare bit above each.
        # Adding `_full` carries into the spare bit of every set that is not empty, which counts them at once.
        self._face_bits = board.grid.open.bit_length() + 1
        self._each_face = sum(1 << self._face_bits * index for index in range(len(FACES)))
        self._overflow = self._each_face << self._face_bits - 1
        self._full = self._overflow - self._each_face
        self._named_starts = Memo(self._find_named_starts)
        self._reach_and_risk: Memo[_Stand, tuple[int, int]] = Memo(
            lambda stand: (self._find_reach(stand), self.risk[stand])
        )
        rare = (goal for goal in board.word_goals if goal.is_rare and board.skill.tactics)
        self._rare_faces = {goal.number: Memo(partial(self._find_faces, goal)) for goal in rare}
        self.risk = Memo(self._find_risk)
        self.named_lines = Memo(self._find_named_lines)  # by cell and face

    def aims(self, position: Position, spending: int = 0) -> Aims:
        is_open = tuple(map(bool, position.needs))
        # With one thing left to do, each heart is a step that may be taken to do it.
        dash = position.hearts - spending if position.left == 1 else 0
        key = is_open, position.inked & self._board.marked, position.listed, position.hearts > 0, dash
        if key not in self._aims:
            if len(self._aims) == _MOST_AIMS:
                self._aims.clear()
            self._aims[key] = self._find_aims(position, is_open, dash)
        return self._aims[key]

    def _find_aims(self, position: Position, is_open: tuple[bool, ...], dash: int) -> Aims:
        board, has_heart = self._board, position.hearts > 0
        places = 0
        for number, cells in board.place_goals:
            if is_open[number]:
                places |= cells & ~position.inked
        hearts = board.hearts & ~position.inked
        named = self._named_starts[is_open, position.listed] if board.skill.tactics else {}
        rare_faces = [faces for number, faces in self._rare_faces.items() if is_open[number]]
        fear = 10 if board.sheet.house_rules.nobody_is_out else 35 if has_heart else 80
        reserved = 0
        for word, cells in board.planned.items():
            if word not in position.listed:
                reserved |= cells
        if len(self._for_words) + len(self._steps_to) > _MOST_AIMS:
            self._for_words.clear()
            self._steps_to.clear()
        # These tables depend on little, so many aims share them.
        steps_to, for_words = self._steps_to[places], self._for_words[is_open, position.listed, has_heart]
        all_places, all_hearts = places * self._each_face, hearts * self._each_face
        reaches, full, overflow = self._reach_and_risk, self._full, self._overflow
        has_words = bool(named or rare_faces)

        def nearness(stand: _Stand) -> int:
            return -_PER_STEP * steps_to[stand[0]] if places else 0

        def prospects(stand: _Stand) -> int:
            reach, risk = reaches[stand]
            worth = -risk * fear // 100
            if found := reach & all_hearts:
                worth += _HEART_CHANCE * (found + full & overflow).bit_count()
            if places:
                steps = steps_to[stand[0]]
                worth += _WITHIN_A_DASH if dash and steps <= dash else -_PER_STEP * steps
                if found := reach & all_places:
                    worth += _PLACE_CHANCE * (found + full & overflow).bit_count()
            return worth + for_words[stand] if has_words else worth

        return Aims(
            places,
            hearts,
            [goal for goal in board.word_goals if is_open[goal.number]],
            any(is_open[number] for number in board.heading_goals),
            named,
            rare_faces,
            fear,
            reserved,
            Memo(prospects if board.skill.tactics else nearness),
        )

    def _worth_for_words(
        self, is_open: tuple[bool, ...], inked: frozenset[str], has_heart: bool, stand: _Stand
    ) -> int:
        grid, cell, worth = self._board.grid, stand[0], 0
        for number, faces in self._rare_faces.items():
            if is_open[number]:
                worth += _RARE_CHANCE * len(faces[stand])
        if named := self._named_starts[is_open, inked]:
            worth -= _PER_STEP * grid.distance(cell, named[ANY_LENGTH])
            nearby = grid.around(1 << cell) if has_heart else 0
            for starts in named.values():
                worth += NAMED_CHANCE if starts >> cell & 1 else _NAMED_NEARBY if starts & nearby else 0
        return worth

    def _find_named_starts(self, key: tuple[tuple[bool, ...], frozenset[str]]) -> dict[int, int]:
        is_open, inked = key
        goals = (goal for goal in self._board.word_goals if is_open[goal.number])
        words = [word for goal in goals for word in goal.named if word not in inked]
        words = list(filter(self._board.needs_a_journey, words))
        return self._board.starts_by_face(words) if words else {}

    def _find_named_lines(self, key: tuple[int, int]) -> list[tuple[Line, int]]:
        board = self._board
        ends = board.index.ends[board.printed[key[0]]]
        return [
            (line, words)
            for goal in board.word_goals
            if goal.named
            for line in board.grid.lines[key]
            if (words := ends[line.length][board.printed[line.end]] & goal.sought[line.length])
        ]

    def _find_faces(self, goal: WordGoal, stand: _Stand) -> list[int]:
        """The faces that would allow one of a goal's words: twice, if along several lines."""
        board = self._board
        cell, letter = stand
        ends = board.index.ends[letter]
        faces = []
        for face in WORD_FACES:
            lines = board.grid.lines[cell, face]
            found = sum(bool(ends[n][board.printed[end]] & goal.sought[n]) for end, n, *_ in lines)
            faces += [face] * min(2, found)
        return faces

    def _find_risk(self, stand: _Stand) -> int:
        board = self._board
        cell, letter = stand
        ends = board.index.ends[letter]
        return sum(
            risk_of([ends[face][board.printed[line.end]] for line in board.grid.lines[cell, face]])
            for face in EXACT_FACES
        )

    def _find_reach(self, stand: _Stand) -> int:
        """For each face, the cells that its moves would ink, side by side."""
        board = self._board
        cell, letter = stand
        ends = board.index.ends[letter]
        reach = [sum(1 << to for to in board.grid.steps[cell, face]) for face in STEP_HEADINGS]
        for face in WORD_FACES:
            reached = 0
            for end, length, _, covered, _ in board.grid.lines[cell, face]:
                if ends[length][board.printed[end]]:
                    reached |= covered
            reach.append(reached)
        return sum(cells << self._face_bits * index for index, cells in enumerate(reach))
