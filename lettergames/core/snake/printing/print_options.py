"""The choices that decide how sheets are printed."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

PAPERS = ("a4", "letter")
MOST_COPIES = 999
PER_PAGE = (1, 2, 4)
WORD_LISTS = ("copy", "cover", "clues")  # words to copy, look-cover-write-check, or clues to the words
AGES = (5, 7, 9)  # the youngest of each band; younger children get taller lines to write on
_ALLOWED: dict[str, tuple[object, ...]] = {
    "paper": PAPERS,
    "per_page": PER_PAGE,
    "word_list": WORD_LISTS,
    "age": AGES,
}


def age_band(age: int) -> int:
    return max((band for band in AGES if band <= age), default=AGES[0])


@dataclass(frozen=True)
class PrintOptions:
    """How the pages look, and which pages are added to the sheets."""

    paper: str = "a4"
    per_page: int = 1
    large_print: bool = False
    ink_saver: bool = False
    word_list: str = "copy"
    capitals: bool = False  # even on a sheet for young readers
    age: int = 7
    rules: bool = False
    key: bool = False
    sample_game: bool = False

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Self:
        """What `asdict` stored. A value that is missing or wrong gets its default."""
        usable = {
            each.name: value
            for each in fields(cls)
            if type(value := stored.get(each.name)) is type(each.default)
            and value in _ALLOWED.get(each.name, (False, True))
        }
        return cls(**usable)  # type: ignore[arg-type]
