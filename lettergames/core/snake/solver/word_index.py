"""The words of one player on one sheet, as sets of bits that are found by their first and last letters."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import groupby
from string import ascii_uppercase

from lettergames.core.lexicon import Shelf
from lettergames.core.snake.sheet import SIDES
from lettergames.core.snake.solver.memo import Memo
from lettergames.core.snake.solver.vocabulary import Vocabulary

LENGTHS = range(SIDES[-1] + 1)
WordSet = list[int]  # for each length, a set of that shelf's words
_NOTHING = dict.fromkeys(ascii_uppercase, 0)


class WordIndex:
    """A player's words, grouped by length and looked up by first and last letter."""

    def __init__(self, words: Iterable[str]) -> None:
        by_length = {
            length: list(same) for length, same in groupby(sorted(words, key=len), len) if length > 1
        }
        self._words = [list(dict.fromkeys(by_length.get(length, ()))) for length in LENGTHS]
        self.shelves = [Shelf(length, self._words[length]) for length in LENGTHS]
        self.everything: WordSet = [shelf.everything for shelf in self.shelves]
        self._endings = [
            {last: shelf.having(length - 1, last) for last in ascii_uppercase}
            if shelf.everything
            else _NOTHING
            for length, shelf in enumerate(self.shelves)
        ]
        self.ends = Memo(self._ends)  # ends[first][length][last]

    def _ends(self, first: str) -> list[dict[str, int]]:
        starting = (shelf.having(0, first) if shelf.everything else 0 for shelf in self.shelves)
        return [
            {last: words & ending for last, ending in endings.items()} if words else _NOTHING
            for words, endings in zip(starting, self._endings, strict=True)
        ]

    def where(self, wanted: Callable[[str], bool]) -> WordSet:
        return [int("0" + "".join(["01"[wanted(w)] for w in reversed(words)]), 2) for words in self._words]

    def bit(self, word: str) -> int:
        """The set of this one word, which is empty if the word is unknown."""
        return self.shelves[len(word)].fitting(word)

    def text(self, length: int, bit: int) -> str:
        return self._words[length][bit.bit_length() - 1]


@lru_cache(maxsize=12)
def word_index(vocabulary: Vocabulary, size: int | None, extra: tuple[str, ...] = ()) -> WordIndex:
    """The commonest words, and those that a sheet adds."""
    return WordIndex((*vocabulary.words[:size], *(word for word in extra if word not in vocabulary.hidden)))
