"""Typed access to a JSON object or a TOML table, with a plain message for each mistake."""

import json
from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from lettergames.core.language import tr
from lettergames.core.spelling import fold, is_spelled
from lettergames.core.wording import listed, shortened
from lettergames.storage.files import FromNewerRelease
from lettergames.storage.limits import check_nesting

T = TypeVar("T")
_MISSING = {
    str: tr('"{key}" is missing: add it as text in quotes'),
    int: tr('"{key}" is missing: add it as a whole number'),
    bool: tr('"{key}" is missing: add it as true or false'),
    list: tr('"{key}" is missing: add it as a list in [square brackets]'),
    dict: tr('"{key}" is missing: add it as a table of keys and values'),
}
_WRONG_KIND = {
    str: tr('"{key}" must be text in quotes'),
    int: tr('"{key}" must be a whole number'),
    bool: tr('"{key}" must be true or false'),
    list: tr('"{key}" must be a list in [square brackets]'),
    dict: tr('"{key}" must be a table of keys and values'),
}
_LARGEST = 10**15  # so that sums and averages stay within a float
_MOST_QUOTED = 60


class FieldError(ValueError):
    """A missing or wrong value in a file."""

    def __init__(self, message: str, about: str = "") -> None:
        super().__init__(message)
        self.about = about  # the key or the text at fault, as the file has it


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        message = tr("it is damaged, or another kind of file (line {line} is not JSON)", line=error.lineno)
    except ValueError:
        message = tr("it holds a number with thousands of digits")
    raise ValueError(message)


class Fields:
    """The keys of a JSON object or a TOML table, each checked as it is read."""

    def __init__(self, data: object, where: str = "") -> None:
        self.where = where
        if not isinstance(data, dict):
            raise FieldError(
                tr("{part} must be a table of keys and values", part=where)
                if where
                else tr("the file must be a table of keys and values")
            )
        self.data: dict[str, Any] = data

    @classmethod
    def from_json(cls, text: str) -> "Fields":
        check_nesting(data := parse_json(text))
        return cls(data)

    def __contains__(self, key: str) -> bool:
        return self.data.get(key) is not None

    def mistake(self, message: str, about: str = "") -> FieldError:
        return FieldError(f"{self.where}: {message}" if self.where else message, about)

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """The value of a key, which is required unless there is a default."""
        value = self.data.get(key)
        if value is None:
            if default is None:
                raise self.mistake(_MISSING[kind].format(key=key), key)
            return default
        if kind is int and _is_whole(value):
            value = int(float(value))
        if type(value) is not kind:
            raise self.mistake(_WRONG_KIND[kind].format(key=quoted(key)), key)
        if isinstance(value, int) and abs(value) > _LARGEST:
            raise self.mistake(tr('"{key}" is far too large', key=key), key)
        return value

    def number(self, key: str, allowed: range, default: int | None = None) -> int:
        number = self.get(key, int, default)
        if number not in allowed:
            message = tr(
                '"{key}" must be from {least} to {most}, not {number}',
                key=key,
                least=allowed[0],
                most=allowed[-1],
                number=number,
            )
            raise self.mistake(message, key)
        return number

    def numbers(self, key: str, allowed: range) -> tuple[int, ...]:
        return tuple(Fields({key: each}, self.where).number(key, allowed) for each in self.get(key, list, []))

    def choice(self, key: str, allowed: Collection[str], default: str | None = None) -> str:
        name = self.get(key, str, default).strip().lower()
        if name not in allowed:
            raise self.mistake(unknown(key, name, allowed), name)
        return name

    def texts(self, key: str) -> list[str]:
        texts = self.get(key, list, [])
        if not all(isinstance(text, str) for text in texts):
            raise self.mistake(tr('every item of "{key}" must be text in quotes', key=quoted(key)), key)
        return texts

    def word(self, key: str) -> str:
        return self.spelled(self.get(key, str))

    def words(self, key: str) -> tuple[str, ...]:
        return tuple(map(self.spelled, self.texts(key)))

    def spelled(self, text: str) -> str:
        if not is_spelled(word := fold(text)):
            raise self.mistake(tr('"{text}" is not made of the letters A to Z', text=quoted(text)), text)
        return word

    def tables(self, key: str, each: str, first: int = 0) -> list["Fields"]:
        return [
            Fields(data, f"{each} {number}") for number, data in enumerate(self.get(key, list, []), first)
        ]

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.data:
            if key not in keys:
                raise self.mistake(unknown("key", key, keys), key)

    def check_format(self, newest: int) -> None:
        version = self.data["format"] if type(self.data.get("format")) is int else self.get("format", int, 1)
        if version > newest:
            raise FromNewerRelease(
                tr("it comes from a newer release of Letter Games: update the app to open it")
            )
        self.number("format", range(1, newest + 1), 1)


def quoted(text: str) -> str:
    """As much of a file's text as a message can carry."""
    return shortened(text, _MOST_QUOTED)


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """`what` is a key of the file, which is the same in every language."""
    from difflib import get_close_matches  # the home screen does not need it

    known, name = list(known), quoted(name)
    if nearest := get_close_matches(name, known, 1):
        return tr(
            'there is no {key} "{name}": write "{nearest}" if that is what you meant',
            key=what,
            name=name,
            nearest=nearest[0],
        )
    return tr(
        'there is no {key} "{name}": use {choices}', key=what, name=name, choices=listed(known, tr("or"))
    )


def _is_whole(value: object) -> bool:
    """Whether this is a whole number written as 2.0 or "2"."""
    if isinstance(value, str):
        return value.strip().isdecimal() and len(value) < 10
    return isinstance(value, float) and value.is_integer()
