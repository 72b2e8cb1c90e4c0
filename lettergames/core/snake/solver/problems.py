"""Saying why a sheet was never won."""

from collections.abc import Iterator, Sequence

from lettergames.core.snake import objectives as kinds
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver.board import Board
from lettergames.core.snake.solver.grid import ANY_LENGTH, cells_of
from lettergames.core.snake.solver.skills import EXPERT
from lettergames.core.snake.solver.vocabulary import Vocabulary
from lettergames.core.wording import counted, listed

_MOST_NAMED = 8


def problems(sheet: Sheet, vocabulary: Vocabulary, games: int, times_met: Sequence[int]) -> tuple[str, ...]:
    """A sentence for each objective that no game met."""
    survey = Survey(Board(sheet, vocabulary, EXPERT))
    found = []
    for number, objective in enumerate(sheet.objectives):
        if not times_met[number]:
            reason = survey.obstacle(number)
            verdict = f"cannot be met: {reason}" if reason else f"was not met in {counted(games, 'game')}"
            advice = "" if reason else ": ask for less, or add hearts"
            found.append(f"“{objective.describe()}” {verdict}{advice}.")
    return tuple(found) or (f"Each objective can be met, but none of {counted(games, 'game')} met them all.",)


class Survey:
    """What the printed sheet allows, in the part of it where the most can be done."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._region = board.playable_region()
        self._fitting = [0] * len(board.index.everything)
        self._headings = self._longest = 0
        for cell in cells_of(self._region):
            ends = board.index.ends[board.printed[cell]]
            for line in board.grid.lines[cell, ANY_LENGTH]:
                self._longest = max(self._longest, line.length)
                self._headings |= line.heading
                self._fitting[line.length] |= ends[line.length][board.printed[line.end]]

    def obstacle(self, number: int) -> str | None:
        board = self._board
        objective = board.sheet.objectives[number]
        match objective:
            case kinds.Collect() | kinds.Visit():
                cells = dict(board.place_goals)[number]
                if (cells & self._region).bit_count() >= objective.count:
                    return None
                return (
                    f"walls cut off {_some([board.grid.square(c) for c in cells_of(cells & ~self._region)])}"
                )
            case kinds.Directions():
                room = self._headings.bit_count()
                return (
                    f"there is room for words in {counted(room, 'direction')}"
                    if room < objective.count
                    else None
                )
            case kinds.FromList(words=words):
                unfit = [word for word in words if not self._fits(word)]
                return (
                    "; ".join(self._why_unfit(unfit)) if len(words) - len(unfit) < objective.count else None
                )
            case kinds.InCategory(category=category):
                fitting = sum(map(self._fits, category.members))
                return self._too_few(fitting, objective, category.one, category.many)
            case kinds.LongWords(at_least=least) if least > self._longest:
                return f"the longest line has {counted(self._longest, 'square')}"
        goal = next(goal for goal in board.word_goals if goal.number == number)
        fitting = sum((a & b).bit_count() for a, b in zip(goal.counting, self._fitting, strict=True))
        return self._too_few(fitting, objective, "such everyday word", "such everyday words")

    def _fits(self, word: str) -> bool:
        return 1 < len(word) <= self._longest and bool(self._board.starts_of(word) & self._region)

    def _why_unfit(self, words: list[str]) -> Iterator[str]:
        if short := [word for word in words if len(word) < 2]:
            yield f"a word needs 2 letters, unlike {_some(short)}"
        if long := [word for word in words if len(word) > max(1, self._longest)]:
            yield f"the longest line has {counted(self._longest, 'square')}, too few for {_some(long)}"
        if others := [word for word in words if 1 < len(word) <= self._longest]:
            yield f"no line has the first and last letters of {_some(others, 'or')} the right distance apart"

    @staticmethod
    def _too_few(fitting: int, objective: kinds.Objective, one: str, many: str) -> str | None:
        if fitting >= objective.count:
            return None
        few = f"only {counted(fitting, one, many)}" if fitting else f"no {one}"
        return f"{few} {'fit' if fitting > 1 else 'fits'} between the printed letters"


def _some(items: Sequence[object], last: str = "and") -> str:
    more = len(items) - _MOST_NAMED
    return listed([*items[:_MOST_NAMED], f"{more} more"] if more > 1 else items, last)
