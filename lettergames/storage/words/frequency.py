"""How common words are, according to wordfreq. It is slow to load, so it is imported on first use."""

from collections.abc import Iterable

from lettergames.core.language import tr

# Zipf 6 is once in a thousand words; each step down is ten times rarer.
_BANDS = (
    (5, tr("very common")),
    (4, tr("common")),
    (3, tr("fairly common")),
    (2, tr("uncommon")),
    (0, tr("very rare")),
)


def commonest_first(words: Iterable[str]) -> list[str]:
    from wordfreq import get_frequency_dict

    frequency = get_frequency_dict("en")
    return sorted(words, key=lambda word: -frequency.get(word.lower(), 0))


def how_common(word: str) -> str:
    """One sentence, such as "YEET is uncommon in written English: about once in 6 million words."."""
    from wordfreq import zipf_frequency

    zipf = zipf_frequency(word.lower(), "en")
    if not zipf:
        return tr("{word} is almost never seen in written English.", word=word)
    band = next(name for least, name in _BANDS if zipf >= least)
    gap = int(float(f"{10 ** (9 - zipf):.1g}"))
    every = tr("{gap} million", gap=gap // 1000000) if gap >= 1_000_000 else f"{gap:,}"
    return tr(
        "{word} is {band} in written English: about once in {every} words.", word=word, band=band, every=every
    )


def how_common_are(words: Iterable[str]) -> str:
    return " ".join(map(how_common, words))
