"""A set of words that never changes, and is cheap to add to."""

from collections.abc import Iterable, Iterator, Set
from itertools import chain

_MOST_RECENT = 64


class GrowingSet(Set[str]):
    """An immutable set that shares its words with the set it grew from, since a game keeps every state."""

    def __init__(self, older: frozenset[str] = frozenset(), recent: frozenset[str] = frozenset()) -> None:
        self._older, self._recent = older, recent

    def __contains__(self, word: object) -> bool:
        return word in self._recent or word in self._older

    def __iter__(self) -> Iterator[str]:
        return chain(self._older, self._recent)

    def __len__(self) -> int:
        return len(self._older) + len(self._recent)

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def plus(self, words: Iterable[str]) -> "GrowingSet":
        recent = self._recent.union(word for word in words if word not in self._older)
        if len(recent) > _MOST_RECENT:
            return GrowingSet(self._older | recent)
        return GrowingSet(self._older, recent)

    @classmethod
    def _from_iterable(cls, words: Iterable[str]) -> frozenset[str]:  # type: ignore[override]
        return frozenset(words)
