"""The names in one cell, without whatever is written beside them."""

import re
from collections.abc import Sequence

from lettergames.storage.lists.english import is_ordinary
from lettergames.storage.lists.table import BULLETS, DASH, MARKER, split_at_and

_ASIDE = re.compile(
    r" ?(?:\([^()]{0,200}\)|\[[^][]{0,200}\]|<[^<>@]{0,100}@[^<>]{0,100}>|(?<![^\s,;])[^\s,;@<(]++@[^\s,;]++)"
)
# Two pupils may be "Ben 1" and "Ben 2". Any other number ends a name.
_AFTER_THE_NAME = re.compile(rf"(?:{DASH}|[\t\n|(]|  |(?<=\S) (?!\d$)(?=\S{{0,40}}\d)).*", re.S)
_WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[-'’.\u0300-\u036f\u0900-\u0dff])*+")
_SUFFIX = re.compile(r"[JS]n?r\.?|II+|IV")
_LONGEST = 500  # characters that are looked at for one name
_MOST_WORDS = 8


def is_name(text: str) -> bool:
    words = re.sub(r" \d$", "", text).split()
    return 0 < len(words) <= _MOST_WORDS and all(map(_WORD.fullmatch, words))


def could_be_name(text: str) -> bool:
    """In a column that is known to hold names, odd marks are kept: "Ann & Bo"."""
    return is_name(re.sub(r"[^\w\s]", "", text))


def names_in(cell: str) -> list[str]:
    """One name, with "Smith, John" turned round, or several that commas divide."""
    start, *rest = re.split("[,;]", _ASIDE.sub("", cell))
    first = _cleaned(start)
    if rest and not re.search(rf"{DASH}|[\t\n]", start):
        others = [name for name in map(_cleaned, rest) if is_name(name) and name.islower() == first.islower()]
        if len(others) > 1 and sum(map(is_ordinary, others)) * 2 < len(others):
            return list(split_at_and([first, *others]))
        if len(others) == 1 and not is_ordinary(others[0]):
            return [f"{first} {others[0]}" if _SUFFIX.fullmatch(others[0]) else f"{others[0]} {first}"]
    return [first] if first else []


def name_in(cell: str) -> str:
    return next(iter(names_in(cell[:_LONGEST])), "")


def are_single_words(cells: Sequence[str]) -> bool:
    return sum(" " not in name_in(cell) for cell in cells) * 2 > len(cells)


def _cleaned(text: str) -> str:
    words = _AFTER_THE_NAME.sub("", MARKER.sub("", text.strip()[:_LONGEST])).strip(f' *_"“”{BULLETS}').split()
    words = [word for word in words if any(map(str.isalnum, word)) or word == "&"]  # not a tick or a star
    # After two words written as names are, "nut allergy" and "SEN" are remarks. "Ann de Vries" has none.
    has_name = len(words) > 2 and not any(word.islower() or word.isupper() for word in words[:2])
    has_name = has_name and not words[1].endswith(("'s", "’s"))
    while has_name and len(words) > 2 and _is_remark(words[-1]):
        words.pop()
    return " ".join(words)


def _is_remark(word: str) -> bool:
    is_code = word.isupper() and word.isalpha() and 1 < len(word) < 5 and not _SUFFIX.fullmatch(word)
    return word.islower() or word.isdecimal() or is_code
