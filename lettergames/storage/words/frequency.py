"""How common words are, according to wordfreq. It is slow to load, so it is imported on first use."""

from collections.abc import Iterable


def commonest_first(words: Iterable[str]) -> list[str]:
    from wordfreq import get_frequency_dict

    frequency = get_frequency_dict("en")
    return sorted(words, key=lambda word: -frequency.get(word.lower(), 0))
