"""Choosing what a sheet asks for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from lettergames.core.snake import objectives as kinds
from lettergames.core.snake.generator.candidate import AdjustableObjective
from lettergames.core.snake.generator.request import Request
from lettergames.core.snake.generator.scatter import Scatter
from lettergames.core.snake.generator.themes import THEMES, SheetTheme
from lettergames.core.snake.solver import Vocabulary
from lettergames.core.snake.solver.luck import below, pick, shuffled

_EXTRAS = ("visit", "length", "letter", "directions", "words")
_SMALLEST_FOR_A_HUNT = 80  # squares
_THEME_WORDS = 10
_USUAL_WORDS = 10


@dataclass(frozen=True)
class ObjectivePlan:
    """The kinds of objective of one candidate. They are chosen before its letters, and its counts after."""

    theme: SheetTheme
    extras: tuple[str, ...]
    listed: tuple[str, ...]
    category: kinds.Category | None
    is_requested: bool  # whether the category was asked for, and so is the point of the sheet
    is_simple: bool
    directions: int  # in which a word may run

    @classmethod
    def chosen(cls, request: Request, area: int, vocabulary: Vocabulary, chance: Random) -> Self:
        theme = pick(chance, THEMES)
        is_simple = request.difficulty == "gentle" or area < _SMALLEST_FOR_A_HUNT
        directions = len(request.house_rules.word_headings)
        if request.category:
            others = () if request.difficulty == "gentle" else ("collect",)
            return cls(theme, others, (), request.category, True, is_simple, directions)
        # A sheet gets a list or a category, but not both.
        hunt = "category" if vocabulary.categories and below(chance, 2) else "list"
        extras = shuffled(chance, _EXTRAS if is_simple else (*_EXTRAS, hunt))[: 1 + below(chance, 2)]
        words = [word for word in theme.words.split() if word not in vocabulary.avoided]
        listed = sorted(shuffled(chance, words)[:_THEME_WORDS]) if "list" in extras else []
        category = pick(chance, vocabulary.categories) if "category" in extras else None
        return cls(theme, ("collect", *extras), tuple(listed), category, False, is_simple, directions)

    @property
    def any_words(self) -> int:
        return _USUAL_WORDS if "words" in self.extras else 0

    def tasks(
        self, listed: Sequence[str], area: int, scatter: Scatter, chance: Random
    ) -> Iterator[AdjustableObjective]:
        """`listed` are those of the plan's words that found a place."""
        usual = 4 if self.is_requested else 2
        if listed:
            most = min(len(listed), max(3, len(listed) * 2 // 3))
            yield AdjustableObjective(kinds.FromList(min(usual, most), tuple(listed)), range(1, most + 1))
        if self.category:
            yield AdjustableObjective(
                kinds.InCategory(usual + self.is_requested, self.category), range(1, 13)
            )
        if "collect" in self.extras:
            squares = scatter.take(max(8, area // 10))
            count = 2 if self.is_requested else 4 if listed or self.category or "visit" in self.extras else 6
            yield AdjustableObjective(
                kinds.Collect(count, self.theme.thing), range(2, len(squares) + 1), squares
            )
        if "visit" in self.extras:
            yield AdjustableObjective(kinds.Visit(2, ()), range(1, 5), scatter.take(4))
        if "length" in self.extras:
            least = 5 if self.is_simple else 5 + below(chance, 2)
            yield AdjustableObjective(kinds.LongWords(3 if least == 5 else 2, least), range(1, 7))
        if "letter" in self.extras:
            yield AdjustableObjective(
                kinds.WithLetter(3, pick(chance, "AILO" if self.is_simple else "CGHMPUWY")), range(2, 7)
            )
        if "directions" in self.extras:
            yield AdjustableObjective(
                kinds.Directions(self.directions // 2 + 1), range(3, self.directions + 1)
            )
