"""What the dictionaries can tell about a cell."""

import re
from collections.abc import Sequence
from functools import cache

from lettergames.core.spelling import fold
from lettergames.storage.words.categories import find_category
from lettergames.storage.words.dictionaries import shipped_words

_WORD = re.compile(r"[^\W\d_]{2,}")


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(shipped_words(name))


def is_english(text: str) -> bool:
    words = map(fold, _WORD.findall(re.sub(r"\b\w++['’]\w{1,2}\b", "", text)))  # contractions are English
    return all(word in _words("everyday") or word in _words("names") for word in words)


def is_mostly_english(cells: Sequence[str]) -> bool:
    return sum(map(is_english, cells)) > 0.6 * len(cells)


def is_ordinary(text: str) -> bool:
    """Whether it has an everyday word that is nobody's name: "Asthma" does, and "Rose Baker" does not."""
    words = map(fold, _WORD.findall(text))
    return any(word in _words("everyday") and word not in _words("names") for word in words)


def is_everyday(text: str) -> bool:
    return all(fold(word) in _words("everyday") for word in text.split() or [""])


def share_of_first_names(cells: Sequence[str]) -> float:
    known = find_category("first-names").members
    return sum(fold(cell) in known for cell in cells) / len(cells)
