"""Which words count at a table, small enough to send to the worker process."""

from dataclasses import dataclass

from lettergames.core.house import Agreement


@dataclass(frozen=True)
class TableWords:
    agreement: Agreement
    house: frozenset[str]
    banned: frozenset[str]
