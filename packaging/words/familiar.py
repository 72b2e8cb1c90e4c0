"""The everyday words that hints prefer, and those that they offer last."""

import curated
from dictionaries import everyday
from inflection import with_ending, with_s

_ENDINGS = {
    "no ending": (),
    "with s": ("S",),
    "with s and ing": ("S", "ING"),
    "with s, ed and ing": ("S", "ED", "ING"),
    "with er and est": ("ER", "EST"),
}


def _forms(section: str, endings: tuple[str, ...]) -> set[str]:
    found = set(stems := curated.words("familiar", section))
    for stem in stems:
        for ending in endings:
            found.update(with_s(stem) if ending == "S" else with_ending(stem, ending))
    return found & everyday()


def familiar() -> set[str]:
    return set().union(*(_forms(section, endings) for section, endings in _ENDINGS.items())) - unpleasant()


def unpleasant() -> set[str]:
    return _forms("unpleasant", ("S",))
