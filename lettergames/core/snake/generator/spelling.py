"""Sorting a spelling list into the words that a sheet can ask for, and those that it cannot."""

from dataclasses import dataclass
from typing import Self

from lettergames.core.language import tr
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
                refused[word] = tr("it has something other than the letters A to Z")
            elif len(word) < 2:
                refused[word] = tr("a word needs at least 2 letters")
            elif len(word) > room:
                refused[word] = tr(
                    "it has {count} letters, and the longest line has {room} squares",
                    count=len(word),
                    room=room,
                )
            elif word in hidden:
                refused[word] = tr("it is one of the words that the computer never shows")
            elif len(words) == MOST_WORDS:
                refused[word] = tr("a sheet lists at most {count} words", count=MOST_WORDS)
            else:
                words.append(word)
        if refused and not words:
            reasons = [f"{word}: {why}" for word, why in refused.items()]
            more = [tr("and {count:,} more", count=len(reasons) - 5)] if len(reasons) > 5 else []
            raise ValueError(
                tr("none of the words can go on a sheet ({reasons})", reasons="; ".join(reasons[:5] + more))
            )
        return cls(tuple(words), refused)

    def left_out_of(self, sheet: Sheet) -> dict[str, str]:
        crowded = tr(
            "there is no room left for it on {width}×{height} squares", width=sheet.width, height=sheet.height
        )
        return {word: crowded for word in self.words if word not in sheet.listed_words} | self.refused
