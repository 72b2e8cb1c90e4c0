"""One step of a hint."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from lettergames.storage.words.definitions import define


@dataclass(frozen=True)
class Hint:
    """What a hint says, and where it points."""

    text: str
    where: Hashable | None = None
    move: Any = None  # the last step lays the move out, ready to be confirmed


def clue(word: str) -> str | None:
    """A meaning that does not give the word itself away."""
    senses = (line.partition(": ")[2] for line in (define(word) or "").splitlines())
    return next(
        (sense for sense in senses if sense and word[:4] not in sense.upper() and len(sense) < 110), None
    )
