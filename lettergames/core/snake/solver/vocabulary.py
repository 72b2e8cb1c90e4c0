"""The words that the computer knows."""

from dataclasses import dataclass, replace
from typing import Self

from lettergames.core.snake.objectives import Category
from lettergames.core.word_judge import Judge


@dataclass(frozen=True, eq=False, repr=False)
class Vocabulary:
    """The computer's words. Its indexes are cached by identity, so keep one for a whole game."""

    words: tuple[str, ...]  # commonest first, none of them hidden or avoided
    hidden: frozenset[str] = frozenset()  # never played, even from a sheet's list
    categories: tuple[Category, ...] = ()  # those that the generator may choose by itself
    avoided: frozenset[str] = frozenset()  # played only if a sheet lists them
    never_spelled: frozenset[str] = frozenset()  # by the letters of a grid

    def members(self, category: Category, count: int | None = None) -> tuple[str, ...]:
        """Those of a category's best-known members that the computer may choose."""
        return tuple(word for word in category.well_known[:count] if word not in self.avoided)

    def within(self, judge: Judge) -> Self:
        """Only what this game accepts. A sheet's listed words and categories still count, unless banned.

        The words of the players' own list are learnt too, as the least common ones.
        """
        hidden = self.hidden | judge.banned
        own = [w for w in judge.lexicon if w not in self.avoided] if judge.agreement.word_list else []
        words = dict.fromkeys((*self.words, *own))
        return replace(
            self, words=tuple(w for w in words if judge.accepts(w) and w not in hidden), hidden=hidden
        )
