"""What helps the players to decide about a refused word.

It quotes no frequency: counts of written English make abbreviations, names and misspellings look like words.
"""

from collections.abc import Sequence

from lettergames.core.language import tr
from lettergames.core.terms import term
from lettergames.core.word_judge import DICTIONARIES
from lettergames.storage.words.definitions import senses
from lettergames.storage.words.dictionaries import is_shipped
from lettergames.storage.words.typos import likely_meant


def evidence(word: str) -> str:
    """The smallest dictionary that has the word, and its meaning; or that it is a name, or unknown."""
    name = next((name for name in DICTIONARIES if is_shipped(word, name)), None)
    if name is None:
        if is_shipped(word, "names"):
            return tr("{word} is a name.", word=word)
        return unknown_word(word)
    found = tr("{word} is in the {term} dictionary.", word=word, term=term(name))
    if meanings := senses(word):
        return tr("{found} Its meaning: “{meaning}”.", found=found, meaning=meanings[0])
    return found


def unknown_word(word: str) -> str:
    return tr("{word} is not in any of our dictionaries.", word=word)


def evidence_and_guesses(words: Sequence[str], dialect: str) -> tuple[str, list[str]]:
    """The evidence on every word and, if there is only one, the words that may have been meant."""
    return " ".join(map(evidence, words)), likely_meant(words[0], dialect) if len(words) == 1 else []
