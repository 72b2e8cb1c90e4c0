"""What the computer knows when it plays WordSnap, and how well each level is known to do."""

import json
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.opponents import Repertoire
from lettergames.storage.resources import resource
from lettergames.storage.words.dialects import NEUTRAL, foreign_spellings
from lettergames.storage.words.dictionaries import agreed_lexicon, dictionary, never_shown, not_for_children

AVERAGES_FILE = resource("wordsnap-levels.json")


@lru_cache(maxsize=2)
def repertoire(
    agreement: Agreement, house_words: frozenset[str], banned: frozenset[str], dialect: str = NEUTRAL
) -> Repertoire:
    return repertoire_of(chain(agreed_lexicon(agreement), sorted(house_words)), banned, dialect)


def repertoire_of(
    ranked: Iterable[str], banned: frozenset[str] = frozenset(), dialect: str = NEUTRAL
) -> Repertoire:
    hidden = never_shown() | foreign_spellings(dialect) | banned
    return Repertoire.of(
        (word for word in ranked if word not in hidden), dictionary("everyday", False), not_for_children()
    )


def average_scores() -> dict[int, int]:
    """Each level's measured average in a game for two."""
    measured = json.loads(AVERAGES_FILE.read_text(encoding="utf-8"))
    return {int(level): score for level, score in measured["average_scores"].items()}
