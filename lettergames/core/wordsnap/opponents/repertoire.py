"""The words that the computer may use."""

from collections.abc import Container, Iterable
from itertools import islice
from typing import Self

from lettergames.core.lexicon import Lexicon

# With fewer everyday words than this, a player would pass most turns.
_ENOUGH_TO_PLAY = 2_000


class Repertoire:
    """All the computer's words, and the everyday ones among them. Both are commonest first."""

    def __init__(self, words: Iterable[str], everyday: Iterable[str]) -> None:
        self.words, self.everyday = Lexicon(words), Lexicon(everyday)
        self._commonest: dict[tuple[int, bool], Lexicon] = {}

    @classmethod
    def of(cls, ranked: Iterable[str], everyday: Container[str], adult: Container[str] = ()) -> Self:
        """In a list with few everyday words, its commonest others stand in for them.

        Hints and the lower levels use everyday words alone, so none of those is `adult`.
        """
        words = list(ranked)
        familiar = [word for word in words if word in everyday and word not in adult]
        others = (word for word in words if word not in everyday and word not in adult)
        return cls(words, [*familiar, *islice(others, max(0, _ENOUGH_TO_PLAY - len(familiar)))])

    def commonest(self, count: int, *, everyday: bool) -> Lexicon:
        whole = self.everyday if everyday else self.words
        if count >= len(whole):
            return whole
        if (count, everyday) not in self._commonest:
            self._commonest[count, everyday] = Lexicon(islice(whole, count))
        return self._commonest[count, everyday]

    def __reduce__(self) -> tuple[type[Self], tuple[list[str], list[str]]]:
        """Pickle only the words, since the indexes are larger and can be rebuilt."""
        return type(self), (list(self.words), list(self.everyday))
