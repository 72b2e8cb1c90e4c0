"""Which columns of a table hold the words, and which holds their clues."""

import re
from collections.abc import Sequence
from statistics import mean

from lettergames.storage.lists.columns import cells_by_column, cells_in, have_like_headings
from lettergames.storage.lists.english import is_mostly_english
from lettergames.storage.lists.reading import ListKind, Reading
from lettergames.storage.lists.table import ListRow
from lettergames.storage.lists.word_cells import are_headwords, count_words, looks_like_heading

# Only settles a tie between columns that look alike, and tells a heading from the words under it.
WORD_HEADING = re.compile(
    r"(?:\w++ ){0,2}(?:\w{1,20}_|head)?(?:words?|spellings?|terms?|vocab\w*|lemma|entry)(?:[ _]?list)?:?",
    re.I,
)


def is_headings_of_words(row: ListRow, below: Sequence[ListRow]) -> bool:
    cells = row.filled
    # Such as "Week 1, Week 2".
    if all(looks_like_heading(cell) or re.fullmatch(r"[^\W\d]{3,}+\d+", cell) for cell in cells):
        return any(len(other.filled) > 1 for other in below)
    if any(len(cell.split()) > 3 or re.fullmatch(r"[\d.,%]+|(?:an?|the|to) .*", cell) for cell in cells):
        return False
    if any(map(WORD_HEADING.fullmatch, cells)):
        return True
    # A capitalised row above lower-case words is a row of headings.
    firsts = [other.filled[0] for other in below]
    return (
        len(below) > 1
        and all(cell[:2].isalpha() and cell[0].isupper() for cell in cells)
        and all(map(str.islower, firsts))
    )


def choose_word_columns(reading: Reading, rows: Sequence[ListRow]) -> None:
    """Sets the columns of the reading, and those that would have done as well."""
    rows, cells = cells_by_column(reading, rows)
    if len(cells) < 2:
        reading.columns = tuple(cells)
        return
    counts = {column: [count_words(cell) for cell in found] for column, found in cells.items()}
    shares = {
        column: len({cell for cell, count in zip(found, counts[column], strict=True) if count}) / len(found)
        for column, found in cells.items()
    }
    best = max(share * min(1, 2 * len(cells[column]) / len(rows)) for column, share in shares.items())
    wordy = [column for column, share in shares.items() if share and share >= 0.7 * best]
    first = min(cells)
    has_labels = all(cell.istitle() for cell in cells[first])
    lists = [column for column in wordy if mean(counts[column]) > (1.5 if has_labels else 2)]
    titled = [column for column in cells if WORD_HEADING.fullmatch(reading.heading_of(column))]
    titled.sort(key=lambda column: reading.heading_of(column).lower() == "term")  # it may be the school term
    if titled := [column for column in titled if column in wordy] or [c for c in titled if shares[c]]:
        chosen = [column for column in titled if have_like_headings(reading, [column, titled[0]])]
    elif lists and reading.table.has_dashes:  # "Animals: cat, dog, cow"
        chosen = [first] if are_headwords(cells[first]) else lists
    elif not wordy:
        chosen = [min(cells, key=lambda column: not _is_text(cells[column]) or _is_label(cells[column][0]))]
    elif _is_all_one_list(reading, rows, {column: cells[column] for column in wordy}):
        is_whole = len(rows) == 1 or reading.table.has_typed_commas
        chosen = (
            list(range(max(len(row.cells) for row in rows)))
            if is_whole and len(cells) > 2 and not reading.headings and len(wordy) * 2 > len(cells)
            else wordy
        )
    else:
        chosen = [_plainest(wordy, cells)]
    reading.columns = tuple(chosen)
    reading.other_choices = tuple(column for column in wordy if column not in chosen and not titled)


def choose_clue_column(reading: Reading, rows: Sequence[ListRow]) -> None:
    """The first column of different texts beside a single column of words."""
    if len(reading.columns) != 1 or reading.kind is not ListKind.SPELLING:
        return
    words = cells_in(rows, reading.columns[0])
    if not words or mean(map(count_words, words)) > 2:
        return
    for column in sorted(reading.filled_columns, key=lambda column: column < reading.columns[0]):
        cells = cells_in(rows, column)
        is_varied = len(set(cells) - set(words)) > 0.7 * len(cells) and len(cells) * 2 >= len(words)
        if column not in reading.columns and is_varied and _is_text(cells) and not _is_label(cells[0]):
            reading.clue_column = column
            return


def _is_text(cells: Sequence[str]) -> bool:
    return sum(bool(re.search(r"[^\W\d_]{3}", cell)) for cell in cells) * 2 > len(cells)


def _is_label(cell: str) -> bool:
    return bool(WORD_HEADING.fullmatch(cell)) or (looks_like_heading(cell) and cell.count(" ") < 3)


def _is_all_one_list(reading: Reading, rows: Sequence[ListRow], wordy: dict[int, list[str]]) -> bool:
    """Whether columns of words are one list laid out in columns, and not words beside their meanings."""
    others = list(wordy)[1:]
    if not others:
        return False
    if reading.headings:
        return have_like_headings(reading, list(wordy)) or (len(others) > 1 and _are_alike(wordy))
    if len({len(row.filled) for row in rows}) > 1 and len(others) > 1:
        return True
    if len(rows) == 1:
        return not reading.table.has_dashes or len(others) > 1 or _are_alike(wordy)
    if reading.table.has_typed_commas or len(others) > 1:
        return len(others) > 1 or len(set(map(is_mostly_english, wordy.values()))) == 1
    # Two columns of English words: a teacher's "there - their", but a dictionary's "big - large".
    return reading.kind is ListKind.SPELLING and _are_alike(wordy)


def _are_alike(columns: dict[int, list[str]]) -> bool:
    """Whether all are in one language, and all are single words or all are phrases."""
    return len({(is_mostly_english(cells), _is_phrases(cells)) for cells in columns.values()}) == 1


def _is_phrases(cells: Sequence[str]) -> bool:
    return sum(" " in re.sub(r"^\S*\d\S* |^\W+| ?\(.*", "", cell) for cell in cells) * 2 > len(cells)


def _plainest(wordy: Sequence[int], cells: dict[int, list[str]]) -> int:
    """The first well-filled column, with single words before phrases in the same language."""
    full = [column for column in wordy if len(cells[column]) * 2 > max(len(cells[other]) for other in wordy)]
    language = is_mostly_english(cells[full[0]])
    same = [column for column in full if is_mostly_english(cells[column]) == language]
    return min(same, key=lambda column: _is_phrases(cells[column]))
