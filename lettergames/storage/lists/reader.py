"""The one reader of spelling lists, word lists and pupils' names, pasted or from a file."""

from collections.abc import Sequence
from heapq import merge
from itertools import islice
from pathlib import Path

from lettergames.core.language import tr
from lettergames.core.progress import Progress, no_progress
from lettergames.storage.files import file_errors
from lettergames.storage.limits import TYPED_LIST_BYTES, WORD_LIST_BYTES, WORDS
from lettergames.storage.lists.columns import column_called, find_headings
from lettergames.storage.lists.name_columns import choose_name_columns, is_headings_of_names
from lettergames.storage.lists.names import name_entries
from lettergames.storage.lists.reading import HEADING, Entry, ListKind, Reading, remark, whole_row
from lettergames.storage.lists.table import ListRow, ListTable, table_of_file, table_of_text
from lettergames.storage.lists.word_columns import (
    choose_clue_column,
    choose_word_columns,
    is_headings_of_words,
)
from lettergames.storage.lists.words import word_entries

MOST_NAMES = 999
Columns = Sequence[str | int] | None  # headings, or numbers counted from 1; None leaves it to the reader


def read_list(
    source: str | Path,
    kind: ListKind,
    columns: Columns = None,
    *,
    clues: Columns = None,
    sheet: str = "",
    progress: Progress = no_progress,
) -> Reading:
    """Reads pasted text, or a file. What is wrong raises ValueError for text, and FileProblem for a file."""
    limit = WORD_LIST_BYTES if kind is ListKind.WORDS else TYPED_LIST_BYTES
    if isinstance(source, str):
        limit.check(len(source))
        return _read(table_of_text(source), kind, columns, clues, progress)
    with file_errors(source):
        return _read(table_of_file(source, limit, sheet), kind, columns, clues, progress)


def read_list_file(path: Path, kind: ListKind, columns: Columns = None) -> Reading:
    """For where there is no preview: a file that gives no entry is refused, with its columns named."""
    reading = read_list(path, kind, columns)
    if all(entry.left_out for entry in reading.entries):
        with file_errors(path):
            why = tr("it holds no names") if kind is ListKind.NAMES else tr("it holds no words")
            if not reading.columns and reading.table.rows[-1:] not in ([], [reading.headings]):
                why = tr("no column stands out: pick from {columns} with --column")
                raise ValueError(why.format(columns=reading.named(reading.filled_columns)))
            faults = (remark(entry) for entry in reading.entries if entry.left_out != HEADING)
            raise ValueError(". ".join([why, *islice(faults, 1)]).rstrip("."))
    return reading


def _read(table: ListTable, kind: ListKind, columns: Columns, clues: Columns, progress: Progress) -> Reading:
    is_names, rows = kind is ListKind.NAMES, table.rows
    if not is_names:
        WORDS.check(max((len(row.cells) for row in rows), default=0))
    reading = Reading(kind, table)
    if table.had_html:
        reading.notes.append(tr("Codes from a web page (HTML) were taken out."))
    left_out = [whole_row(row, tr("it is a comment")) for row in table.comments]
    left_out += [whole_row(row, HEADING) for row in table.labels]
    above: list[ListRow] = []
    at = find_headings(rows, is_headings_of_names if is_names else is_headings_of_words)
    if at is not None and (len(rows) > 1 or table.is_spreadsheet):
        reading.headings = rows[at]
        above, rows = rows[: at + 1], rows[at + 1 :]
    if columns is not None:
        reading.columns = tuple(dict.fromkeys(column_called(name, reading) for name in columns))
    elif rows:
        (choose_name_columns if is_names else choose_word_columns)(reading, rows)
    if clues is None:
        choose_clue_column(reading, rows)
    elif clues:
        reading.clue_column = column_called(clues[0], reading)
    for row in above:
        # The report quotes what is left out, and the other columns of a class list are private.
        name = " ".join(filter(None, map(row.cell, reading.columns)))
        left_out.append(Entry(row, name, HEADING) if is_names else whole_row(row, HEADING))
    if not reading.columns:
        entries = [Entry(row, "", tr("no column is chosen")) for row in rows]
    else:
        entries = list(name_entries(reading, rows)) if is_names else word_entries(reading, rows, progress)
    left_out.sort(key=_line)
    reading.entries = list(merge(left_out, entries, key=_line)) if left_out else entries
    if is_names and (count := len(reading.taken)) > MOST_NAMES:
        raise ValueError(tr("it has {count:,} names, and the limit is {most}", count=count, most=MOST_NAMES))
    return reading


def _line(entry: Entry) -> int:
    return entry.row.line
