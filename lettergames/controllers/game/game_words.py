"""Which words count in a game, small enough to send to the worker process."""

from dataclasses import dataclass

from lettergames.core.word_judge import Agreement
from lettergames.storage.words.dialects import NEUTRAL


@dataclass(frozen=True)
class GameWords:
    """The agreed dictionary, with the house words, the banned words and the dialect."""

    agreement: Agreement
    house: frozenset[str]
    banned: frozenset[str]
    dialect: str = NEUTRAL  # the spelling of the words that the computer chooses
