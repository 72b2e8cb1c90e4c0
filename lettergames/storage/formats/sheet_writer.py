"""Writing `.snake` files."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace

from lettergames.core.snake import objectives
from lettergames.core.snake.sheet import Layout, Sheet
from lettergames.core.snake.squares import Square
from lettergames.storage.formats.sheet_extras import extra_keys

_Value = str | int | bool | Iterable[object]


def sheet_text(sheet: Sheet) -> str:
    prose = {"title": sheet.title, "author": sheet.author, "note": sheet.note}
    extras = extra_keys(sheet)
    tables = [f"[{key}]\n{_pairs(extras.pop(key))}" for key in ("clues", "arrangement") if key in extras]
    head = _pairs({"format": 1, **{key: text for key, text in prose.items() if text}, **extras})
    grid = "\n".join(['grid = """', *map(" ".join, accented_rows(sheet)), '"""'])
    return "\n\n".join([f"{head}\n{grid}", *_tables(sheet), *tables]) + "\n"


def accented_rows(layout: Layout) -> list[str]:
    capitals = replace(layout, young_readers=False)
    columns = range(layout.width)
    return [
        "".join(capitals.shown(Square(column, row)) for column in columns) for row in range(layout.height)
    ]


def house_rule_keys(layout: Layout) -> dict[str, _Value]:
    """Only the rules that are on, so that a sheet without the newer ones opens in every release."""
    return {key: value for key, value in asdict(layout.house_rules).items() if value}


def _tables(sheet: Sheet) -> Iterator[str]:
    if rules := house_rule_keys(sheet):
        yield f"[house_rules]\n{_pairs(rules)}"
    if sheet.things:
        places: dict[str, _Value] = {
            thing: sorted(square for square, placed in sheet.things.items() if placed == thing)
            for thing in sorted(set(sheet.things.values()))
        }
        yield f"[things]\n{_pairs(places)}"
    for objective in sheet.objectives:
        yield f"[[objective]]\n{_pairs(objective_keys(objective))}"


def objective_keys(objective: objectives.Objective) -> dict[str, _Value]:
    keys: dict[str, _Value]
    match objective:
        case objectives.Visit(squares=squares):
            return {"kind": "visit", "squares": squares}
        case objectives.Collect(thing=thing):
            keys = {"kind": "collect", "thing": thing}
        case objectives.InCategory(category=category):
            keys = {"kind": "category", "category": category.name}
        case objectives.FromList(stars=stars):
            keys = {"kind": "list", "words": list(objective.as_listed)}
            if stars:
                keys["stars"] = [star.lower() for star in stars]
        case objectives.LongWords(at_least=least):
            keys = {"kind": "length", "at_least": least}
        case objectives.WithLetter(letter=letter):
            keys = {"kind": "letter", "letter": letter}
        case objectives.Directions():
            keys = {"kind": "directions"}
        case objectives.AnyWords():
            keys = {"kind": "words"}
        case _:
            raise TypeError(f"a sheet file has no kind for {objective}")
    return {**keys, "count": objective.count}


def _pairs(table: dict[str, _Value]) -> str:
    return "\n".join(
        f"{key if re.fullmatch('[a-z_]+', key) else _quoted(key)} = {_value(value)}"
        for key, value in table.items()
    )


def _value(value: _Value) -> str:
    if isinstance(value, int):
        return json.dumps(value)
    if isinstance(value, str):
        return _quoted(value)
    return f"[{', '.join(_value(item if type(item) is int else str(item)) for item in value)}]"


def _quoted(text: str) -> str:
    """JSON's escapes are TOML's, but TOML also refuses DEL, and the reader drops a bare byte-order mark."""
    return re.sub("[\x7f\ufeff]", lambda mark: f"\\u{ord(mark[0]):04x}", json.dumps(text, ensure_ascii=False))
