"""Which words count in a game: the agreed dictionary, and the household's own rulings."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.lexicon import Lexicon
from lettergames.core.terms import term

DICTIONARIES = ("everyday", "standard", "extended")


@dataclass(frozen=True)
class Agreement:
    """What the players agreed before the game."""

    dictionary: str = "standard"
    proper_names: bool = False
    word_list: str | None = None  # their own list, which takes the place of the dictionary

    def describe(self) -> str:
        words = (
            tr("the list “{word_list}”", word_list=self.word_list)
            if self.word_list
            else tr("the {term} dictionary", term=term(self.dictionary))
        )
        return tr("{words} with proper names", words=words) if self.proper_names else words


@dataclass(frozen=True)
class Judge:
    """Decides whether a word counts in a game."""

    lexicon: Lexicon
    agreement: Agreement
    house_words: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()
    offensive: Container[str] = frozenset()  # refused by the family setting

    def __contains__(self, word: object) -> bool:
        return word in self.lexicon or word in self.house_words

    def forbids(self, word: str) -> bool:
        return word in self.banned or word in self.offensive

    def accepts(self, word: str) -> bool:
        return word in self and not self.forbids(word)

    def ruling(self, word: str) -> str:
        """One sentence on whether a word counts. An offensive word is not repeated."""
        if word in self.offensive:
            return tr("The family setting does not allow that word.")
        if word in self.banned:
            return tr("{word} is banned in your settings.", word=word)
        if word in self.house_words and word not in self.lexicon:
            return tr("{word} counts, because it was allowed as a house word.", word=word)
        words = self.agreement.describe()
        return (
            tr("{word} is in {words}.", word=word, words=words)
            if word in self.lexicon
            else tr("{word} is not in {words}.", word=word, words=words)
        )

    def check_allowed(self, words: Iterable[str]) -> None:
        """Refuse the words that the players cannot agree to allow."""
        for word in filter(self.forbids, words):
            raise Refusal(Reason.NOT_A_WORD, self.ruling(word))

    def to_record(self, words: Iterable[str]) -> tuple[str, ...]:
        """Those of a move's words that a referee on another machine would not know."""
        known = () if self.agreement.word_list else self.lexicon
        return tuple(word for word in dict.fromkeys(words) if word in self and word not in known)
