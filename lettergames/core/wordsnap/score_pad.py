"""Keeping the score of a game that is played with real tiles."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from lettergames.core.wordsnap.scoring import Score, word_score
from lettergames.core.wordsnap.tiles import WILD, WILDS, Tile

PadWord = tuple[Tile, ...]


@dataclass(frozen=True)
class ScorePad:
    """The players, what each turn scored, and what was taken off at the end."""

    names: tuple[str, ...] = ()
    points: tuple[int, ...] = ()  # of each turn, in order
    words: tuple[str, ...] = ()  # of each turn; a turn that was entered as a number has ""
    deductions: tuple[int, ...] = ()  # of each player, once the game is over

    @property
    def seat(self) -> int:
        return len(self.points) % len(self.names)

    @property
    def over(self) -> bool:
        return bool(self.deductions)

    @property
    def winners(self) -> tuple[int, ...]:
        totals = [self.total(seat) for seat in range(len(self.names))] if self.over else []
        return tuple(seat for seat, total in enumerate(totals) if total == max(totals))

    def turns_of(self, seat: int) -> list[tuple[str, int]]:
        return list(zip(self._words_of_turns, self.points, strict=True))[seat :: len(self.names)]

    def deduction(self, seat: int) -> int:
        return sum(self.deductions[seat : seat + 1])

    def total(self, seat: int) -> int:
        return sum(self.points[seat :: len(self.names)]) - self.deduction(seat)

    def with_turn(self, points: int, word: str = "") -> Self:
        return replace(self, points=(*self.points, points), words=(*self._words_of_turns, word))

    def undone(self) -> Self:
        if self.over:
            return replace(self, deductions=())
        return replace(self, points=self.points[:-1], words=self._words_of_turns[:-1])

    @property
    def _words_of_turns(self) -> tuple[str, ...]:
        return (*self.words, *[""] * len(self.points))[: len(self.points)]


def read_words(text: str) -> list[PadWord]:
    """The words of one play, in capitals. A ? or a / before a letter makes that letter a wild."""
    return [
        tuple(
            Tile(letter, WILD if wild else letter)
            for wild, letter in re.findall(f"([{WILDS}]?)([A-Z])", word)
        )
        for word in re.findall(f"[{WILDS}A-Z]*[A-Z]", text)
    ]


def write_words(words: Sequence[PadWord]) -> str:
    return " ".join("".join(WILD * tile.wild + tile.letter for tile in word) for word in words)


def add_up(words: Sequence[PadWord], values: Mapping[str, int], *, full_rack: bool) -> Score:
    spelled = (("".join(tile.letter for tile in word), "".join(tile.mark for tile in word)) for word in words)
    return Score(tuple(word_score(word, marks, values) for word, marks in spelled), full_rack)
