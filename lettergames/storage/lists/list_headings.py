"""Telling the heading of a spelling list from its words."""

import re
from collections.abc import Sequence

_LABELS = "week|wk|list|term|unit|year|yr|grade|lesson|set|class|group|stage|phase|level|block|step|test"
_SEASONS = "autumn|fall|winter|spring|summer"
_MONTHS = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    "|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_DAYS = "(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_FILLERS = "spellings?|words?|homework|half|for|on|of|the|date|due|beginning|commencing|w/[bc]|st|nd|rd|th"
_NAMED = f"{_LABELS}|{_SEASONS}|{_MONTHS}"
_NUMBERED = re.compile(
    rf"\b(?:(?:{_NAMED})\s*\d+|(?:y|ks)\d+|\d+(?:st|nd|rd|th)\s+(?:of\s+)?(?:{_NAMED})"
    rf"|(?:{_LABELS})\s+(?:one|two|three|four|five|six)|\d+[./]\d+[./]\d+)[a-z]?\b",
    re.I,
)
_PART = re.compile(rf"\W*(?:({_NUMBERED.pattern})|(?:{_NAMED}|{_DAYS}|{_FILLERS})\b|\d+)", re.I)
_TITLE = re.compile(
    rf"\b(?:{_LABELS})\s+\d+\w?\s*([^\w\s.)]|$|spelling words|spellings?|words?)"
    r"|\bspelling (words|list|test|homework)\b|\w\s+spellings\b|\bweek['’]?s words\b",
    re.I,
)
_FORM_FIELD = re.compile(r"\s*(?:name|date|class|score|teacher):?\s*[_.…]{2}.*", re.I)
_SEASONAL_TERM = re.compile(rf"\W*(?:{_SEASONS})\s+term\W*", re.I)
_SINGLE = re.compile(r"[\W\d]*+(?:[a-z][.)]\s+)?[^\W\d][\w'’-]*+\W*+", re.I)
_PROSE = re.compile(r"\s*+[^\W\d](?![.)])[^\s,;|=:]*+(?: (?![-–—=] )[^\s,;|=:(]++){2,}+\s*+")
_CLASS = re.compile(
    r"(?:class|year|yr|grade|form|room|group)\b.*\d.*|.*\b(?:class|register|list)\W*|\d\w{0,2}", re.I
)
_LIST_NUMBER = re.compile(r"\W*\d+(?:[.)]\s*|\s+)[^\W\d]")


def words_after_heading(line: str, *, is_over_words: bool) -> str | None:
    """What follows a heading on its line, or None if the line has no heading.

    Over other lines of words, the rest of "Year 3 homophones" belongs to the heading too.
    """
    if _FORM_FIELD.fullmatch(line) or _SEASONAL_TERM.fullmatch(line):
        return ""
    titled = max((title.end() for title in _TITLE.finditer(line)), default=0)
    if not (end := max(titled, _opening(line))):
        return None
    rest = line[end:].lstrip(" \t-–—:,.")
    has_list = len(re.findall(r"[,;]|\d[.)]", rest)) > 1
    return rest if has_list or not (is_over_words or _is_all_heading(rest)) else ""


def sentences_around(lines: Sequence[str]) -> set[int]:
    """Which lines above or below a list of single words are prose, as "Test on Friday!" is."""
    singles = [index for index, line in enumerate(lines) if _SINGLE.fullmatch(line)]
    if len(singles) < max(3, len(lines) / 2):
        return set()
    outside = (*range(singles[0]), *range(singles[-1] + 1, len(lines)))
    return {index for index in outside if _PROSE.fullmatch(lines[index])}


def is_name_of_a_class(line: str) -> bool:
    return bool(_CLASS.fullmatch(line.strip(" \t,;")))


def _opening(line: str) -> int:
    """The end of the last "Year 3" or "2nd March" that has only such words before it."""
    end = at = 0
    while not _LIST_NUMBER.match(line) and (part := _PART.match(line, at)):
        at = part.end()
        end = at if part[1] else end
    return end


def _is_all_heading(text: str) -> bool:
    return not _PART.sub("", text).strip(" \t-–—:,.!")
