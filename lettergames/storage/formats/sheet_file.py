"""Reading `.snake` files."""

import re
import tomllib
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, Self

from lettergames.core.file_kinds import SHEET_SUFFIX
from lettergames.core.language import tr
from lettergames.core.snake import objectives
from lettergames.core.snake.die import FACES
from lettergames.core.snake.sheet import UNTITLED, HouseRules, Sheet
from lettergames.core.snake.squares import Square
from lettergames.core.snake.things import KNOWN_THINGS
from lettergames.core.spelling import fold
from lettergames.core.terms import with_article
from lettergames.storage import limits
from lettergames.storage.fields import FieldError, Fields, quoted, unknown
from lettergames.storage.files import file_errors, read_own_text, read_text, tidy_text
from lettergames.storage.formats.sheet_extras import EXTRA_KEYS, with_extras
from lettergames.storage.formats.sheet_lines import SheetLines
from lettergames.storage.formats.sheet_pdf import attached_texts, is_pdf
from lettergames.storage.formats.sheet_writer import sheet_text
from lettergames.storage.resources import resource
from lettergames.storage.words.categories import find_category

HEART_COUNTS = range(100)
_FORMAT = 1
_COUNTS = range(1, 10_000)
_KEYS = ("format", "title", "author", "note", "grid", "things", "objective", "house_rules", *EXTRA_KEYS)
_TABLES = ("things", "house_rules")
_OBJECTIVE_KEYS = {
    "collect": ("thing", "count"),
    "category": ("category", "count"),
    "list": ("words", "count", "stars"),
    "length": ("at_least", "count"),
    "words": ("count",),
    "letter": ("letter", "count"),
    "visit": ("squares",),
    "directions": ("count",),
}
_MOST_GUESSES = 20
# The TOML reader's time grows as the square of the parts in a key, so a.b.c… is refused unread.
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){40}""")
# What word processors make of plain quotes and spaces.
_UNSMARTEN = str.maketrans("“”„‘’\u00a0", '"""\'\' ', "\u200b")


@dataclass(frozen=True)
class SheetFile:
    """A sheet, with the text that it was read from."""

    sheet: Sheet
    text: str  # a saved game carries it

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        return cls(sheet, sheet_text(sheet))

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(parse_sheet(text), text)


def read_sheet(path: Path) -> SheetFile:
    """A sheet file, or the first sheet that a PDF carries."""
    return read_sheets(path)[0]


def read_own_sheet(path: Path) -> SheetFile:
    """A sheet that came with the app, or that the app saved."""
    with file_errors(path):
        return SheetFile.parse(read_own_text(path, limits.SHEET_BYTES))


def read_sheets(path: Path) -> list[SheetFile]:
    with file_errors(path):
        texts = attached_texts(path, SHEET_SUFFIX) if is_pdf(path) else [read_text(path, limits.SHEET_BYTES)]
        if path.suffix.lower() != SHEET_SUFFIX and not any("=" in text or "[" in text for text in texts):
            raise ValueError(tr("it is not a Letter Snake sheet"))
        return [SheetFile.parse(text) for text in texts]


def looks_like_a_sheet(text: str) -> bool:
    return bool(re.search(r"^[^\S\n]*+(grid\s*=|\[\[\s*objective)", text, re.IGNORECASE | re.MULTILINE))


@cache
def built_in_sheets() -> tuple[SheetFile, ...]:
    return tuple(map(read_own_sheet, sorted(resource("sheets").glob(f"*{SHEET_SUFFIX}"))))


def parse_sheet(text: str) -> Sheet:
    limits.SHEET_BYTES.check(len(text))
    # Chat programs wrap pasted text in fences.
    text = re.sub(r"(?m)^```\w*$", "", tidy_text(text))
    limits.check_nesting(toml := _parse_toml(text))
    fields, lines = Fields(_lower_keys(toml)), SheetLines(text)
    with lines.numbered_errors():
        fields.check_format(_FORMAT)
        fields.allow_only(_KEYS)
        title, author, note = (_prose(fields, key) for key in ("title", "author", "note"))
        grid, placed, rules = fields.get("grid", str, ""), *(fields.get(key, dict, {}) for key in _TABLES)
    if "grid" not in fields:
        raise ValueError(
            tr('there is no grid: add grid = """ with rows of letters under it, and """ to end it')
        )
    if isinstance(fields.data.get("objective"), dict):
        raise ValueError(tr("an objective starts with two pairs of brackets: write [[objective]]"))
    with lines.numbered_errors("things"):
        things = read_things(Fields(placed, "[things]"))
    with lines.numbered_errors("house_rules"):
        house_rules = read_house_rules(Fields(rules, "[house_rules]"))
    asked = []
    limits.OBJECTIVES.check(len(fields.get("objective", list, [])))
    for number, table in enumerate(fields.tables("objective", "objective", 1), 1):
        with lines.numbered_errors("objective", number):
            asked.append(read_objective(table, things))
            _check_spelling_of_thing(table, asked[-1], things)
    limits.LISTED_WORDS.check(sum(len(each.words) for each in asked if isinstance(each, objectives.FromList)))
    with lines.numbered_errors():
        rows, accents = read_grid(grid)
        sheet = Sheet(
            title or UNTITLED, rows, things, tuple(asked), house_rules, author, note, accents=accents
        )
        return with_extras(sheet, fields)


def _check_spelling_of_thing(
    fields: Fields, objective: objectives.Objective, things: dict[Square, str]
) -> None:
    if isinstance(objective, objectives.Collect) and objective.thing not in things.values():
        nearest = get_close_matches(objective.thing, list(dict.fromkeys(things.values()))[:_MOST_GUESSES], 1)
        if nearest:
            raise fields.mistake(unknown("thing", objective.thing, nearest), objective.thing)


def _parse_toml(text: str) -> dict[str, Any]:
    with suppress(ValueError):
        return _loads(text)
    try:
        return _loads(text.translate(_UNSMARTEN))
    except limits.PastLimit:
        raise
    except ValueError as error:
        raise ValueError(_advice(error, text)) from None


def _loads(text: str) -> dict[str, Any]:
    if not _LONG_KEY.search(text):
        with suppress(RecursionError):
            return tomllib.loads(text)
    raise limits.NESTING.problem


def _advice(error: ValueError, text: str) -> str:
    """From the TOML reader's own message, which is always in English."""
    if not isinstance(error, tomllib.TOMLDecodeError):
        return tr("it holds a number with thousands of digits")
    line = re.search(r"at line (\d+), column \d+\)$", str(error))
    if not line:
        return tr('the file ends too soon: look for a """, a " or a ] that is missing')
    advice = (
        tr("line {number} ({text}) cannot be read: it repeats an earlier key")
        if re.search("overwrite|twice", str(error))
        else tr(
            'line {number} ({text}) cannot be read: write key = "text", with commas between '
            "the items of a list"
        )
    )
    return advice.format(number=line[1], text=text.split("\n")[int(line[1]) - 1].strip()[:40])


def _lower_keys(value: Any) -> Any:
    if isinstance(value, list):
        return [_lower_keys(item) for item in value]
    if not isinstance(value, dict):
        return value
    lowered: dict[str, Any] = {}
    for key, item in value.items():
        if (name := key.strip().lower()) in lowered:
            raise ValueError(
                tr(
                    '"{key}" is written in two ways: use "{name}" throughout',
                    key=quoted(key),
                    name=quoted(name),
                )
            )
        lowered[name] = _lower_keys(item)
    return lowered


def _prose(fields: Fields, key: str) -> str:
    return " ".join(unicodedata.normalize("NFC", fields.get(key, str, "")).split())


def read_grid(grid: str) -> tuple[tuple[str, ...], dict[Square, str]]:
    """The rows in plain capitals, and the letters that have an accent."""
    lines = (re.sub(r"[\s,;|\u200b]", "", line) for line in unicodedata.normalize("NFC", grid).splitlines())
    rows = list(filter(None, lines))
    accents = {
        Square(column, row): capital
        for row, marks in enumerate(rows)
        for column, mark in enumerate(marks)
        if len(capital := unicodedata.normalize("NFKC", mark).upper()) == len(fold(mark)) == 1
        and not capital.isascii()
    }
    plain = ("".join(fold(mark) if len(fold(mark)) == 1 else mark for mark in row) for row in rows)
    return tuple(plain), accents


def _thing(name: str) -> str:
    name = name.strip().lower()
    limits.NAME_LENGTH.check(len(name))
    return name[:-1] if name.endswith("s") and name[:-1] in KNOWN_THINGS else name


def _items(fields: Fields, key: str) -> list[str]:
    """A list, which may also be written as one text with commas."""
    if isinstance(fields.data.get(key), str):
        return [item for item in fields.data[key].split(",") if item.strip()]
    fields.get(key, list)
    return fields.texts(key)


def _squares(fields: Fields, key: str) -> list[Square]:
    return [_square(fields, name) for name in _items(fields, key)]


def _square(fields: Fields, name: str) -> Square:
    try:
        return Square.named(quoted(name))
    except ValueError as error:
        raise fields.mistake(str(error), name) from None


def read_things(fields: Fields) -> dict[Square, str]:
    things: dict[Square, str] = {}
    for key in fields.data:
        for square in _squares(fields, key):
            if square in things:
                message = tr(
                    "{square} holds both {thing} and {other}: move one of them",
                    square=square,
                    thing=with_article(things[square]),
                    other=with_article(_thing(key)),
                )
                raise FieldError(message, key)
            things[square] = _thing(key)
    return things


def read_objective(fields: Fields, things: dict[Square, str]) -> objectives.Objective:
    kind = fields.choice("kind", _OBJECTIVE_KEYS)
    fields.allow_only(("kind", *_OBJECTIVE_KEYS[kind]))
    match kind:
        case "collect":
            thing = _thing(fields.get("thing", str))
            every = list(things.values()).count(thing)
            return objectives.Collect(fields.number("count", _COUNTS, every or 1), thing)
        case "list":
            return _read_list(fields)
        case "visit":
            squares = tuple(dict.fromkeys(_squares(fields, "squares")))
            if not squares:
                raise fields.mistake(tr('"squares" is empty: name a square, such as "B2"'), "squares")
            return objectives.Visit(len(squares), squares)
    count = fields.number("count", _COUNTS)
    match kind:
        case "category":
            name = fields.get("category", str)
            try:
                return objectives.InCategory(count, find_category(name))
            except ValueError as error:
                raise fields.mistake(str(error), name) from None
        case "length":
            return objectives.LongWords(count, fields.number("at_least", range(1, 27)))
        case "letter":
            if len(letter := fields.word("letter")) != 1:
                raise fields.mistake(
                    tr('"letter" must be one letter, not "{letter}"', letter=quoted(letter)), "letter"
                )
            return objectives.WithLetter(count, letter)
    return objectives.AnyWords(count) if kind == "words" else objectives.Directions(count)


def _read_list(fields: Fields) -> objectives.FromList:
    written = _items(fields, "words")
    words = tuple(dict.fromkeys(map(fields.spelled, written)))
    stars = tuple(dict.fromkeys(map(fields.spelled, _items(fields, "stars") if "stars" in fields else ())))
    if strays := sorted(set(stars).difference(words)):
        raise fields.mistake(
            tr('the star word {word} is not among its "words": add it', word=quoted(strays[0])), "stars"
        )
    count = fields.number("count", _COUNTS, len(words) or 1)
    return objectives.FromList(count, words, stars=stars).spelled_as(written)


def read_house_rules(fields: Fields) -> HouseRules:
    fields.allow_only(("starting_hearts", "nobody_is_out", "leap_on", "forwards_only"))
    return HouseRules(
        fields.number("starting_hearts", HEART_COUNTS, 0),
        fields.get("nobody_is_out", bool, False),
        _faces(fields, "leap_on"),
        fields.get("forwards_only", bool, False),
    )


def _faces(fields: Fields, key: str) -> tuple[int, ...]:
    written = _items(fields, key) if isinstance(fields.data.get(key), str) else fields.get(key, list, [])
    return tuple(sorted({Fields({key: face}, fields.where).number(key, FACES) for face in written}))
