"""Lines above or below a list that say something about it, such as "title: Week 4" or "Page 1 of 2"."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

_PART = "week|term|year|unit|lesson|list|group|level|set"
_SUBJECT = "topic|theme|subject|focus|rule"
_DETAIL = "name|(?:test |due )?date|class|teacher|author|from|signed|test|due|score|total|page|notes?"
_NUMBER = r"\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten"
_SEPARATOR = r"(?: *+[:=]| [-–] )"
_TITLE = rf"title(?:{_SEPARATOR}|[\t ,](?=(?:{_PART}) \d++$))"
# Only a title may have a dash, which more often leads to a clue.
# With two commas, what follows the label is the list itself: "Theme: cat, dog, cow".
_LABELLED = re.compile(
    rf"(?:{_TITLE}|(?:{_PART}|{_SUBJECT}|{_DETAIL}) *+[:=])([^,]++(?:,[^,]++)?)"
    rf"|(?:{_PART}|page) (?:{_NUMBER})(?: of \d++)?|w/[bc] \d.*",
    re.I,
)
_NUMBERED_PART = re.compile(rf"\W*+(?:{_PART}) (?:{_NUMBER})\b", re.I)
_AFTER_A_WORD = re.compile(rf"[^\W\d_](?:{_SEPARATOR}|\t| (?=\d)) *+(.+)")
_LOWER_CASE_WORD = re.compile(r"\b[a-z]")
_MOST_LINES = 200


def label_lines(lines: Sequence[str]) -> list[int]:
    """The indexes of the labelled lines at the top and at the bottom, unless they look like clues."""
    indexes = range(len(lines))
    found = _labelled(lines, indexes[:_MOST_LINES]) | _labelled(lines, reversed(indexes[-_MOST_LINES:]))
    others = [line for index, line in enumerate(lines[:_MOST_LINES]) if line.strip() and index not in found]
    clues = [clue[1] for line in others if (clue := _AFTER_A_WORD.search(line[:200]))]
    has_clues = len(clues) * 2 >= len(others)
    clues_are_phrases = sum(bool(_LOWER_CASE_WORD.search(clue)) for clue in clues) * 2 > len(clues)

    def is_clue(value: str) -> bool:
        if _NUMBERED_PART.match(value):
            return False
        small_words = len(_LOWER_CASE_WORD.findall(value))
        if has_clues:  # "date: a fruit" is one of them, and "date: 3 May" is not
            return small_words > 0 or not clues_are_phrases
        return small_words > 3 and value.islower()  # "title: the name of a book"

    return sorted(index for index, value in found.items() if others and not is_clue(value))


def _labelled(lines: Sequence[str], indexes: Iterable[int]) -> dict[int, str]:
    """What follows each label, up to the first of these lines that has none."""
    filled = (index for index in indexes if any(map(str.isalnum, lines[index])))
    matches = ((index, _LABELLED.fullmatch(lines[index].replace("**", "").strip())) for index in filled)
    return {index: match[1] or "" for index, match in takewhile(lambda each: each[1], matches) if match}


def as_title(heading: str) -> str:
    """The heading without any "title:" before it. A date, a name or a blank to fill in is no title."""
    heading = heading.replace("**", "")
    if "__" in heading or re.match(rf"(?:{_DETAIL}){_SEPARATOR}\s*+\S", heading, re.I):
        return ""
    return re.sub(rf"^{_TITLE}\s*+(?:\"(.*)\"$)?", r"\1", heading, flags=re.I).strip("#*: ")
