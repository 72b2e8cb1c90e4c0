"""A sheet that is being designed: it may have blanks, and objectives that cannot be met yet."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Flag
from typing import Self

from lettergames.core.language import tr
from lettergames.core.snake.objectives import Collect, FromList, Objective, Visit
from lettergames.core.snake.sheet import SIDES, UNTITLED, WALL, InvalidSheet, Layout, Sheet
from lettergames.core.snake.squares import Square
from lettergames.core.snake.things import HEART
from lettergames.core.spelling import fold
from lettergames.core.terms import term
from lettergames.core.wording import counted

EMPTY = " "


class Mirror(Flag):
    """The ways in which painting is repeated across the grid."""

    NONE = 0
    LEFT_RIGHT = 1
    TOP_BOTTOM = 2
    BOTH = LEFT_RIGHT | TOP_BOTTOM


@dataclass(frozen=True)
class Design(Layout):
    """A layout that is being edited."""

    locked: frozenset[Square] = frozenset()  # filling keeps their letters and hearts

    @classmethod
    def blank(cls, width: int = 10, height: int = 10) -> Self:
        return cls("", (EMPTY * width,) * height, {}, ())

    @classmethod
    def of(cls, sheet: Sheet, locked: Collection[Square] = ()) -> Self:
        return cls(**sheet.parts(), locked=frozenset(filter(sheet.is_open, locked)))

    @property
    def name(self) -> str:
        return _tidy(self.title) or UNTITLED

    @property
    def blanks(self) -> list[Square]:
        return [square for square in self.squares() if self.printed(square) == EMPTY]

    @property
    def idle_things(self) -> list[str]:
        """Those on the grid that no objective asks for. Hearts have a use of their own."""
        asked = {HEART, *(each.thing for each in self.objectives if isinstance(each, Collect))}
        return [thing for thing in dict.fromkeys(self.things.values()) if thing not in asked]

    def sheet(self) -> Sheet:
        """Raises InvalidSheet, which says what is still to do."""
        if blanks := self.blanks:
            square, others = blanks[0], counted(len(blanks) - 1, "other square", "other squares")
            raise InvalidSheet(
                tr(
                    "{square} and {others} have no letter yet: type, or use “Fill the rest”",
                    square=square,
                    others=others,
                )
                if blanks[1:]
                else tr("{square} has no letter yet: type, or use “Fill the rest”", square=square)
            )
        if not self.objectives:
            raise InvalidSheet(tr("there is no goal yet: add one, or use “Fill the rest”"))
        self.check_objectives()
        tidied = replace(self, title=self.name, author=_tidy(self.author), note=_tidy(self.note))
        return Sheet(**tidied.parts())

    def check_objectives(self) -> None:
        for number, objective in enumerate(self.objectives, 1):
            if fault := self.fault_of(objective, tr("objective {number}", number=number)):
                raise InvalidSheet(fault, objective=number)

    def fault_of(self, objective: Objective, what: str = tr("This")) -> str:
        match objective:
            case Collect(thing=thing) if not self.count_of(thing):
                return tr(
                    "{what} needs at least one {thing}: put it on the grid", what=what, thing=term(thing)
                )
            case FromList(words=()):
                return tr("{what} has no words yet: type or paste some", what=what)
            case Visit(squares=()):
                return tr("{what} has no squares yet: ring some on the grid", what=what)
        try:
            self.check_objective(objective, what)
        except InvalidSheet as fault:
            return str(fault)
        return ""

    def count_of(self, thing: str) -> int:
        return list(self.things.values()).count(thing)

    def written(self, marks: Mapping[Square, str]) -> Self:
        """Capitals, which may have accents, walls and blanks. What is written by hand is locked."""
        plain = {square: mark if mark.isascii() else fold(mark) for square, mark in marks.items()}
        accents = {at: letter for at, letter in {**self.accents, **marks}.items() if not letter.isascii()}
        design = replace(self, rows=_rows(self, self.width, self.height, plain), accents=accents)
        letters = {square for square, mark in marks.items() if mark not in (EMPTY, WALL)}
        return replace(design, locked=self.locked.difference(marks) | letters)._tidied()

    def pasted(self, block: Sequence[str], corner: Square) -> Self:
        """The grid grows to hold the block. An untouched grid takes the block's size."""
        width, height = corner.column + max(map(len, block)), corner.row + len(block)
        if max(width, height) > SIDES[-1]:
            raise InvalidSheet(
                tr(
                    "that would need {width} × {height} squares, and a grid has at most 26 × 26",
                    width=width,
                    height=height,
                )
            )
        is_untouched = len(self.blanks) == self.width * self.height and not (self.things or self.to_visit)
        if not (is_untouched and corner == (0, 0) and min(width, height) in SIDES):
            width, height = max(width, self.width), max(height, self.height)
        marks = {corner.moved((x, y)): mark for y, row in enumerate(block) for x, mark in enumerate(row)}
        return self.resized(width, height).written(marks)

    def shaped(self, rows: tuple[str, ...]) -> Self:
        """With a new grid of walls and blanks. Its words, rules and objectives stay."""
        design = self._with_things({})._keeping_visits(())
        return replace(design, rows=rows, locked=frozenset(), accents={}, planned=())

    def mirrored(self, square: Square, mirror: Mirror) -> list[Square]:
        """The square and its mirror images."""
        columns = (square.column, self.width - 1 - square.column)[: 1 + (Mirror.LEFT_RIGHT in mirror)]
        rows = (square.row, self.height - 1 - square.row)[: 1 + (Mirror.TOP_BOTTOM in mirror)]
        return list(dict.fromkeys(Square(column, row) for column in columns for row in rows))

    def resized(self, width: int, height: int) -> Self:
        return replace(self, rows=_rows(self, width, height, {}))._tidied()

    def with_thing(self, square: Square, thing: str | None) -> Self:
        things = {at: placed for at, placed in self.things.items() if at != square}
        if thing is None:
            return self._with_things(things)
        design = self._opened(square)._with_things({**things, square: thing})
        return design.with_lock(square, True) if thing == HEART else design

    def with_lock(self, square: Square, locked: bool) -> Self:
        return replace(self, locked=self.locked | {square} if locked else self.locked - {square})._tidied()

    def with_visit(self, square: Square, wanted: bool, index: int | None = None) -> Self:
        """Ring a square for the objective at `index`, or else for the last one that has rings."""
        if not wanted:
            return self._keeping_visits(self.to_visit - {square})
        visits = {n: each.squares for n, each in enumerate(self.objectives) if isinstance(each, Visit)}
        index = index if index in visits else max(visits, default=len(self.objectives))
        squares = tuple(dict.fromkeys([*visits.get(index, ()), square]))
        return self._opened(square).with_objective(index, Visit(len(squares), squares))

    def erased(self, square: Square) -> Self:
        return self.with_thing(square, None).with_visit(square, False).written({square: EMPTY})

    def with_objective(self, index: int, objective: Objective | None) -> Self:
        """Replace one, add one after the last, or with None remove one."""
        new = [objective] if objective else []
        return replace(self, objectives=(*self.objectives[:index], *new, *self.objectives[index + 1 :]))

    def _opened(self, square: Square) -> Self:
        return self if self.is_open(square) else self.written({square: EMPTY})

    def _tidied(self) -> Self:
        """The design without whatever is now on a wall or off the grid."""
        design = self._with_things({at: thing for at, thing in self.things.items() if self.is_open(at)})
        design = replace(design, locked=frozenset(filter(self.is_open, self.locked)))
        return design._keeping_visits(set(filter(self.is_open, self.to_visit)))

    def _with_things(self, things: Mapping[Square, str]) -> Self:
        """An objective that asked for all of a thing goes on asking for all."""
        design = replace(self, things=things)
        objectives = tuple(
            replace(each, count=max(1, design.count_of(each.thing)))
            if isinstance(each, Collect) and each.count == max(1, self.count_of(each.thing))
            else each
            for each in self.objectives
        )
        return replace(design, objectives=objectives)

    def _keeping_visits(self, kept: Collection[Square]) -> Self:
        def pruned(visit: Visit) -> Visit:
            squares = tuple(square for square in visit.squares if square in kept)
            return Visit(len(squares), squares)

        return replace(
            self, objectives=tuple(pruned(o) if isinstance(o, Visit) else o for o in self.objectives)
        )


def _rows(old: Layout, width: int, height: int, marks: Mapping[Square, str]) -> tuple[str, ...]:
    def mark(square: Square) -> str:
        return marks.get(square) or (old.printed(square) if old.contains(square) else EMPTY)

    return tuple("".join(mark(Square(column, row)) for column in range(width)) for row in range(height))


def _tidy(prose: str) -> str:
    return " ".join(prose.split())
