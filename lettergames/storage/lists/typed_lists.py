"""Short lists as a teacher pastes them: this week's spellings, and the names of a class."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from lettergames.core.language import tr
from lettergames.core.snake.objectives import in_capitals
from lettergames.core.spelling import fold, is_spelled
from lettergames.storage.files import blaming, read_text, tidy_text
from lettergames.storage.limits import TYPED_LIST_BYTES
from lettergames.storage.lists.list_headings import is_name_of_a_class, sentences_around, words_after_heading
from lettergames.storage.lists.word_list import Reading
from lettergames.storage.lists.word_table import split_cells

MOST_NAMES = 999
_BULLETS = "•◦▪▫■□☐☑✓✔●○‣⁃∙·➢➤→\uf0b7\uf0a7\uf0d8\uf0fc"  # noqa: RUF001
_NUMBERING = re.compile(rf"^\s*(?:[-*+>–—{_BULLETS}]+\s*|\(?\d+\s*[-.):]+\s*|#?\d+\s+)")
_LEADING = re.compile(rf"{_NUMBERING.pattern}|^\s*(?:\(?[a-z][.)]\s+|o\t)", re.I)
_BETWEEN = re.compile(rf"[,;\t|/{_BULLETS}]|\s\s+|(?<!\S)\(?\d+[.)]\s*|\s\d+\s|\s[*+>]\s")
_DASH = re.compile(r"\s[-–—]+\s")
_EXPLANATION = re.compile(r"\s[-–—=]\s.*|—.*|:.*")
_ASIDE = re.compile(r"\([^)\d][^()]+\)|\[[^][]*\]")
_WORD_HEADING = re.compile(r"Word|WORD|(?i:words|spellings)")
_OTHER_HEADING = re.compile(
    r"|#|no\.?|number|definitions?|meanings?|sentences?|examples?|notes?|week|level", re.I
)
_SURNAME_FIRST = re.compile(r"[^,;|\t]+, [^,;|\t]+")
_NAME_HEADING = re.compile(
    r"((first|last|full|given|family|pupil|student)(['’]s)?[ _]?)?(sur|fore)?names?|pupils?|students?", re.I
)


@dataclass
class SpellingList(Reading):
    spellings: list[str] = field(default_factory=list)  # of the words: DON'T, where `words` has DONT
    heading: str = ""  # the first line above the words


def read_spelling(text: str) -> SpellingList:
    """One a line or with commas, numbered or bulleted, under a heading or not."""
    reading = SpellingList()
    lines = _word_column(_lines(text), reading)
    is_over_words = any(words_after_heading(line, is_over_words=True) is None for _, line in lines)
    found: list[tuple[int, str]] = []
    prose = sentences_around([line for _, line in lines])
    for index, (number, line) in enumerate(lines):
        label, colon, rest = line.partition(":")
        if (words := words_after_heading(line, is_over_words=is_over_words)) == "" or index in prose:
            reading.skipped.append((number, line.strip(), tr("it is a heading")))
            if not (found or reading.heading or "__" in line):
                reading.heading = " ".join(line.split()).strip(":")
            continue
        if colon and not label.strip().isdecimal() and _is_label(label, rest, len(lines)):
            line = rest
        elif words:
            line = words
        found += [(number, entry) for entry in _entries(line)]
    # Where most entries hold several words, spaces divide the list. Elsewhere ICE CREAM is one entry.
    by_spaces = sum(" " in entry for _, entry in found) * 2 > len(found)
    for number, entry in found:
        parts = entry.split()
        for part in parts if by_spaces or len(parts) > 2 else [entry]:
            _take(reading, number, part)
    return reading


def read_spelling_file(path: Path) -> SpellingList:
    with blaming(path):
        reading = read_spelling(read_text(path, TYPED_LIST_BYTES))
        if not reading.words:
            raise ValueError(tr("it holds no words"))
        return reading


def _word_column(lines: list[tuple[int, str]], reading: Reading) -> list[tuple[int, str]]:
    """Of a table with headings, only the column of words."""
    for index, (_, line) in enumerate(lines[:-1][:3]):
        cells = _cells(line)
        others = [cell for cell in cells if not _WORD_HEADING.fullmatch(cell)]
        is_heading = any(map(_OTHER_HEADING.fullmatch, others)) if others else index == 0
        if len(others) == len(cells) - 1 and is_heading:
            column = next(column for column, cell in enumerate(cells) if cell not in others)
            reading.skipped += [
                (number, text.strip(), tr("it is a heading")) for number, text in lines[: index + 1]
            ]
            rest = lines[index + 1 :]
            return (
                [(number, "".join(_cells(text)[column : column + 1])) for number, text in rest]
                if others
                else rest
            )
    return lines


def _is_label(label: str, rest: str, lines: int) -> bool:
    """Whether the words follow the colon, as in "Week 3: cat, dog", and not "cat: a pet"."""
    return not rest.strip() or lines == 1 or " " in _LEADING.sub("", label).strip() or rest.count(",") > 1


def _lines(text: str) -> list[tuple[int, str]]:
    text = unicodedata.normalize("NFC", tidy_text(text)).replace("\u00a0", " ").replace("\u200b", "")
    numbered = enumerate(text.splitlines(), 1)
    return [(n, line) for n, line in numbered if line.strip(' \t,;"') and not line.lower().startswith("sep=")]


def _entries(line: str) -> Iterator[str]:
    line = _ASIDE.sub(",", _LEADING.sub("", line))
    pieces = _DASH.split(line)
    # "there - their" is two words, but "swan - a bird" is one and its meaning.
    if all(len(piece.split()) <= (1 if len(pieces) == 2 else 2) for piece in pieces):
        line = ";".join(pieces)
    cells = _BETWEEN.split(_EXPLANATION.sub("", line))
    if len(cells) > 2:
        cells[-1:] = re.split(r"(?:^|\s)(?:and|&)\s", cells[-1])
    for cell in cells:
        entry = _LEADING.sub("", cell).strip(' .!?*_"“”')
        # Not a quotation mark, if it ends "girls'".
        if not re.fullmatch(r"\w.*s['’]", entry, re.I):
            entry = entry.strip(" .!?‘’'")
        if entry and not entry.isdecimal():
            yield entry


def _take(reading: SpellingList, number: int, entry: str) -> None:
    spelling = in_capitals(entry.strip('.!?"“”-'))
    word = fold(spelling)
    if not is_spelled(word):
        reading.skipped.append((number, entry, tr("it has something other than the letters A to Z")))
    elif len(word) < 2:
        reading.skipped.append((number, entry, tr("a word needs at least 2 letters")))
    elif word in reading.words:
        reading.skipped.append((number, entry, tr("it is already in the list")))
    else:
        reading.words[word] = None
        reading.spellings.append(spelling)
        if word != spelling:
            reading.guesses.append((number, entry, tr("inked as {word}", word=word)))


def parse_names(text: str) -> list[str]:
    """One a line, or three or more with commas. The cells of a spreadsheet's row make one name."""
    lines = [line for _, line in _lines(text)]
    if len(lines) > 1 and is_name_of_a_class(lines[0]):
        del lines[0]
    rows = _name_columns(lines)
    if rows is None:
        is_one_list = len(lines) == 1 and not _SURNAME_FIRST.fullmatch(lines[0])
        is_wrapped_list = bool(lines) and lines[0].count(", ") > 2
        if is_one_list or is_wrapped_list:
            rows = [[cell] for line in lines for cell in _cells(line)]
        else:
            rows = [_name_cells(line) for line in lines]
    names = [" ".join(_NUMBERING.sub("", " ".join(filter(_is_name, row))).split()) for row in rows]
    names = [name for name in names if name]
    if len(names) > MOST_NAMES:
        raise ValueError(
            tr("there are {count:,} names: print at most {most} at a time", count=len(names), most=MOST_NAMES)
        )
    return names


def _name_columns(lines: list[str]) -> list[list[str]] | None:
    """Of a table with headings, only the columns of names."""
    for index, heading in enumerate(map(_cells, lines[:3])):
        if columns := [column for column, cell in enumerate(heading) if _NAME_HEADING.fullmatch(cell)]:
            body = lines[index + 1 :]
            if len(heading) == 1:
                rows = [_name_cells(line) for line in body]
            else:
                rows = [[cells[c] for c in columns if c < len(cells)] for cells in map(_cells, body)]
            return [row for row in rows if "".join(row).lower() != "total"]
    return None


def _name_cells(line: str) -> list[str]:
    """People put a space after a comma, and spreadsheets do not: "Smith, John" keeps its own."""
    cells = _cells(line)
    return [", ".join(filter(_is_name, cells))] if ", " in line and not re.search("[\t;|]", line) else cells


def _is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and "@" not in cell


def _cells(line: str) -> list[str]:
    return split_cells(line, next((mark for mark in "\t;|" if mark in line), ","))


def read_names(path: Path) -> list[str]:
    with blaming(path):
        if names := parse_names(read_text(path, TYPED_LIST_BYTES)):
            return names
        raise ValueError(tr("it holds no names"))
