"""The words that only British writers use, and those that only American writers use."""

import curated
import scowl
from dictionaries import extended

# The list that SCOWL calls british_z (REALIZE) is not what British schools teach.
_OTHER = {"british": "american", "american": "british"}
REGIONS = tuple(_OTHER)


def only_in(region: str) -> set[str]:
    """Also a spelling that the other region allows but finds much rarer."""
    shared, own, other = (scowl.spelled_in(name) for name in ("english", region, _OTHER[region]))
    found = {word for word, size in own.items() if size < min(shared.get(word, 99), other.get(word, 99))}
    found = (found - set(curated.words("regional", "both"))) | set(curated.words("regional", region))
    return found & extended()


def variants() -> set[str]:
    """Second spellings, which neither region teaches (ALTHO, RACOON)."""
    taught = {word for name in ("english", *REGIONS) for word in scowl.spelled_in(name)}
    found = scowl.words().keys() - taught - set(curated.words("regional", "both"))
    return (found | set(curated.words("regional", "neither"))) & extended()
