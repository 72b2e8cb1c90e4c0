"""Short lists as a teacher pastes them: this week's spellings, and the names of a class."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from lettergames.core.language import tr
from lettergames.core.spelling import fold, is_spelled
from lettergames.storage.files import MEGABYTE, blaming, read_text, tidy_text
from lettergames.storage.word_list import Reading
from lettergames.storage.word_table import split_cells

MOST_NAMES = 999
_BULLETS = "•◦▪▫■□☐☑✓✔●○‣⁃∙·➢➤→\uf0b7\uf0a7\uf0d8\uf0fc"  # noqa: RUF001
_NUMBERING = re.compile(rf"^\s*(?:[-*+>–—{_BULLETS}]+\s*|\(?\d+\s*[-.):]+\s*|#?\d+\s+)")
_LEADING = re.compile(rf"{_NUMBERING.pattern}|^\s*(?:\(?[a-z][.)]\s+|o\t)", re.I)
_BETWEEN = re.compile(rf"[,;\t|/{_BULLETS}]|\s\s+|(?<!\S)\(?\d+[.)]\s*|\s\d+\s")
_EXPLANATION = re.compile(r"\s[-–—=]\s.*|—.*|:.*")
_ASIDE = re.compile(r"\([^)\d][^)]+\)|\[[^]]*\]")
_LIST_HEADING = re.compile(
    r"\b(week|list|term|unit|year|grade|lesson|set|class|group)\s+\d+\w?\s*"
    r"([^\w\s.)]|$|spelling words|spellings?|words?)"
    r"|\bspelling (words|list|test|homework)\b|\w\s+spellings\b|\bweek['’]?s words\b",
    re.I,
)
_WORD_HEADING = re.compile(r"Word|WORD|(?i:words|spellings)")
_OTHER_HEADING = re.compile(
    r"|#|no\.?|number|definitions?|meanings?|sentences?|examples?|notes?|week|level", re.I
)
_NAME_HEADING = re.compile(
    r"((first|last|full|given|family|pupil|student)(['’]s)?[ _]?)?(sur|fore)?names?|pupils?|students?", re.I
)


def read_spelling(text: str) -> Reading:
    """One a line or with commas, numbered or bulleted, under a heading or not."""
    reading = Reading()
    lines = _word_column(_lines(text), reading)
    found: list[tuple[int, str]] = []
    for number, line in lines:
        label, colon, rest = line.partition(":")
        if colon and not label.strip().isdecimal() and _is_label(label, rest, len(lines)):
            line = rest
        elif (headings := list(_LIST_HEADING.finditer(line))) and line.count(",") > 2:
            line = line[headings[-1].end() :]
        elif headings:
            reading.skipped.append((number, line.strip(), tr("a heading")))
            continue
        found += [(number, entry) for entry in _entries(line)]
    # Where most entries hold several words, spaces divide the list. Elsewhere ICE CREAM is one entry.
    by_spaces = sum(" " in entry for _, entry in found) * 2 > len(found)
    for number, entry in found:
        parts = entry.split()
        for part in parts if by_spaces or len(parts) > 2 else [entry]:
            _take(reading, number, part)
    return reading


def read_spelling_file(path: Path) -> Reading:
    with blaming(path):
        reading = read_spelling(read_text(path, MEGABYTE))
        if not reading.words:
            raise ValueError("it holds no words")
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
                (number, text.strip(), tr("a heading")) for number, text in lines[: index + 1]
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
    line = _EXPLANATION.sub("", _ASIDE.sub(",", _LEADING.sub("", line)))
    cells = _BETWEEN.split(line)
    if len(cells) > 2:
        cells[-1:] = re.split(r"(?:^|\s)(?:and|&)\s", cells[-1])
    for cell in cells:
        entry = _LEADING.sub("", cell).strip(" .!?*_\"“”‘’'")
        if entry and not entry.isdecimal():
            yield entry


def _take(reading: Reading, number: int, entry: str) -> None:
    word = fold(entry.strip('.!?"“”'))
    if not is_spelled(word):
        reading.skipped.append((number, entry, tr("it has something other than the letters A to Z")))
    elif len(word) < 2:
        reading.skipped.append((number, entry, tr("a word needs at least 2 letters")))
    elif word in reading.words:
        reading.skipped.append((number, entry, tr("it is already in the list")))
    else:
        reading.words[word] = None
        if word != entry.upper():
            reading.guesses.append((number, entry, tr("written as {word}", word=word)))


def parse_names(text: str) -> list[str]:
    """One a line, or all on one line with commas. The cells of a spreadsheet's row make one name."""
    rows = [_cells(line) for _, line in _lines(text)]
    for index, row in enumerate(rows[:3]):
        if columns := [column for column, cell in enumerate(row) if _NAME_HEADING.fullmatch(cell)]:
            rows = [[cells[c] for c in columns if c < len(cells)] for cells in rows[index + 1 :]]
            rows = [row for row in rows if "".join(row).lower() != "total"]
            break
    else:
        rows = [[cell] for cell in rows[0]] if len(rows) == 1 else rows
    parts = ([cell for cell in row if any(map(str.isalpha, cell)) and "@" not in cell] for row in rows)
    names = [" ".join(_NUMBERING.sub("", " ".join(cells)).split()) for cells in parts if cells]
    if len(names) > MOST_NAMES:
        raise ValueError(f"there are {len(names):,} names: print at most {MOST_NAMES} at a time")
    return names


def _cells(line: str) -> list[str]:
    return split_cells(line, next((mark for mark in "\t;|" if mark in line), ","))


def read_names(path: Path) -> list[str]:
    with blaming(path):
        if names := parse_names(read_text(path, MEGABYTE)):
            return names
        raise ValueError("it holds no names")
