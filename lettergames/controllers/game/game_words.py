"""Which words count at a table, small enough to send to the worker process."""

from dataclasses import dataclass

from lettergames.core.word_judge import Agreement
from lettergames.storage.words.dialects import NEUTRAL


@dataclass(frozen=True)
class GameWords:
    agreement: Agreement
    house: frozenset[str]
    banned: frozenset[str]
    dialect: str = NEUTRAL  # the spelling of the words that the computer chooses
