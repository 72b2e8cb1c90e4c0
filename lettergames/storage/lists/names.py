"""Pupils' names. A school's export holds much that is private, so nothing but names is ever taken."""

import re
from collections.abc import Iterator, Sequence

from lettergames.core.language import tr
from lettergames.storage.lists.columns import TOTAL, cells_in
from lettergames.storage.lists.english import is_ordinary
from lettergames.storage.lists.reading import HEADING, Entry, Reading
from lettergames.storage.lists.table import BULLETS, DASH, MARKER, SAMPLE, Row, split_at_and

# Looks cannot tell a first name from a surname, or a child's from a parent's. Headings settle only that.
_NAME = re.compile(r"name|pupil|student|child|learner|\bnom|prénom", re.I)
_FIRST = re.compile(r"first|fore|given|christian|pr[eé]nom|vorname|nombre", re.I)
_LAST = re.compile(r"last|surname|family|^nom$|nachname|apellido", re.I)
_SURNAME_FIRST = re.compile(f"(?:{_LAST.pattern}).*(?:{_FIRST.pattern})", re.I)
_NOT_THE_PUPILS = re.compile(
    r"parent|guardian|carer|contact|teacher|tutor|middle|user|school|class|group", re.I
)
_HEADING_WORDS = (
    r"(?:first|last|full|given|family|sur|fore|legal|preferred|names?|of|pupil|student|child(?:ren)?)"
)
_ONLY_HEADING = re.compile(rf"(?:{_HEADING_WORDS}(?:['’]?s)?[\W_]*)+|learners?|boys|girls", re.I)
_GROUP = re.compile(r"^(?:year|grade|form|room|table)\b|\b(?:class|group|list|register|table|team)\b", re.I)
_ASIDE = re.compile(r"\([^()]{0,200}\)|\[[^][]{0,200}\]|<[^<>]{0,200}>|(?<![^\s,;])[^\s,;@]++@[^\s,;]++")
_AFTER_THE_NAME = re.compile(rf"(?:{DASH}|[\t\n|(]|  |(?<=\S) (?!\d$)\S*\d).*", re.S)
_NAME_WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[-'’.\u0300-\u036f\u0900-\u0dff])*")
_LONGEST_CELL = 2_000
_MOST_WORDS = 6


def is_headings_of_names(row: Row, below: Sequence[Row]) -> bool:
    if any(cell.isdecimal() or "@" in cell for cell in row.filled):
        return False
    if any(_ONLY_HEADING.fullmatch(cell) or _is_part(cell) for cell in row.filled):
        return not row.filled[0].endswith(":")
    # Ordinary words, or one word where there are always two, over a column of names.
    return len(below) > 1 and any(
        _is_names(cells)
        and (
            (all(map(is_ordinary, row.filled[:3])) and not any(map(is_ordinary, cells)))
            or (cell.isalpha() and all(" " in other for other in cells))
        )
        for column, cell in enumerate(row.cells[:SAMPLE])
        if cell and (cells := cells_in(below, column))
    )


def _is_part(heading: str) -> bool:
    return bool(re.fullmatch(f"{_FIRST.pattern}|{_LAST.pattern}", heading, re.I)) and heading != "Christian"


def choose_name_columns(reading: Reading, rows: Sequence[Row]) -> None:
    """Sets the columns of the reading, and those that would have done as well."""
    rows = [row for row in rows[:SAMPLE] if len(row.filled) > 1] or rows[:SAMPLE]
    cells = {column: found for column in reading.filled_columns if (found := cells_in(rows, column))}
    if len(cells) == 1 and not reading.headings:
        reading.columns = tuple(cells)
        return
    titled = [c for c in cells if _is_pupils(reading.heading_of(c)) and _share_of_names(cells[c]) > 0.5]
    alike = [column for column, found in cells.items() if _is_names(found)]
    full = [column for column in titled or alike if len(cells[column]) * 2 >= len(rows)]
    if len(rows) == 1 and len(cells) > 2 and reading.table.has_typed_commas:
        chosen = list(cells)
    elif not reading.headings and len(alike) > 1 and _is_all_one_list(reading, rows, alike, cells):
        chosen = [column for column in cells if _share_of_names(cells[column]) > 0.5]
        if len(rows) > 1:
            reading.notes.append(tr("Each cell was taken as a pupil of its own."))
    elif not full:
        chosen = []
    elif reading.headings:
        chosen = _by_headings(reading, full)
    elif full[0] + 1 in alike and _is_single(cells[full[0]] + cells[full[0] + 1]):
        chosen = [full[0], full[0] + 1][:: -1 if reading.table.has_typed_commas else 1]  # "Smith, John"
    else:
        chosen = full[:1]
    reading.columns = tuple(chosen)
    reading.other_choices = () if titled else tuple(column for column in alike if column not in chosen)


def _is_pupils(heading: str) -> bool:
    is_name = _NAME.search(heading) or _is_part(heading)
    return bool(is_name) and not _NOT_THE_PUPILS.search(heading)


def _by_headings(reading: Reading, columns: list[int]) -> list[int]:
    """A first name and a surname if there are both, and otherwise one column."""
    headings = {column: reading.heading_of(column) for column in columns}
    firsts = [column for column, text in headings.items() if _FIRST.search(text) and not _LAST.search(text)]
    lasts = [column for column, text in headings.items() if _LAST.search(text) and not _FIRST.search(text)]
    if lasts and not firsts:  # "Name" beside "Surname"
        firsts = [column for column in columns if headings[column].lower() == "name"]
    if firsts and lasts:
        return [firsts[0], lasts[0]]
    named = [column for column in columns if "name" in headings[column].lower() and column not in lasts]
    return (named or columns)[:1]


def _is_all_one_list(
    reading: Reading, rows: Sequence[Row], alike: list[int], cells: dict[int, list[str]]
) -> bool:
    """Whether each cell is a pupil, as in "Ann, Bo, Cy", and not a part of one or a fact about one."""
    is_pair = len(cells) == 2 and _is_single(cells[alike[0]]) | _is_single(cells[alike[1]])
    is_pair = is_pair and "," not in rows[0].filled[0]
    is_mostly_names = len(alike) > 0.7 * len(cells) or len(rows) == 1
    is_grid = len(alike) == len(cells) > 2 and len({_is_single(cells[column]) for column in alike}) == 1
    is_ragged = len(rows[-1].filled) < len(rows[0].filled)
    is_list = len(rows) == 1 or reading.table.has_typed_commas or (is_grid and is_ragged)
    return is_list and is_mostly_names and not is_pair


def _is_single(cells: Sequence[str]) -> bool:
    return sum(" " not in _cleaned(cell) for cell in cells) * 2 > len(cells)


def _share_of_names(cells: Sequence[str]) -> float:
    return sum(_is_name(name) and len(name) > 1 for name in map(_first_in, cells)) / len(cells)


def _is_names(cells: Sequence[str]) -> bool:
    """Names are letters, are nearly all different, and are seldom ordinary words."""
    names = {name for name in map(_first_in, cells) if _is_name(name) and len(name) > 1}
    return len(names) > 0.6 * len(cells) and sum(map(is_ordinary, names)) * 2 <= len(names) - (len(names) < 3)


def _is_name(text: str) -> bool:
    words = re.sub(r" \d$", "", text).split()  # two pupils may be "Ben 1" and "Ben 2"
    return 0 < len(words) <= _MOST_WORDS and all(map(_NAME_WORD.fullmatch, words))


def _first_in(cell: str) -> str:
    return next(iter(_names_in(cell)), "")


def _cleaned(text: str) -> str:
    """A name without its number, and without any address, date or remark that follows it."""
    text = _ASIDE.sub("", MARKER.sub("", text.strip())).replace("  ", " ", len(_ASIDE.findall(text)))
    words = _AFTER_THE_NAME.sub("", text).strip(f' ,;*_"“”{BULLETS}').split()
    # "Odo Marlop nut allergy", but not "Ann de Vries" or "ann lee"
    while len(words) > 2 and words[-1].islower() and not (words[0].islower() or words[1].islower()):
        words.pop()
    return " ".join(words)


def _names_in(cell: str) -> list[str]:
    cell = cell[:_LONGEST_CELL] if "," not in cell else cell
    first, *others = (_cleaned(part[:_LONGEST_CELL]) for part in re.split("[,;]", _ASIDE.sub("", cell)))
    if others and not re.search(rf"{DASH}|[\t\n]", cell.partition(",")[0]):
        others = [name for name in others if _is_name(name) and name[0].islower() == first[:1].islower()]
        if len(others) > 1 and sum(map(is_ordinary, others)) * 2 < len(others):
            return list(split_at_and([first, *others]))
        if len(others) == 1 and not is_ordinary(others[0]):
            return [f"{others[0]} {first}"]  # "Smith, John"
    return [first] if first else []


def name_entries(reading: Reading, rows: Sequence[Row]) -> Iterator[Entry]:
    columns = reading.columns
    cells = [cells_in(rows, column) for column in columns[:2]]
    # Two or three columns are the parts of a name, unless they hold whole names or are a typed list.
    is_joined = (len(columns) == 2 or (len(columns) == 3 and reading.headings)) and any(
        map(_is_single, cells)
    )
    is_joined = is_joined and not (len(rows) == 1 and "," in rows[0].filled[0])
    has_codes = sum(any(map(str.isdigit, _cleaned(cell))) for cell in cells[0]) * 2 > len(cells[0])
    is_surname_first = bool(_SURNAME_FIRST.search(reading.heading_of(columns[0])))
    is_first, has_whole_names = True, is_joined or not _is_single(cells[0])
    sample = rows[:SAMPLE]
    usual = [column for column in reading.filled_columns if len(cells_in(sample, column)) > 0.6 * len(sample)]
    for row in rows:
        parts = [cell for column in columns if (cell := row.cell(column))]
        if not parts and not reading.headings and len(row.filled) == 1 and len(usual) < 3 and not is_first:
            parts = row.filled
        if is_joined and len(parts) > 1:
            names = [" ".join(filter(None, map(_first_in, parts)))]
        else:
            names = [name for part in parts for name in _names_in(part)]
            if is_surname_first and "," not in "".join(parts):
                names = [" ".join(name.rpartition(" ")[::-2]).strip() for name in names]
        if not any(names):
            yield Entry(row, "", tr("it has no name"))
            continue
        words, is_sparse = names[0].split(), not all(row.cell(column) for column in usual)
        is_odd = (is_first or is_sparse) and len(words) > 1
        is_odd = is_odd or (is_first and (has_whole_names or any(map(str.isdigit, names[0]))))
        # Such as "Points Possible", in a row that has no pupil's details.
        if not has_codes and (_is_label(parts[0], names[0]) or (is_odd and all(map(is_ordinary, words)))):
            yield Entry(row, names[0], HEADING)
            continue
        is_first = False
        for name in names:
            is_name = _is_name(name) or (has_codes and len(name) < 40)
            yield Entry(row, name, "" if is_name else tr("it does not look like a name"))


def _is_label(cell: str, name: str) -> bool:
    """A heading, a total, or the name of a class or a group."""
    is_class = _GROUP.search(name) or re.search(r"['’]s (?:class|group)$", cell)
    return bool(_ONLY_HEADING.fullmatch(name) or TOTAL.fullmatch(name) or is_class) or cell.endswith(":")
