"""Pupils' names. A school's export holds much that is private, so nothing but names is ever taken."""

import re
from collections.abc import Iterator, Sequence

from lettergames.core.language import tr
from lettergames.storage.lists.columns import TOTAL, cells_in, have_like_headings
from lettergames.storage.lists.english import is_everyday, is_ordinary
from lettergames.storage.lists.name_cells import are_single_words, could_be_name, name_in, names_in
from lettergames.storage.lists.name_columns import NAME_HEADING, SURNAME_FIRST
from lettergames.storage.lists.reading import HEADING, Entry, Reading
from lettergames.storage.lists.table import MARKER, SAMPLE, ListRow

_GROUP = re.compile(
    r"^(?:year|grade|form|room|boys|girls)\b|\b(?:class|group|list|roster|register|table|team|school|academy)\b",
    re.I,
)
_FEWEST_IN_A_RUN = 5  # words that are taken as a name each when they are all that the list has


def name_entries(reading: Reading, rows: Sequence[ListRow]) -> Iterator[Entry]:
    columns, sample = reading.columns, rows[:SAMPLE]
    is_joined, first_cells = _are_parts(reading, rows), cells_in(rows, columns[0])
    are_codes = sum(any(map(str.isdigit, name_in(cell))) for cell in first_cells) * 2 > len(first_cells)
    are_whole = is_joined or not are_single_words(first_cells)
    usual = [column for column in reading.filled_columns if len(cells_in(sample, column)) > 0.6 * len(sample)]
    is_top = True
    for row in rows:
        cells = [cell for column in columns if (cell := row.cell(column))]
        if not (cells or reading.headings or is_top) and len(row.filled) == 1 and len(usual) < 3:
            cells = row.filled
        names = _names_of(reading, cells, is_joined)
        if not any(names):
            yield Entry(row, "", tr("it has no name"))
            continue
        is_apart = is_top or not all(row.cell(column) for column in usual)
        if not are_codes and _is_label(cells[0], names[0], is_apart, are_whole):
            yield Entry(row, names[0], HEADING)
            continue
        is_top = False
        is_cut = _letters(" ".join(names)) < _letters(MARKER.sub("", " ".join(cells)))
        note = tr("taken without the rest of its cell") if is_cut else ""
        forename = name_in(cells[0]) if is_joined else ""
        for name in names:
            if not could_be_name(name) and not (are_codes and len(name) < 40):
                yield Entry(row, name, tr("it does not look like a name"))
            else:
                yield Entry(row, name, note=note, forename=forename)


def _are_parts(reading: Reading, rows: Sequence[ListRow]) -> bool:
    """Whether the chosen columns make one name, and not a name each."""
    columns = reading.columns
    if reading.headings:
        return 1 < len(columns) < 4 and not have_like_headings(reading, columns, by_last_word=False)
    return len(columns) == 2 and any(are_single_words(cells_in(rows, column)) for column in columns)


def _names_of(reading: Reading, cells: list[str], is_joined: bool) -> list[str]:
    if is_joined and len(cells) > 1:
        return [" ".join(filter(None, map(name_in, cells)))]
    if len(reading.table.rows) == len(cells) == 1 and re.fullmatch(r"[\w'’ -]++", cells[0]):
        words = cells[0].split()
        if len(words) >= _FEWEST_IN_A_RUN and all(word[0].isupper() for word in words):
            return words
    names = [name for cell in cells for name in names_in(cell)]
    if SURNAME_FIRST.search(reading.heading_of(reading.columns[0])) and "," not in "".join(cells):
        return [" ".join(name.rpartition(" ")[::-2]).strip() for name in names]
    return names


def _is_label(cell: str, name: str, is_apart: bool, are_whole: bool) -> bool:
    """A heading, a total, a group's name, or ordinary words in a row that has no pupil's details."""
    if NAME_HEADING.fullmatch(name) or TOTAL.fullmatch(name) or _GROUP.search(name) or cell.endswith(":"):
        return True
    words = name.split()
    if are_whole and len(words) == 1 and is_everyday(name) and re.search(r"\d", MARKER.sub("", cell)):
        return True  # "Page 1 of 2"
    if is_apart and words[0].istitle() and words[-1].islower():
        return is_ordinary(words[-1])  # "Max points"
    return is_apart and (are_whole or len(words) > 1) and all(map(is_ordinary, words))


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text.replace(" and ", " ")))
