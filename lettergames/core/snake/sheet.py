"""A sheet: the printed letters, walls, things and objectives."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field, fields
from functools import cached_property
from typing import Any

from lettergames.core.language import tr
from lettergames.core.snake.arrangement import Signpost, WordPlace, arrange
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
from lettergames.core.snake.player import InkedWord
from lettergames.core.snake.squares import FORWARDS, HEADINGS, Heading, Square
from lettergames.core.snake.written import square_letters, two_square_note
from lettergames.core.spelling import fold
from lettergames.core.terms import counted_things, term, with_article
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
    """The optional rules that a sheet can switch on."""

    starting_hearts: int = 0
    nobody_is_out: bool = False
    leap_on: tuple[int, ...] = ()  # the faces on which a listed word may be inked anywhere
    forwards_only: bool = False

    @property
    def word_headings(self) -> tuple[Heading, ...]:
        return FORWARDS if self.forwards_only else HEADINGS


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
    _: KW_ONLY
    scene: str = ""  # an unknown name is drawn plain
    young_readers: bool = False  # shown in lower case, in the typeface for young readers
    has_signposts: bool = False
    accents: Mapping[Square, str] = field(default_factory=dict)  # capitals, such as É where `rows` has E
    clues: Mapping[str, str] = field(default_factory=dict)  # by listed word, as it is inked
    planned: tuple[WordPlace, ...] = ()  # the stored arrangement, which editing the grid may have spoiled

    def parts(self) -> dict[str, Any]:
        """The fields of a layout, for making another kind of layout from it."""
        return {each.name: getattr(self, each.name) for each in fields(Layout)}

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

    def shown(self, square: Square) -> str:
        """The printed letter as it is drawn: with its accent, and in lower case for young readers."""
        plain, accented = self.printed(square), self.accents.get(square, "")
        return self.cased(accented if accented and fold(accented) == plain else plain)

    def cased(self, letters: str) -> str:
        return letters.lower() if self.young_readers else letters.upper()

    def shown_word(self, word: str) -> str:
        """An inked word as it is drawn in a list or a sentence."""
        if self.young_readers:
            return self.as_listed.get(word, word.lower())
        return self.spellings.get(word, word)

    def shown_letters(self, word: str) -> tuple[str, ...]:
        """An inked word as it is drawn in the grid, a letter for each square."""
        letters = square_letters(self.as_listed.get(word, word.lower()))
        return letters if self.young_readers else tuple(map(str.upper, letters))

    def shown_ink(
        self, ink: Mapping[Square, str], words: Iterable[InkedWord | WordPlace]
    ) -> dict[Square, str]:
        """Ink as it is drawn. Where words cross, an accent or a capital wins over a plain letter."""
        shown = {
            square: self.shown(square) if letter == self.printed(square) else self.cased(letter)
            for square, letter in ink.items()
        }
        written: dict[Square, str] = {}
        for each in words:
            text = each.word if isinstance(each, WordPlace) else each.text
            for square, letter in zip(each.squares, self.shown_letters(text), strict=True):
                both = written.get(square, letter), letter
                written[square] = max(both, key=lambda mark: (not mark.isascii(), mark.isupper()))
        return shown | written

    @cached_property
    def letters(self) -> Mapping[Square, str]:
        """The printed letter of each square that is not a wall."""
        return {square: self.printed(square) for square in self.squares() if self.is_open(square)}

    @cached_property
    def arrangement(self) -> tuple[WordPlace, ...]:
        """Places in which the listed words fit at once, in list order. A word that has none is left out."""
        return arrange(list(self.as_listed), self.letters, self.house_rules.word_headings, self.planned)

    @cached_property
    def signposts(self) -> tuple[Signpost, ...]:
        """Numbered from 1 in the order of `as_listed`. There are none unless `has_signposts` is set."""
        numbers = {word: number for number, word in enumerate(self.as_listed, 1)}
        places = self.arrangement if self.has_signposts else ()
        return tuple(Signpost(numbers[place.word], place.start, place.heading) for place in places)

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
        """The written form of each listed word, in capitals."""
        lists = (each for each in self.objectives if isinstance(each, FromList))
        return {word: text for each in lists for word, text in zip(each.words, each.spellings, strict=True)}

    @cached_property
    def as_listed(self) -> Mapping[str, str]:
        """Each listed word as it was listed, with its accents and own capitals."""
        lists = (each for each in self.objectives if isinstance(each, FromList))
        return {word: text for each in lists for word, text in zip(each.words, each.as_listed, strict=True)}

    @property
    def two_square_note(self) -> str:
        return two_square_note(self.as_listed.values())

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
                            "{what} asks for {thing}, but there is none: add one under [things]",
                            what=what,
                            thing=with_article(term(thing)),
                        )
                    )
                limit = tr("the sheet has only {things}", things=counted_things(most, thing))
            case FromList(words=words):
                most = len(words)
                limit = tr("it lists only {words}", words=counted(len(words), "word", "words"))
            case Directions():
                most, limit = len(HEADINGS), tr("there are only 8 directions")
                if self.house_rules.forwards_only:
                    most, limit = len(FORWARDS), tr("words that run forwards have only 4 directions")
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
