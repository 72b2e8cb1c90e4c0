"""The proper names that join a dictionary when the players allow them."""

from functools import cache

import categories
import curated
import people
import scowl
from dictionaries import everyday
from frequency import commonest_first, zipf
from offensive import never_listed
from spelling import is_playable

_LARGEST_SIZE = 70
# WEEKS is a surname, but that is not why it is common.
_PLAIN_WORD_CEILING = 3.0


@cache
def names() -> set[str]:
    # SCOWL's names of two letters are mostly chemical symbols and abbreviations.
    found = {word for word, size in scowl.names().items() if size <= _LARGEST_SIZE and len(word) > 2}
    found |= categories.members("countries") | people.usual_first_names()
    found -= set(curated.words("names", "not names"))
    found.update(curated.words("names", "added"), *map(categories.known, categories.OF_NAMES))
    return {word for word in found - never_listed() if is_playable(word)}


def ranked() -> list[str]:
    plain = everyday().difference(curated.words("names", "first"))
    return commonest_first(names(), lambda w: min(zipf(w), _PLAIN_WORD_CEILING) if w in plain else zipf(w))
