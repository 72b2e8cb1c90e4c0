"""Finding the words in a word list that has columns."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

_HEADINGS = re.compile(
    r"(the |spelling |head ?)?(words?|terms?|spellings?|vocab(ulary)?|lemma|entry)( ?list)?", re.I
)
_WORD = re.compile(r"[^\W\d_]+([-'’ ][^\W\d_]+)?")
_NUMBER = re.compile(r"[-+]?\d[\d.,]*%?")
_OPENS = re.compile(r'[\t;,|] ?"(?:[^"]|"")*+$')
_CLOSES = re.compile(r'(?:[^"]|"")*+"(?:[\t;,|]|$)')
_MOST_LINES_IN_A_CELL = 30
_SAMPLE, _SAMPLE_WIDTH = 500, 1_000  # lines, and characters of each, that decide the layout
DELIMITERS = "\t;,|"


@dataclass(frozen=True)
class Layout:
    delimiter: str
    column: int | None  # None when every cell is a word
    headings: int  # how many lines stand above the words


def split_cells(line: str, delimiter: str) -> list[str]:
    cells = line.split(delimiter)
    if '"' in line and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def whole_rows(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Numbered lines, with those joined that a line break inside a quoted cell has parted."""
    rows: list[tuple[int, str]] = []
    opened = None
    for number, line in lines:
        rows.append((number, line))
        if '"' not in line or not line.count('"') % 2:
            continue
        if opened is not None and len(rows) - opened <= _MOST_LINES_IN_A_CELL and _CLOSES.match(line):
            rows[opened:] = [(rows[opened][0], " ".join(text for _, text in rows[opened:]))]
            opened = None
        else:
            opened = len(rows) - 1 if _OPENS.search(line) else None
    return rows


def find_layout(lines: Sequence[str], *, is_csv: bool) -> Layout | None:
    """How the lines are divided into columns, or None if they are not."""
    sample = list(map(_start_of, lines[:_SAMPLE]))
    # A comma inside a definition does not make columns: the text before it has to look like one cell.
    counts = {
        d: sum(d in line and _is_cell(split_cells(line, d)[0], is_csv) for line in sample) for d in DELIMITERS
    }
    delimiter = max(counts, key=counts.__getitem__)
    if counts[delimiter] * 2 < len(sample) and not is_csv:
        return None
    rows = [split_cells(line, delimiter) for line in sample]
    for index, row in enumerate(rows[:10]):
        for column, cell in enumerate(row):
            if _HEADINGS.fullmatch(cell) and _is_heading(rows, index, column, is_csv):
                return Layout(delimiter, column, index + 1)
    filled = [[cell for cell in row if cell] for row in rows]
    is_wide = any(len(line) > _SAMPLE_WIDTH for line in lines[:_SAMPLE])
    ragged = is_wide or len(rows) == 1 or len({len(row) for row in filled}) > 1
    if ragged and all(_WORD.fullmatch(cell) for row in filled for cell in row):
        return Layout(delimiter, None, 0)
    columns = [
        [row[column] if column < len(row) else "" for row in rows] for column in range(max(map(len, rows)))
    ]
    variety = [len(set(filter(_WORD.fullmatch, cells))) for cells in columns]
    column = next(index for index, distinct in enumerate(variety) if distinct >= 0.7 * max(variety))
    return Layout(delimiter, column, int(any(map(_is_titled_numbers, columns))))


def _start_of(line: str) -> str:
    """A long line up to the end of a cell."""
    if len(line) <= _SAMPLE_WIDTH:
        return line
    start = line[:_SAMPLE_WIDTH]
    return start[: max(map(start.rfind, DELIMITERS)) + 1] or start


def _is_cell(text: str, is_csv: bool) -> bool:
    return is_csv or not text or bool(_WORD.fullmatch(text) or _NUMBER.fullmatch(text) or " " not in text)


def _is_heading(rows: list[list[str]], index: int, column: int, is_csv: bool) -> bool:
    """WORD can be a heading, a title above the headings, or simply one of the words."""
    row, below = rows[index], rows[index + 1 :]
    if not below:
        return is_csv and index == 0
    if any(map(_NUMBER.fullmatch, row)) or any(len(cell.split()) > 3 for cell in row):
        return False
    width = sum(map(bool, row))
    if index == 0 and width == 1:
        return is_csv and sum(map(bool, below[0])) == 1
    return (index == 0 or all(sum(map(bool, above)) < width for above in rows[:index])) and column < len(
        below[0]
    )


def _is_titled_numbers(cells: list[str]) -> bool:
    return len(cells) > 1 and bool(_WORD.fullmatch(cells[0])) and all(map(_NUMBER.fullmatch, cells[1:]))
