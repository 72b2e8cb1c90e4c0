"""What the dictionaries can tell about a cell."""

import re
from collections.abc import Sequence
from functools import cache

from lettergames.core.spelling import fold
from lettergames.storage.words.dictionaries import shipped_words


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(shipped_words(name))


def is_english(text: str) -> bool:
    return all(fold(word) in _words("everyday") or fold(word) in _words("names") for word in text.split())


def is_mostly_english(cells: Sequence[str]) -> bool:
    return sum(map(is_english, cells)) > 0.6 * len(cells)


def is_ordinary(text: str) -> bool:
    """Whether it has an everyday word that is nobody's name: "Asthma" does, and "Rose Baker" does not."""
    words = map(fold, re.findall(r"[^\W\d_]{2,}", text))
    return any(word in _words("everyday") and word not in _words("names") for word in words)


def is_word(text: str) -> bool:
    return fold(text) in _words("everyday")
