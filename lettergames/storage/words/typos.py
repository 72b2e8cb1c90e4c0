"""Words of a spelling list that no dictionary has."""

import re
from collections.abc import Iterable
from string import ascii_uppercase

from lettergames.core.language import tr
from lettergames.core.spelling import fold
from lettergames.storage.words.dictionaries import dictionary
from lettergames.storage.words.vocabulary import vocabulary

_MOST_NAMED = 8
# The dictionaries hold only what a game accepts.
_NOT_PLAYABLE = frozenset({"A", "I", "MR", "MRS", "MS", "DR", "O'CLOCK", "CAN'T", "WON'T", "SHAN'T", "AIN'T"})
_CONTRACTION = re.compile(r"(N'T|'S|'RE|'VE|'LL|'D|'M|')$")


def typo_notes(spellings: Iterable[str]) -> list[str]:
    """A sentence for each word that looks mistyped. The word is used all the same."""
    doubtful = [text for text in spellings if not _is_known(text)]
    notes = [
        tr("{word} is in no dictionary. Did you mean {other}?", word=text[:30], other=other)
        if text.isalpha() and (other := _nearest(fold(text)))
        else tr("{word} is in no dictionary. Check its spelling.", word=text[:30])
        for text in doubtful[:_MOST_NAMED]
    ]
    if more := len(doubtful) - len(notes):
        notes.append(tr("And {count:,} more.", count=more))
    return notes


def _is_known(text: str) -> bool:
    words = dictionary("extended", True)
    parts = re.findall(r"[^\s\u2010\u2011-]+", re.sub("[’\u02bc]", "'", text))
    stems = (part if part in _NOT_PLAYABLE else _CONTRACTION.sub("", part) for part in parts)
    return fold(text) in words or all(stem in _NOT_PLAYABLE or fold(stem) in words for stem in stems)


def _nearest(word: str) -> str:
    """The commonest word that is one slip away, with two swapped letters before any other slip."""
    cuts = [(word[:n], word[n:]) for n in range(len(word) + 1)] if len(word) < 30 else []
    swaps = {left + right[1::-1] + right[2:] for left, right in cuts}
    slips = {
        left + letter + right[dropped:]
        for left, right in cuts
        for letter in ("", *ascii_uppercase)
        for dropped in (0, 1)
    }
    return next((known for near in (swaps, slips) for known in vocabulary().words if known in near), "")
