"""Listed words as people write them, with accents and capitals, and how they go into squares."""

import unicodedata
from collections.abc import Iterable

from lettergames.core.language import tr
from lettergames.core.spelling import fold
from lettergames.core.wording import listed


def tidy_spelling(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def in_capitals(text: str) -> str:
    return tidy_spelling(text.upper())


def square_letters(text: str) -> tuple[str, ...]:
    """What is written in each square: año is a, ñ, o. Straße is S, t, r, a, s, s, e."""
    letters: list[str] = []
    for mark in tidy_spelling(text):
        plain = fold(mark)
        letters += mark if len(plain) == 1 else plain.capitalize() if mark.isupper() else plain.lower()
    return tuple(letters)


def two_square_note(spellings: Iterable[str]) -> str:
    """A sentence about the letters that take two squares, or nothing if these words have none."""
    marks = dict.fromkeys(mark for text in spellings for mark in text.lower() if len(fold(mark)) > 1)
    pairs = [tr("{letter} as {letters}", letter=mark, letters=fold(mark).lower()) for mark in marks]
    return tr("Use two squares to write {pairs}.", pairs=listed(pairs)) if pairs else ""
