"""A ranked list of words, searchable by pattern.

The words of one length form a shelf. A set of them is one big integer whose bit n stands for the
shelf's nth word, so a pattern is a few ANDs.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

Pattern = Sequence[str | None]  # a letter, or None where any letter will do


class Shelf:
    """The words of one length, indexed by letter and position."""

    def __init__(self, length: int, words: Sequence[str]) -> None:
        self._length = length
        self._words = words
        self._letters = "".join(reversed(words)).encode("ascii")
        self._masks: dict[tuple[int, str], int] = {}
        self._copies: dict[str, list[int]] = {}
        self.everything = (1 << len(words)) - 1

    def having(self, position: int, letters: str) -> int:
        """The words with one of these letters at that position."""
        key = position, letters
        if key not in self._masks:
            self._masks[key] = self._build(position, letters)
        return self._masks[key]

    def _build(self, position: int, letters: str) -> int:
        if len(letters) == 1:
            digits = bytearray(b"0" * 256)
            digits[ord(letters)] = ord("1")
            return int(self._letters[position :: self._length].translate(digits) or b"0", 2)
        mask = 0
        for letter in letters:
            mask |= self.having(position, letter)
        return mask

    def among(self, mask: int, position: int, letters: str) -> int:
        """Those of a set with one of these letters at that position. Unlike `having`, it keeps no new set."""
        if len(letters) == 1:
            return mask & self.having(position, letters)
        found = 0
        for letter in letters:
            found |= mask & self.having(position, letter)
        return found

    def holding(self, letter: str, copies: int) -> int:
        """The words with at least so many of a letter, anywhere."""
        if letter not in self._copies:
            at_least = [self.everything] + [0] * self._length
            for position in range(self._length):
                here = self.having(position, letter)
                at_least[1:] = [same | fewer & here for fewer, same in pairwise(at_least)]
            self._copies[letter] = at_least
        return self._copies[letter][copies] if copies <= self._length else 0

    def fitting(self, pattern: Pattern) -> int:
        mask = self.everything
        for position, letter in enumerate(pattern):
            if letter is not None:
                mask &= self.having(position, letter)
        return mask

    def words(self, mask: int) -> Iterator[str]:
        """The words of a set, commonest first."""
        bits = f"{mask:b}"[::-1]
        index = bits.find("1")
        while index >= 0:
            yield self._words[index]
            index = bits.find("1", index + 1)

    def commonest(self, mask: int) -> tuple[str, int]:
        """The commonest word of a set that is not empty, and the set without it."""
        lowest = mask & -mask
        return self._words[lowest.bit_length() - 1], mask ^ lowest


class Lexicon:
    """Upper-case words, commonest first."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = dict.fromkeys(words)
        self._shelves: dict[int, Shelf] = {}
        self._last_plus: tuple[list[str], Lexicon] | None = None

    def __contains__(self, word: object) -> bool:
        return word in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    @cached_property
    def _by_length(self) -> dict[int, list[str]]:
        by_length = defaultdict(list)
        for word in self._words:
            by_length[len(word)].append(word)
        return by_length

    def shelf(self, length: int) -> Shelf:
        if length not in self._shelves:
            self._shelves[length] = Shelf(length, self._by_length.get(length, []))
        return self._shelves[length]

    def plus(self, words: Iterable[str]) -> "Lexicon":
        """With these words too, as the rarest. The last answer is kept, since a game asks every turn."""
        added = sorted({word for word in words if word not in self._words})
        if not added:
            return self
        if self._last_plus is None or self._last_plus[0] != added:
            larger, changed = Lexicon([*self._words, *added]), set(map(len, added))
            larger._shelves = {size: shelf for size, shelf in self._shelves.items() if size not in changed}
            self._last_plus = added, larger
        return self._last_plus[1]

    def matching(self, pattern: Pattern) -> Iterator[str]:
        shelf = self.shelf(len(pattern))
        return shelf.words(shelf.fitting(pattern))


class AnyWord:
    """The dictionary for opening a saved game, whose words were judged when they were played."""

    def __contains__(self, word: object) -> bool:
        return True
