"""One step of a hint."""

import re
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from lettergames.storage.words.definitions import senses
from lettergames.storage.words.dictionaries import not_for_children


@dataclass(frozen=True)
class Hint:
    """What a hint says, and where it points."""

    text: str
    where: Hashable | None = None
    move: Any = None  # the last step lays the move out, ready to be confirmed
    has_sequel: bool = False  # it advises another move in the same turn


def clue(word: str) -> str | None:
    """A short meaning that suits a child, and does not give the word itself away."""
    for sense in senses(word):
        text = sense.upper()
        if (
            len(text) < 110
            and word[:4] not in text
            and not_for_children().isdisjoint(re.findall("[A-Z]+", text))
        ):
            return sense
    return None
