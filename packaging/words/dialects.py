"""The spellings that a British or an American teacher would correct."""

import curated
import scowl
from dictionaries import extended

# SCOWL's british_z (REALIZE) is left out: it is not what British schools teach.
OTHER = {"british": "american", "american": "british"}
_ABSENT = 100  # larger than any of SCOWL's sizes


def _only_in(dialect: str) -> set[str]:
    """Also a spelling that the other dialect allows but finds rarer."""
    shared, own, other = map(scowl.spelled_in, ("english", dialect, OTHER[dialect]))
    found = {w for w, size in own.items() if size < min(shared.get(w, _ABSENT), other.get(w, _ABSENT))}
    return found.union(curated.words("dialects", dialect))


def _variants() -> set[str]:
    """Second spellings, which neither dialect teaches (ALTHO, RACOON)."""
    taught = {word for name in ("english", *OTHER) for word in scowl.spelled_in(name)}
    return scowl.words().keys() - taught


def foreign_in(dialect: str) -> set[str]:
    kept = {*curated.words("dialects", "both"), *curated.words("dialects", dialect)}
    return ((_only_in(OTHER[dialect]) | _variants()) & extended()) - kept
