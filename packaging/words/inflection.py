"""The regular inflections of English. Where spelling leaves a choice, every candidate is given."""

import re

_CONSONANT_Y = re.compile(r"[^AEIOU]Y$")
_MAY_DOUBLE = re.compile(r"(^|[^AEIOU]|QU)[AEIOU][^AEIOUWXY]$")
_MUST_DOUBLE = re.compile(r"^([^AEIOUY]*|S?QU)[AEIOU][^AEIOUWXY]$")


def with_s(stem: str) -> list[str]:
    """The plural of a noun, or the form of a verb after he, she or it."""
    if _CONSONANT_Y.search(stem):
        return [stem[:-1] + "IES"]
    if stem.endswith(("S", "X", "Z", "SH")):
        return [stem + "ES"]
    if stem.endswith(("CH", "O")):
        return [stem + "ES", stem + "S"]
    return [stem + "S"]


def with_ending(stem: str, ending: str) -> list[str]:
    """The stem with ED, ING, ER or EST."""
    if ending == "ING" and stem.endswith("IE"):
        return [stem[:-2] + "YING", stem + ending]
    if stem.endswith("E"):
        return [stem[:-1] + ending, *([stem + ending] if ending == "ING" else [])]
    if ending != "ING" and _CONSONANT_Y.search(stem):
        return [stem[:-1] + "I" + ending]
    if _MUST_DOUBLE.search(stem):
        return [stem + stem[-1] + ending]
    if _MAY_DOUBLE.search(stem):
        return [stem + ending, stem + stem[-1] + ending]
    return [stem + ending]


def noun_and_verb_forms(stem: str) -> list[str]:
    return with_s(stem) + with_ending(stem, "ED") + with_ending(stem, "ING")
