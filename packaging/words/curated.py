"""Reads the model-labelled lists in lists/."""

from functools import cache

from sources import HERE
from spelling import squash

LISTS = HERE / "lists"


def lines(name: str) -> list[str]:
    """The lines of a list, without comments and blank lines."""
    text = (LISTS / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line.strip() and not line.startswith("#")]


@cache
def tokens(name: str, section: str = "") -> list[str]:
    """What stands under a [section] heading, or before the first heading, as written."""
    found: list[str] = []
    current = ""
    for line in lines(name):
        if line.startswith("["):
            current = line.strip("[]")
        elif current == section:
            found += line.split()
    return found


@cache
def words(name: str, section: str = "") -> list[str]:
    """The words of a section in their order. The token vlog+s+ged stands for VLOG, VLOGS and VLOGGED."""
    found: list[str] = []
    for token in tokens(name, section):
        stem, *suffixes = squash(token).split("+")
        found += [stem + suffix for suffix in ("", *suffixes)]
    return list(dict.fromkeys(found))
