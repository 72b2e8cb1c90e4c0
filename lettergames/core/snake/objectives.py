"""The eight kinds of objective. Each counts a player's progress towards its `count`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from lettergames.core.language import tr, tr_count
from lettergames.core.snake.player import Player
from lettergames.core.snake.squares import Square
from lettergames.core.snake.written import in_capitals, tidy_spelling
from lettergames.core.spelling import fold
from lettergames.core.terms import counted_things
from lettergames.core.wording import counted, listed


@dataclass(frozen=True)
class Category:
    """A named set of words, such as animals."""

    name: str
    one: str
    many: str
    well_known: tuple[str, ...]  # the only members that the computer suggests
    members: frozenset[str]


@dataclass(frozen=True)
class Objective(ABC):
    """Something that a player must do `count` times to win."""

    count: int

    @abstractmethod
    def progress(self, player: Player) -> int: ...

    @abstractmethod
    def describe(self) -> str: ...

    def met(self, player: Player) -> bool:
        return self.progress(player) >= self.count


@dataclass(frozen=True)
class Collect(Objective):
    """Collect things of one kind."""

    thing: str

    def progress(self, player: Player) -> int:
        return player.things.count(self.thing)

    def describe(self) -> str:
        return tr("Collect {things}", things=counted_things(self.count, self.thing))


@dataclass(frozen=True)
class InCategory(Objective):
    """Ink words that belong to a category."""

    category: Category

    def progress(self, player: Player) -> int:
        return sum(self.category.name in word.categories for word in player.words)

    def describe(self) -> str:
        return tr("Ink {things}", things=counted(self.count, self.category.one, self.category.many))


@dataclass(frozen=True)
class FromList(Objective):
    """Ink words from a list that is printed on the sheet."""

    words: tuple[str, ...]  # as they are inked: DONT
    respelled: tuple[str, ...] = ()  # the written forms that are not plain lower case: don't, Monday
    stars: tuple[str, ...] = ()  # marked with a star on paper; only older sheets have them

    def spelled_as(self, written: Iterable[str]) -> Self:
        """With each word written as at its first mention. A list all in capitals is put in lower case."""
        texts = list(map(tidy_spelling, written))
        if all(map(str.isupper, texts)):
            texts = [text.lower() for text in texts]
        first = {fold(text): text for text in reversed(texts)}
        kept = (first[word] for word in self.words if word in first and first[word] != word.lower())
        return replace(self, respelled=tuple(kept))

    @property
    def as_listed(self) -> tuple[str, ...]:
        """The words as listed, with their accents, punctuation and own capitals."""
        respelled = {fold(text): text for text in self.respelled}
        return tuple(respelled.get(word, word.lower()) for word in self.words)

    @property
    def spellings(self) -> tuple[str, ...]:
        """The written forms in capitals: DON'T."""
        return tuple(map(in_capitals, self.as_listed))

    @property
    def has_punctuation(self) -> bool:
        """Whether a word has a space, hyphen or apostrophe, which gets no square."""
        return not all(map(str.isalpha, self.respelled))

    def progress(self, player: Player) -> int:
        return sum(word.text in self.words for word in player.words)

    def describe(self) -> str:
        if self.count == len(self.words):
            return tr("Ink {words}", words=listed(self.spellings))
        return tr("Ink any {count} of {words}", count=self.count, words=listed(self.spellings))

    def describe_briefly(self) -> str:
        """For where the words can be seen already."""
        if self.count == len(self.words):
            return tr_count(self.count, "Ink the word on the list", "Ink every word on the list")
        return tr_count(self.count, "Ink any word from the list", "Ink any {count} words from the list")


@dataclass(frozen=True)
class LongWords(Objective):
    """Ink words of at least so many letters."""

    at_least: int

    def progress(self, player: Player) -> int:
        return sum(len(word.text) >= self.at_least for word in player.words)

    def describe(self) -> str:
        return tr(
            "Ink {words} of {at_least} or more letters",
            words=counted(self.count, "word", "words"),
            at_least=self.at_least,
        )


@dataclass(frozen=True)
class AnyWords(Objective):
    """Ink a number of words."""

    def progress(self, player: Player) -> int:
        return len(player.words)

    def describe(self) -> str:
        return tr("Ink {words}", words=counted(self.count, "word", "words"))


@dataclass(frozen=True)
class WithLetter(Objective):
    """Ink words that contain a letter."""

    letter: str

    def progress(self, player: Player) -> int:
        return sum(self.letter in word.text for word in player.words)

    def describe(self) -> str:
        return tr(
            "Ink {words} with the letter {letter}",
            words=counted(self.count, "word", "words"),
            letter=self.letter,
        )


@dataclass(frozen=True)
class Visit(Objective):
    """Ink each of these squares."""

    squares: tuple[Square, ...]

    def progress(self, player: Player) -> int:
        return sum(square in player.ink for square in self.squares)

    def describe(self) -> str:
        return tr("Visit {squares}", squares=listed(self.squares))


@dataclass(frozen=True)
class Directions(Objective):
    """Ink words in several different directions."""

    def progress(self, player: Player) -> int:
        return len({word.heading for word in player.words})

    def describe(self) -> str:
        return (
            tr("Ink a word in any direction")
            if self.count == 1
            else tr("Ink words in {count} directions", count=self.count)
        )
