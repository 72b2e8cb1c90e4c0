"""The words in one cell, by the conventions of published lists."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from lettergames.storage.lists.english import is_everyday
from lettergames.storage.lists.table import BULLETS, DASH, MARKER, split_at_and

_LETTERS = r"[^\W\d_]"
_LABEL = r"(?:week|wk|list|term|unit|year|grade|lesson|set|class|group|stage|phase|level|words|spellings?)"
_HAS_LABEL = re.compile(rf"\b{_LABEL}\b", re.I)
_HAS_NUMBER = re.compile(r"(?:^|\s)\d+(?:st|nd|rd|th)\s|\s\(?\d|^[A-Z]+\d+\s")
_EXPLANATION = re.compile(rf"{DASH}| #|(?<={_LETTERS})[:=]| (?:n|v|adj|adv|prep|conj|pron|det)\.,?")
_LETTERED = re.compile(r"^(?:[A-Z]|[ivx]{2,4})\. ")
_ASIDE = re.compile(r"( ?)\(([^()]{1,200})\)|\[[^][]{0,200}\]|(?<!\S)/[^/\s]{1,40}/(?!\S)")
_BETWEEN = re.compile(rf"[,;\t\n|{BULLETS}]|/(?![-–])|  |(?<!\S)\(?\d++[.)]| \d++(?!\S)| [*>] ")
_SYLLABLE_DOT = re.compile(rf"(?<={_LETTERS})·(?={_LETTERS})")
_ARTICLE = re.compile(r"(?:an?|the|to) ", re.I)
_SMALL_WORD = re.compile(r" (?:an?|the|to|of|and|or|in|on|for|that|with|is|you) ")
_COMMON_ENDING = re.compile(r"e?s|(?:al)?ly|ed|ing|ion|ment|ness")
_PHRASE = re.compile(rf"{_LETTERS}++(?:[-'’ ]{_LETTERS}++)*+['’]?")
_DECORATION = ' .!?*_`"“”†+$#^~-–'
_LONGEST_PHRASE = 4  # words


class Spaces(Enum):
    """What the spaces in a column mean."""

    JOIN = auto()  # "ice cream"
    DIVIDE = auto()  # "apple banana cherry"
    EXPLAIN = auto()  # "swan a white bird"


def meaning_of_spaces(cells: Sequence[str], *, is_divided: bool) -> Spaces:
    """Spaces join a phrase, unless most cells are runs of three words or more.

    Where numbers or commas divide the list already, three words are a phrase too.
    """
    items = [item for cell in cells for item in _items(_ASIDE.sub("", split_explanation(cell[:2000])[0]))]
    runs = [item for item in items if item.count(" ") > 1]
    lengths = [run.count(" ") + 1 for run in runs]
    if len(runs) * 2 <= len(items) or (is_divided and max(lengths) <= 3):
        return Spaces.JOIN
    if len(runs) == 1:
        return Spaces.JOIN if lengths[0] <= _LONGEST_PHRASE and _SMALL_WORD.search(runs[0]) else Spaces.DIVIDE
    if sum(_starts_with_headword(run) for run in runs) * 2 > len(runs):
        return Spaces.EXPLAIN
    is_grid = len(set(lengths[:-1])) == 1 and lengths[0] > _LONGEST_PHRASE
    if is_grid or sum(bool(_SMALL_WORD.search(f" {run} ")) for run in runs) * 3 < len(runs):
        return Spaces.DIVIDE
    return Spaces.EXPLAIN if max(lengths) > _LONGEST_PHRASE else Spaces.JOIN


def _starts_with_headword(text: str) -> bool:
    first, _, rest = text.partition(" ")
    is_set_apart = (first.isupper() and not rest.isupper()) or (first.islower() and rest[0].isupper())
    return bool(_ARTICLE.match(rest)) or (is_set_apart and len(first) > 1)


def split_explanation(cell: str) -> tuple[str, str]:
    """A cell without its number or bullet, and whatever follows a dash or a colon."""
    text = _LETTERED.sub("", MARKER.sub("", cell))
    if text.isalpha():
        return text, ""
    mark = _EXPLANATION.search(_ASIDE.sub(lambda aside: "x" * len(aside[0]), text))
    return (text[: mark.start()].strip(), text[mark.end() :].strip()) if mark else (text, "")


def looks_like_heading(text: str) -> bool:
    """Such as "Lesson 7", "Autumn Term" or "Name: ____", but not "half term" or "1. spring 2. summer"."""
    if " " not in text or re.search(r" \d+[.)] ?\w", text):
        return False
    has_label = bool(_HAS_LABEL.search(text))
    has_number = bool(_HAS_NUMBER.search(text))
    return (has_label and has_number) or (not text[0].islower() and (has_label or has_number))


def are_headwords(labels: Sequence[str]) -> bool:
    """As "big" is in "big: large, huge". A label has a capital or is a plural: "animals: cat, dog"."""
    return all(label.isalpha() and label.islower() and not re.search("[^su]s$", label) for label in labels)


def count_words(cell: str) -> int:
    """How many words and short phrases it lists: none, if it has a sentence or a number."""
    text = _ASIDE.sub("", split_explanation(cell[:2000])[0])
    items = [] if looks_like_heading(text) else _items(text)
    return len(items) * (all(map(_is_short, items)) and len("".join(items)) > 1)


def _is_short(item: str) -> bool:
    return bool(_PHRASE.fullmatch(item)) and item.count(" ") < 3 and not _ARTICLE.match(item)


def words_in(cell: str, spaces: Spaces) -> Iterator[tuple[str, str]]:
    """Each word or phrase as it is listed, with its clue."""
    text, clue = split_explanation(_SYLLABLE_DOT.sub("", cell))
    pieces = [text, *re.split(r" [-–] ", clue)]
    if len(pieces) > 2 and all(map(count_words, pieces)):  # "go - went - gone"
        text, clue = ",".join(pieces), ""
    if spaces is Spaces.EXPLAIN or re.match(r"[A-Z]{4,}+ [a-z]", text):  # "SWAN bird", but not "DVD player"
        text, _, rest = text.partition(" ")
        clue = f"{rest} {clue}".strip()
    # Commas and spaces inside brackets divide nothing.
    items = _items(_ASIDE.sub(_hidden, text))
    if len(items) > 1 and spaces is Spaces.JOIN and re.match(r"[^\t|;,]*[\t|;,] ?", text):
        is_sentence = items[1].count(" ") >= _LONGEST_PHRASE or _ARTICLE.match(items[1])
        if is_sentence and len(items) < 4:
            items, clue = items[:1], ", ".join(items[1:])
    for item in items:
        for part in item.split() if spaces is Spaces.DIVIDE else [item]:
            forms, aside = ([part], "") if part.isalpha() else _forms(part.translate(_SHOWN))
            yield from ((form, clue or aside) for form in forms)


_HIDDEN = str.maketrans(" ,;/", "\x01\x02\x03\x04")
_SHOWN = {hidden: shown for shown, hidden in _HIDDEN.items()}


def _hidden(aside: re.Match[str]) -> str:
    if not aside[2] or aside[2].isdecimal():  # a pronunciation, or the "(3)" of a numbered list
        return ","
    return aside[0].translate(_HIDDEN)


def _items(text: str) -> list[str]:
    parts = split_at_and(_BETWEEN.split(text))
    return [item for part in parts if (item := _bare(part)) and not re.fullmatch(r"[\d\W]+", item)]


def _bare(text: str) -> str:
    text = " ".join(MARKER.sub("", text.strip()).strip(_DECORATION).split())
    # The last mark of "girls'" is no quotation mark.
    return text if text[:1].isalpha() and text.lower().endswith(("s'", "s’")) else text.strip(" .!?‘’'")


def _forms(item: str) -> tuple[list[str], str]:
    """The forms that "quiet(ly)" or "equip (-ped, -ment)" stands for, and any remark in brackets."""
    if "/" in item and "(" not in item:  # "actor/-ress"
        item = item.replace("/", " (", 1) + ")"
    aside = _ASIDE.search(item)
    if not aside or not aside[2]:
        return [item], ""
    before, inside, after = item[: aside.start()], aside[2].strip(), _ASIDE.sub("", item[aside.end() :])
    if after[:1].isalpha() and not aside[1] and inside.strip("-").isalpha():  # "colo(u)r", "(un)happy"
        return [before + after, before + inside.strip("-") + after], ""
    word = _bare(before + after)
    forms = [
        _with_ending(word, ending.strip(), is_spaced=bool(aside[1])) for ending in re.split("[,;/]", inside)
    ]
    return ([word, *forms], "") if word and all(forms) else ([word or inside], inside if word else "")


def _with_ending(word: str, ending: str, *, is_spaced: bool) -> str:
    """The word with the ending, as English joins them, or nothing if this is no ending."""
    letters = ending.lstrip("-–—‑+ ")  # noqa: RUF001
    if not letters.isalpha():
        return ""
    is_marked = letters != ending
    if is_spaced and not is_marked and not _COMMON_ENDING.fullmatch(letters):
        return ""
    stems = word, word[:-1], word[:-1] + "i", word + word[-1:], word[:-2]
    known = next((stem + letters for stem in stems if is_everyday(stem + letters)), "")
    return known or (
        word + letters if is_marked or len(letters) < 4 or _COMMON_ENDING.fullmatch(letters) else ""
    )
