"""British and American English, and the spellings that the computer avoids in each."""

from functools import cache

from lettergames.storage.words.dictionaries import shipped_words

BRITISH, AMERICAN = DIALECTS = ("british", "american")
# Uses neither COLOUR nor COLOR, for what has to come out the same for everyone.
NEUTRAL = ""
# Canada mixes the two, and gets the spellings that they share.
_BY_COUNTRY = {"US": AMERICAN, "PR": AMERICAN, "PH": AMERICAN, "LR": AMERICAN, "CA": NEUTRAL, "": NEUTRAL}


def dialect_for(setting: str, country: str) -> str:
    """The one that the user chose, or else the one taught in a country, given by its two-letter code."""
    return setting if setting in DIALECTS else _BY_COUNTRY.get(country, BRITISH)


@cache
def foreign_spellings(dialect: str) -> frozenset[str]:
    return frozenset(
        word for name in DIALECTS if dialect in (name, NEUTRAL) for word in shipped_words(f"not-{name}")
    )
