"""Which words count at a table, small enough to send to the worker process."""

from dataclasses import dataclass

from lettergames.core.word_judge import Agreement


@dataclass(frozen=True)
class GameWords:
    agreement: Agreement
    house: frozenset[str]
    banned: frozenset[str]
