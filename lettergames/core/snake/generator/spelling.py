"""Sorting a spelling list into the words that a sheet can ask for, and those that it cannot."""

from dataclasses import dataclass
from typing import Self

from lettergames.core.snake.generator.request import SIZES, Request
from lettergames.core.snake.sheet import Sheet
from lettergames.core.spelling import fold, is_spelled

MOST_WORDS = 60  # more would not fit on the page beside the grid


@dataclass(frozen=True)
class Spelling:
    words: tuple[str, ...]
    refused: dict[str, str]

    @classmethod
    def of(cls, request: Request, hidden: frozenset[str]) -> Self:
        """Raises ValueError if there is a list, and none of its words can be used."""
        room = max(request.size or SIZES)
        words: list[str] = []
        refused = {}
        for word in dict.fromkeys(fold(text.strip()) for text in request.spelling if text.strip()):
            if not is_spelled(word):
                refused[word] = "it has something other than the letters A to Z"
            elif len(word) < 2:
                refused[word] = "a word needs at least 2 letters"
            elif len(word) > room:
                refused[word] = f"it has {len(word)} letters, and the longest line has {room} squares"
            elif word in hidden:
                refused[word] = "it is one of the words that the computer never shows"
            elif len(words) == MOST_WORDS:
                refused[word] = f"a sheet lists at most {MOST_WORDS} words"
            else:
                words.append(word)
        if refused and not words:
            reasons = [f"{word}: {why}" for word, why in refused.items()]
            more = [f"and {len(reasons) - 5:,} more"] if len(reasons) > 5 else []
            raise ValueError(f"none of the words can go on a sheet ({'; '.join(reasons[:5] + more)})")
        return cls(tuple(words), refused)

    def left_out_of(self, sheet: Sheet) -> dict[str, str]:
        crowded = f"there is no room left for it on {sheet.width}×{sheet.height} squares"
        return {word: crowded for word in self.words if word not in sheet.listed_words} | self.refused
