"""Typed access to a table read from JSON or TOML, with a plain message for each mistake."""

import json
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Any, TypeVar

from lettergames.core.language import tr
from lettergames.core.spelling import fold, is_spelled
from lettergames.core.wording import listed

T = TypeVar("T")
_KINDS = {
    str: tr("text in quotes"),
    int: tr("a whole number"),
    bool: tr("true or false"),
    list: tr("a list in [square brackets]"),
    dict: tr("a table of keys and values"),
}


class FromNewerRelease(ValueError):
    pass


class Fields:
    def __init__(self, table: object, where: str = "") -> None:
        if not isinstance(table, dict):
            raise ValueError(f"{where or 'the file'} must be {_KINDS[dict]}")
        self.table: dict[str, Any] = table
        self.where = where

    @classmethod
    def from_json(cls, text: str) -> "Fields":
        try:
            return cls(json.loads(text))
        except json.JSONDecodeError as error:
            raise ValueError(
                f"it is damaged, or another kind of file (line {error.lineno} is not JSON)"
            ) from None

    def __contains__(self, key: str) -> bool:
        return self.table.get(key) is not None

    def mistake(self, message: str) -> ValueError:
        return ValueError(f"{self.where}: {message}" if self.where else message)

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """The value of a key, which is required unless there is a default."""
        if key not in self:
            if default is None:
                raise self.mistake(tr('"{key}" is missing: add it as {kind}', key=key, kind=_KINDS[kind]))
            return default
        value = self.table[key]
        if kind is int and _is_whole(value):
            value = int(float(value))
        if type(value) is not kind:
            raise self.mistake(tr('"{key}" must be {kind}', key=key, kind=_KINDS[kind]))
        return value

    def number(self, key: str, allowed: range, default: int | None = None) -> int:
        number = self.get(key, int, default)
        if number not in allowed:
            raise self.mistake(
                tr(
                    '"{key}" must be from {allowed} to {allowed2}, not {number}',
                    key=key,
                    allowed=allowed[0],
                    allowed2=allowed[-1],
                    number=number,
                )
            )
        return number

    def choice(self, key: str, allowed: Collection[str], default: str | None = None) -> str:
        name = self.get(key, str, default).strip().lower()
        if name not in allowed:
            raise self.mistake(unknown(key, name, allowed))
        return name

    def texts(self, key: str) -> list[str]:
        texts = self.get(key, list, [])
        if not all(isinstance(text, str) for text in texts):
            raise self.mistake(tr('every item of "{key}" must be {kind}', key=key, kind=_KINDS[str]))
        return texts

    def word(self, key: str) -> str:
        return self.spelled(self.get(key, str))

    def words(self, key: str) -> tuple[str, ...]:
        return tuple(map(self.spelled, self.texts(key)))

    def spelled(self, text: str) -> str:
        if not is_spelled(word := fold(text)):
            raise self.mistake(tr('"{text}" is not made of the letters A to Z', text=text))
        return word

    def tables(self, key: str, each: str, first: int = 0) -> list["Fields"]:
        return [
            Fields(table, f"{each} {number}") for number, table in enumerate(self.get(key, list, []), first)
        ]

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.table:
            if key not in keys:
                raise self.mistake(unknown("key", key, keys))

    def check_format(self, newest: int) -> None:
        version = self.get("format", int, 1)
        if version > newest:
            raise FromNewerRelease(
                tr("it comes from a newer release of Letter Games: update the app to open it")
            )
        self.number("format", range(1, newest + 1), 1)


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    known = list(known)
    nearest = get_close_matches(name, known, 1)
    advice = (
        tr('write "{nearest}" if that is what you meant', nearest=nearest[0])
        if nearest
        else tr("use {known}", known=listed(known, tr("or")))
    )
    return tr('there is no {what} "{name}": {advice}', what=what, name=name, advice=advice)


def _is_whole(value: object) -> bool:
    """Whether this is a whole number written as 2.0 or "2"."""
    if isinstance(value, str):
        return value.strip().isdecimal() and len(value) < 10
    return isinstance(value, float) and value.is_integer()
