"""Hiding a name or a greeting among the letters of a design."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from lettergames.core.language import tr
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.sheet import InvalidSheet
from lettergames.core.snake.squares import Square
from lettergames.core.snake.written import square_letters, tidy_spelling
from lettergames.core.spelling import fold, is_spelled

LONGEST_MESSAGE = 100
Run = list[Square]  # neighbouring squares in a row or a column


def message_letters(design: Design, message: str) -> dict[Square, str]:
    """Where each letter goes, in reading order, on unlocked squares near the middle. Raises InvalidSheet."""
    words = _words(message)
    rows = [[Square(x, y) for x in range(design.width)] for y in range(design.height)]
    columns = [list(column) for column in zip(*rows, strict=True)]
    across, down = (list(_runs(design, lines)) for lines in (rows, columns))
    for runs, may_share in ((across, False), (across, True), (down, False), (down, True)):
        layouts = filter(None, (_laid(words, runs[first:], may_share) for first in range(len(runs))))
        if best := min(layouts, key=lambda letters: _spread(design, letters), default=None):
            return best
    longest, room = max(words, key=len), max(map(len, across + down), default=0)
    if len(longest) > room:
        raise InvalidSheet(
            tr(
                "{word} needs {count} free squares in a line: make the grid larger, or unlock some squares",
                word="".join(longest),
                count=len(longest),
            )
        )
    raise InvalidSheet(tr("there is no room for it all: shorten the message, or make the grid larger"))


def _words(message: str) -> list[tuple[str, ...]]:
    text = tidy_spelling(message)
    for mark in text:
        if mark.isalnum() and not is_spelled(fold(mark)):
            raise InvalidSheet(
                tr("“{mark}” cannot go in a square: use A to Z, and write numbers as words", mark=mark)
            )
    words = [square_letters(word) for word in re.findall(r"[^\W_]+", re.sub("['’-]", "", text))]
    if not words:
        raise InvalidSheet(tr("type a name or a greeting first"))
    return [tuple(map(str.upper, word)) for word in words]


def _runs(design: Design, lines: Sequence[Run]) -> Iterator[Run]:
    kept = design.locked.difference(design.blanks)
    for line in lines:
        groups = groupby(line, lambda square: design.is_open(square) and square not in kept)
        yield from (list(run) for is_free, run in groups if is_free)


def _laid(words: Sequence[Sequence[str]], runs: Sequence[Run], may_share: bool) -> dict[Square, str] | None:
    """Each word in the middle of the next run that holds it. Words that share a run are a square apart."""
    left, letters = list(words), {}
    for run in runs:
        line: list[str] = []
        while left and (may_share or not line) and len(line) + len(left[0]) <= len(run):
            line += [*left.pop(0), ""]
        squares = run[(len(run) - len(line) + 1) // 2 :]
        letters.update({square: letter for square, letter in zip(squares, line, strict=False) if letter})
        if not left:
            return letters
    return None


def _spread(design: Design, letters: dict[Square, str]) -> float:
    x, y = (design.width - 1) / 2, (design.height - 1) / 2
    return sum((square.column - x) ** 2 + (square.row - y) ** 2 for square in letters)
