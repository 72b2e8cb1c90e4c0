"""A sheet: the printed letters, walls, things and objectives."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from lettergames.core.language import tr
from lettergames.core.snake.objectives import (
    AnyWords,
    Category,
    Collect,
    Directions,
    FromList,
    InCategory,
    Objective,
    Visit,
)
from lettergames.core.snake.squares import HEADINGS, Square
from lettergames.core.terms import counted_things, term
from lettergames.core.wording import counted

WALL = "#"
UNTITLED = tr("Untitled sheet")
SIDES = range(3, 27)


class InvalidSheet(ValueError):
    """A sheet that cannot be played. The message says where, and what to do."""

    def __init__(self, message: str, *, row: int = 0, objective: int = 0, about: str = "") -> None:
        super().__init__(message)
        self.row, self.objective = row, objective  # the one at fault, counted from 1
        self.about = about  # the square or the key at fault


@dataclass(frozen=True)
class HouseRules:
    starting_hearts: int = 0
    nobody_is_out: bool = False


@dataclass(frozen=True)
class Layout:
    """What is on a sheet, whether or not it can be played yet."""

    title: str
    rows: tuple[str, ...]
    things: Mapping[Square, str]
    objectives: tuple[Objective, ...]
    house_rules: HouseRules = HouseRules()
    author: str = ""
    note: str = ""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def squares(self) -> Iterator[Square]:
        return (Square(column, row) for row in range(self.height) for column in range(self.width))

    def contains(self, square: Square) -> bool:
        return 0 <= square.column < self.width and 0 <= square.row < self.height

    def printed(self, square: Square) -> str:
        return self.rows[square.row][square.column]

    def is_open(self, square: Square) -> bool:
        return self.contains(square) and self.printed(square) != WALL

    def is_plain(self, square: Square) -> bool:
        return self.is_open(square) and square not in self.things and square not in self.to_visit

    @cached_property
    def to_visit(self) -> frozenset[Square]:
        return frozenset(square for o in self.objectives if isinstance(o, Visit) for square in o.squares)

    @cached_property
    def listed_words(self) -> tuple[str, ...]:
        return tuple(word for o in self.objectives if isinstance(o, FromList) for word in o.words)

    @cached_property
    def spellings(self) -> Mapping[str, str]:
        """The true spelling of each listed word."""
        lists = (each for each in self.objectives if isinstance(each, FromList))
        return {word: text for each in lists for word, text in zip(each.words, each.spellings, strict=True)}

    def spelled_as(self, written: Sequence[str]) -> Self:
        lists = (each.spelled_as(written) if isinstance(each, FromList) else each for each in self.objectives)
        return replace(self, objectives=tuple(lists))

    @cached_property
    def categories(self) -> tuple[Category, ...]:
        return tuple(o.category for o in self.objectives if isinstance(o, InCategory))

    @property
    def is_for_spelling(self) -> bool:
        """Whether listed words are the whole point of it."""
        return bool(self.listed_words) and all(isinstance(o, FromList | AnyWords) for o in self.objectives)

    def categories_of(self, word: str) -> frozenset[str]:
        return frozenset(category.name for category in self.categories if word in category.members)

    def _check_square(self, square: Square, what: str) -> None:
        if not self.contains(square):
            last = Square(self.width - 1, self.height - 1)
            raise InvalidSheet(
                tr(
                    "{what} in {square} is off the grid: choose a square from A1 to {last}",
                    what=what,
                    square=square,
                    last=last,
                ),
                about=str(square),
            )
        if not self.is_open(square):
            raise InvalidSheet(
                tr("{what} in {square} is on a wall: move one of them", what=what, square=square),
                about=str(square),
            )

    def check_objective(self, objective: Objective, what: str) -> None:
        match objective:
            case Collect(thing=thing):
                most = sum(placed == thing for placed in self.things.values())
                if not most:
                    raise InvalidSheet(
                        tr(
                            "{what} asks for a {thing}, but there is none: add one under [things]",
                            what=what,
                            thing=term(thing),
                        )
                    )
                limit = tr("the sheet has only {things}", things=counted_things(most, thing))
            case FromList(words=words):
                most, limit = (
                    len(words),
                    tr("it lists only {words}", words=counted(len(words), "word", "words")),
                )
            case Directions():
                most, limit = len(HEADINGS), tr("there are only 8 directions")
            case _:
                most, limit = objective.count, ""
        if objective.count > most:
            raise InvalidSheet(
                tr(
                    "{what} asks for {count}, but {limit}: lower its count",
                    what=what,
                    count=objective.count,
                    limit=limit,
                ),
                about="count",
            )
        if objective.count < 1:
            raise InvalidSheet(
                tr("{what} asks for nothing: its count must be 1 or more", what=what), about="count"
            )
        if isinstance(objective, Visit):
            for square in objective.squares:
                self._check_square(square, tr("{what}: the visit", what=what))


@dataclass(frozen=True)
class Sheet(Layout):
    """A layout that can be played."""

    def __post_init__(self) -> None:
        self._check_grid()
        for square, thing in self.things.items():
            self._check_square(square, tr("the {thing}", thing=term(thing)))
        if not self.objectives:
            raise InvalidSheet(
                tr('there is no objective: add an [[objective]], such as kind = "words", count = 5')
            )
        for number, objective in enumerate(self.objectives, 1):
            try:
                self.check_objective(objective, tr("objective {number}", number=number))
            except InvalidSheet as fault:
                raise InvalidSheet(str(fault), objective=number, about=fault.about) from None
        if not any(map(self.is_plain, self.squares())):
            raise InvalidSheet(
                tr("there is nowhere to start: leave a square without a wall, a thing or a visit")
            )

    def _check_grid(self) -> None:
        if self.height not in SIDES:
            raise InvalidSheet(
                tr("the grid has {rows}: it needs 3 to 26", rows=counted(self.height, "row", "rows"))
            )
        widths = [len(row) for row in self.rows]
        usual = max(widths, key=widths.count)
        for number, width in enumerate(widths, 1):
            if width != usual:
                raise InvalidSheet(
                    tr(
                        "row {number} of the grid has {squares}, but the others have {usual}: make every row "
                        "the same length",
                        number=number,
                        squares=counted(width, "square", "squares"),
                        usual=usual,
                    ),
                    row=number,
                )
        if usual not in SIDES:
            raise InvalidSheet(
                tr("the grid has {columns}: it needs 3 to 26", columns=counted(usual, "column", "columns"))
            )
        for square in self.squares():
            mark = self.printed(square)
            if mark != WALL and not "A" <= mark <= "Z":
                raise InvalidSheet(
                    tr(
                        'square {square} holds "{mark}": use a letter, or # for a wall',
                        square=square,
                        mark=mark,
                    ),
                    row=square.row + 1,
                )
