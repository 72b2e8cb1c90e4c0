"""How common a word is, by wordfreq."""

from collections.abc import Callable, Iterable
from functools import cache
from math import log10

from wordfreq import get_frequency_dict


@cache
def _table() -> dict[str, float]:
    # Rounded to wordfreq's own steps, so that the order does not hang on the platform's logarithm.
    return {token: round(log10(share) + 9, 2) for token, share in get_frequency_dict("en").items()}


def zipf(word: str) -> float:
    """3 is once in a million words, 4 is ten times that, and 0 is a word that wordfreq has not met."""
    return _table().get(word.lower(), 0.0)


def commonest_first(words: Iterable[str], score: Callable[[str], float] = zipf) -> list[str]:
    return sorted(words, key=lambda word: (-score(word), -zipf(word), len(word), word))
