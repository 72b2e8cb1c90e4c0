"""The words of one player on one sheet, as sets of bits that are found by their first and last letters."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from string import ascii_uppercase

from lettergames.core.lexicon import Shelf
from lettergames.core.snake.sheet import SIDES
from lettergames.core.snake.solver.memo import Memo
from lettergames.core.snake.solver.vocabulary import Vocabulary

LENGTHS = range(SIDES[-1] + 1)
WordSet = list[int]  # for each length, a set of that shelf's words


class WordIndex:
    def __init__(self, words: Iterable[str]) -> None:
        self._words: list[list[str]] = [[] for _ in LENGTHS]
        for word in dict.fromkeys(words):
            if 2 <= len(word) <= LENGTHS[-1]:
                self._words[len(word)].append(word)
        self.shelves = [Shelf(length, self._words[length]) for length in LENGTHS]
        self.everything: WordSet = [shelf.everything for shelf in self.shelves]
        self.ends = Memo(self._ends)  # ends[first][length][last]

    def _ends(self, first: str) -> list[dict[str, int]]:
        nothing = dict.fromkeys(ascii_uppercase, 0)
        return [
            {last: shelf.having(0, first) & shelf.having(length - 1, last) for last in ascii_uppercase}
            if shelf.everything
            else nothing
            for length, shelf in enumerate(self.shelves)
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
