"""Reading what is left of a JSON object that has been cut short or written over."""

import codecs
import json
import re
from contextlib import suppress
from typing import Any

from lettergames.storage.files import text_of
from lettergames.storage.formats.codec import Json

_KEY = re.compile(r'[\s{,]*+"(\w++)"\s*+:\s*+')
_ANY_KEY = re.compile(r'"(\w++)"\s*+:\s*+')
_COMMA = re.compile(r"\s*+,?\s*+")
_MOST_GAPS = 50  # each costs a pass over the text
_DECODER = json.JSONDecoder()


def up_to_the_damage(data: bytes) -> Json:
    """The entries before the first fault. A list that the fault is in keeps its earlier items."""
    return _Reader(data, gaps=0).read()


def around_the_damage(data: bytes) -> Json:
    """As `up_to_the_damage`, with whatever is whole after it too. Stray entries may be among them."""
    return _Reader(data, gaps=_MOST_GAPS).read()


class _Reader:
    """Reads a JSON object key by key, skipping up to `gaps` damaged places."""

    def __init__(self, data: bytes, gaps: int) -> None:
        self._text, self._at, self._gaps = _text(data), 0, gaps

    def read(self) -> Json:
        data: Json = {}
        while self._gaps >= 0:
            key = (_ANY_KEY.search if self._gaps else _KEY.match)(self._text, self._at)
            if not key:
                break
            self._at = start = key.end()
            value = self._value()
            if value is None and self._text.startswith("[", start):
                value = self._items()
            if value is not None:
                data.setdefault(key[1], value)
        return data

    def _value(self) -> Any:
        try:
            value, self._at = _DECODER.raw_decode(self._text, self._at)
        except (ValueError, RecursionError):
            self._gaps -= 1
            return None
        # A number at the very end may have lost digits.
        return None if self._at == len(self._text) and isinstance(value, int | float) else value

    def _items(self) -> list[Any]:
        items: list[Any] = []
        self._at += 1
        while comma := _COMMA.match(self._text, self._at):
            self._at = comma.end()
            is_table = self._text.startswith("{", self._at) or bool(items and isinstance(items[0], dict))
            if (item := self._value()) is not None:
                items.append(item)
            elif is_table and self._gaps > 0 and (onwards := self._text.find("{", self._at + 1)) > 0:
                self._at = onwards  # skip to the next "{": unlike a quote, it can only start an item
            else:
                break
        return items


def _text(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    with suppress(ValueError):
        if 0 not in data and data.rstrip().endswith(b"}"):  # a cut file may end in half a character
            return text_of(data)
    return data.decode("utf-8-sig", "replace")
