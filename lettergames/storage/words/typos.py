"""Words that no dictionary has, in a spelling list or a game, and what may have been meant."""

import re
from collections.abc import Iterable
from functools import cache
from string import ascii_uppercase

from lettergames.core.language import tr
from lettergames.core.spelling import fold
from lettergames.core.word_judge import DICTIONARIES
from lettergames.storage.words.dictionaries import dictionary, is_shipped
from lettergames.storage.words.vocabulary import vocabulary

NOT_ENGLISH = tr("This list does not look English, so its spelling has not been checked.")
_MOST_NAMED = 8
_SHORTEST_GUESSED = 3
_LONGEST_IN_DICTIONARY = 15
# The dictionaries hold only what a game accepts.
_NOT_PLAYABLE = frozenset({"A", "I", "MR", "MRS", "MS", "DR", "O'CLOCK", "CAN'T", "WON'T", "SHAN'T", "AIN'T"})
_CONTRACTION = re.compile(r"(N'T|'S|'RE|'VE|'LL|'D|'M|')$")


def typo_notes(spellings: Iterable[str]) -> list[str]:
    """A sentence for each word that looks mistyped. The word is used all the same."""
    texts = [text.upper() for text in spellings]
    doubtful = [text for text in texts if not _is_known(text)]
    if len(doubtful) > max(2, 0.4 * len(texts)):
        return [NOT_ENGLISH]
    notes = [
        tr("{word} is in no dictionary. Did you mean {other}?", word=text[:30], other=other)
        if text.isalpha() and (other := _nearest(fold(text)))
        else tr("{word} is in no dictionary. Check its spelling.", word=text[:30])
        for text in doubtful[:_MOST_NAMED]
    ]
    if more := len(doubtful) - len(notes):
        notes.append(tr("And {count:,} more.", count=more))
    return notes


def likely_meant(word: str, dialect: str) -> list[str]:
    """Children's everyday words one slip from a word that no dictionary has, the likeliest first."""
    if len(word) < _SHORTEST_GUESSED or any(is_shipped(word, name) for name in (*DICTIONARIES, "names")):
        return []
    swaps = _swaps(word)
    near = swaps | _slips(word)
    found = [known for known in vocabulary(dialect).words if known in near]
    return sorted(found, key=lambda known: (known[0] != word[0], known not in swaps))


def _is_known(text: str) -> bool:
    parts = re.findall(r"[^\s\u2010\u2011-]+", re.sub("[’\u02bc]", "'", text))
    stems = (part if part in _NOT_PLAYABLE else _CONTRACTION.sub("", part) for part in parts)
    return _is_word(fold(text)) or all(stem in _NOT_PLAYABLE or _is_word(fold(stem)) for stem in stems)


def _is_word(word: str) -> bool:
    if len(word) <= _LONGEST_IN_DICTIONARY:
        return word in dictionary("extended", True)
    # Longer words come from written English, where a misspelling is far rarer than the word itself.
    shares = _long_words()
    others = _slips(word) - {word + "S", word.removesuffix("S")}
    return word in shares and all(shares.get(other, 0) < 20 * shares[word] for other in others)


@cache
def _long_words() -> dict[str, float]:
    """How often each is written, commonest first."""
    from wordfreq import get_frequency_dict

    shares = get_frequency_dict("en")
    return {word.upper(): share for word, share in shares.items() if len(word) > _LONGEST_IN_DICTIONARY}


def _nearest(word: str) -> str:
    """The commonest word that is one slip away, with two swapped letters before any other slip."""
    swaps = _swaps(word)
    words = [*vocabulary().words, *(_long_words() if len(word) >= _LONGEST_IN_DICTIONARY else ())]
    return next(
        (known for near in (swaps, _slips(word)) for known in words if known in near and known != word), ""
    )


def _swaps(word: str) -> set[str]:
    return {left + right[1::-1] + right[2:] for left, right in _cuts(word)}


def _slips(word: str) -> set[str]:
    """The word with one letter added, dropped or changed."""
    return {
        left + letter + right[dropped:]
        for left, right in _cuts(word)
        for letter in ("", *ascii_uppercase)
        for dropped in (0, 1)
    }


def _cuts(word: str) -> list[tuple[str, str]]:
    return [(word[:n], word[n:]) for n in range(len(word) + 1)] if len(word) < 30 else []
