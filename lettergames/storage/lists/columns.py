"""What tables of words and tables of names share: the row of headings, and columns of cells."""

import re
from collections.abc import Callable, Sequence
from statistics import median_low

from lettergames.core.language import tr
from lettergames.storage.lists.reading import Reading
from lettergames.storage.lists.table import MARKER, SAMPLE, ListRow

TOTAL = re.compile(r"\W*(?:grand )?(?:totals?|sum|average)\b[\W\d]*", re.I)
Cells = dict[int, list[str]]  # by column
_DEEPEST_HEADINGS = 12
_NO_VALUE = ("n/a", "na", "nan", "none", "null", "-", "?", "unknown", "tbc", "absent")
_DATA = re.compile(r"[\d@]")  # numbers, dates, codes and addresses


def find_headings(
    rows: Sequence[ListRow], is_headings: Callable[[ListRow, Sequence[ListRow]], bool]
) -> int | None:
    """Which row names the columns. `is_headings` is given a row and those below it.

    Titles may come before it: rows that are narrower, or that a blank line sets apart.
    """
    found, widest = None, 0
    usual = median_low(len(row.filled) for row in rows[:SAMPLE]) if rows else 0
    for index, row in enumerate(rows[:_DEEPEST_HEADINGS]):
        width, below = len(row.filled), rows[index + 1 : SAMPLE]
        is_wide = width > 1 and width >= usual - 1 and width * 2 > usual
        if is_wide and all(len(cell.split()) < 8 for cell in row.filled[:2]):
            follows_gap = found is None and row.line > rows[index - 1].line + 1
            is_first = follows_gap or (width > widest and (found is None or widest < usual))
            is_next = found == index - 1  # under a row of group headings, which needs both signs
            signs = (_is_over_data(row, below), is_headings(row, below)) if is_first or is_next else ()
            if sum(signs) >= (1 if is_first else 2):
                found = index
        widest = max(widest, width)
    return found


def cells_in(rows: Sequence[ListRow], column: int) -> list[str]:
    return [cell for row in rows[:SAMPLE] if (cell := row.cell(column))]


def cells_by_column(reading: Reading, rows: Sequence[ListRow]) -> tuple[Sequence[ListRow], Cells]:
    """The rows that decide the layout, which titles do not, and the cells of each of their columns."""
    rows = [row for row in rows[:SAMPLE] if len(row.filled) > 1] or rows[:SAMPLE]
    return rows, {column: found for column in reading.filled_columns if (found := cells_in(rows, column))}


def have_like_headings(reading: Reading, columns: Sequence[int], *, by_last_word: bool = True) -> bool:
    """Such as "Week 1" and "Week 2", "Boys" and "Girls", or "Red words" and "Blue words"."""
    headings = [reading.heading_of(column).lower() for column in columns]
    shapes = {re.sub(r"\d+|\b[a-z]$|^(?:boy|girl)s$", "", heading) for heading in headings}
    endings = {heading.partition(" ")[2] or heading for heading in headings}
    return len(shapes) == 1 or (by_last_word and len(endings) == 1)


def _is_over_data(row: ListRow, below: Sequence[ListRow]) -> bool:
    """Whether a cell of plain words stands over a column of numbers or codes, and the row has no number."""
    if all(len(other.filled) < 2 for other in below):  # such as a date under "swan, lamp, friend"
        return False
    return not any(re.fullmatch(r"[\d\s.,/%-]+", cell) for cell in row.filled) and any(
        not _DATA.search(cell)
        and cell.lower() not in _NO_VALUE
        and len(cells := cells_in(below, column)) * 2 > len(below)
        and all(_DATA.search(MARKER.sub("", other) or other) for other in cells)
        for column, cell in enumerate(row.cells[:SAMPLE])
        if cell
    )


def column_called(name: str | int, reading: Reading) -> int:
    """The column that has this heading, or this number counted from 1."""
    wanted, columns = " ".join(str(name).casefold().split()), reading.filled_columns
    if wanted.isdecimal() and len(wanted) < 9 and int(wanted) - 1 in columns:
        return int(wanted) - 1
    for column in columns:
        if reading.heading_of(column).casefold() == wanted:
            return column
    raise ValueError(
        tr("there is no column “{name}”: it has {columns}", name=name, columns=reading.named(columns))
    )
