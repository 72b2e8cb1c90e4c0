"""Sorting a spelling list into the words that a sheet can ask for, and those that it cannot."""

from dataclasses import dataclass
from typing import Self

from lettergames.core.language import tr
from lettergames.core.snake.generator.request import Request
from lettergames.core.snake.written import in_capitals, tidy_spelling
from lettergames.core.spelling import fold, is_spelled

MOST_WORDS = 60  # more would not fit on the page beside the grid
LARGEST_SIDE = 22  # with more, the squares of a printed page are too small to write in


@dataclass(frozen=True)
class SpellingList:
    """The usable words of a list, and the reason for leaving out each of the others."""

    written: dict[str, str]  # as listed, by the word as it is inked
    refused: dict[str, str]  # by the written form, in capitals

    @classmethod
    def of(cls, request: Request, hidden: frozenset[str]) -> Self:
        """Raises ValueError if none of the words can be used."""
        room = max(request.size) if request.size else LARGEST_SIDE
        written: dict[str, str] = {}
        refused = {}
        for text in filter(None, map(tidy_spelling, request.spelling)):
            word, name = fold(text), in_capitals(text)
            if word in written:
                if name != (first := in_capitals(written[word])):
                    refused[name] = tr("in the grid it has the same letters as {word}", word=first)
            elif not is_spelled(word):
                refused[name] = tr("it has something other than the letters A to Z")
            elif len(word) < 2:
                refused[name] = tr("a word needs at least 2 letters")
            elif len(word) > room:
                refused[name] = tr(
                    "it has {count} letters, and the longest line has {room} squares",
                    count=len(word),
                    room=room,
                )
            elif word in hidden:
                refused[name] = tr("it is one of the words that the computer never shows")
            elif len(written) == MOST_WORDS:
                refused[name] = tr("a sheet lists at most {count} words", count=MOST_WORDS)
            else:
                written[word] = text
        if not written:
            reasons = [f"{word}: {why}" for word, why in refused.items()] or [tr("the list is empty")]
            more = [tr("and {count:,} more", count=len(reasons) - 5)] if len(reasons) > 5 else []
            raise ValueError(
                tr("none of the words can go on a sheet ({reasons})", reasons="; ".join(reasons[:5] + more))
            )
        return cls(written, refused)
