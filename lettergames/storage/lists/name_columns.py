"""Which columns of a class list hold the pupils' names."""

import re
from collections.abc import Sequence

from lettergames.core.language import tr
from lettergames.storage.lists.columns import Cells, cells_by_column, cells_in, have_like_headings
from lettergames.storage.lists.english import is_everyday, is_ordinary, share_of_first_names
from lettergames.storage.lists.name_cells import are_single_words, is_name, name_in
from lettergames.storage.lists.reading import Reading
from lettergames.storage.lists.table import SAMPLE, ListRow

# Only headings can tell a first name from a surname, or a child's name from a parent's.
_FIRST = "first|fore|^f_?name|given|christian name|pr[eé]nom|vorname|nombre"
_LAST = "last|surname|^l_?name|family|^nom$|nachname|apellidos?"
_PUPIL = "pupil|student|child|children|learner"
_OF_THE_PUPIL = re.compile(rf".*name.*|(?:{_FIRST}|{_LAST}|{_PUPIL})s?|last\W*first.*", re.I)
_OF_ANOTHER = re.compile(
    "parent|mother|father|guardian|carer|contact|teacher|middle|user|school|class|course|group", re.I
)
SURNAME_FIRST = re.compile(f"(?:{_LAST}).*(?:{_FIRST})", re.I)
NAME_HEADING = re.compile(
    rf"(?:(?:{_FIRST}|{_LAST}|{_PUPIL}|name|full|legal|preferred|of)(?:['’]?s)?[\W_]*+){{1,5}}", re.I
)
_NATIONALITY = re.compile(r"\w\w(?:ish|ese|ican|sian|nian|abic)\b")


def is_headings_of_names(row: ListRow, below: Sequence[ListRow]) -> bool:
    if any(cell.isdecimal() or "@" in cell for cell in row.filled) or row.filled[0].endswith(":"):
        return False
    if any(map(NAME_HEADING.fullmatch, row.filled)):
        return True
    are_words = len(row.filled) > 2 and all(map(is_everyday, row.filled))
    return any(
        # A heading is an ordinary word above names, or a single word above names of two words.
        (is_ordinary(cell) and not any(map(is_ordinary, cells)))
        or (are_words and not any(map(is_everyday, cells)))
        or (cell.isalpha() and all(" " in other for other in cells) and (len(cells) > 1 or is_everyday(cell)))
        for column, cell in enumerate(row.cells[:SAMPLE])
        if cell and _are_names(cells := cells_in(below, column))
    )


def choose_name_columns(reading: Reading, rows: Sequence[ListRow]) -> None:
    """Sets the columns of the reading, and those that would have done as well."""
    rows, cells = cells_by_column(reading, rows)
    filled = {column: found for column, found in cells.items() if len(found) * 3 >= len(rows)}
    titled = [c for c in filled if _is_titled(reading.heading_of(c)) and _share_of_names(cells[c]) >= 0.5]
    alike = [column for column, found in filled.items() if _are_names(found)]
    if titled:
        chosen = _by_headings(reading, titled)
    elif _is_all_pupils(reading, rows, alike, cells):
        chosen = [c for c in cells if len(rows) == 1 or _share_of_names(cells[c]) > 0.5]
        if len(rows) > 1 and len(chosen) > 1:
            reading.notes.append(tr("Each cell was taken as a pupil of its own."))
    elif alike and not reading.headings and _is_half_of_a_pair(reading, alike, cells):
        pair = [alike[0], alike[0] + 1]
        first, second = (share_of_first_names(cells[column]) for column in pair)
        chosen = pair[::-1] if reading.table.has_typed_commas or second > first + 0.3 else pair
    else:
        chosen = alike[:1] or list(cells) * (len(cells) == 1)
    reading.columns = tuple(chosen)
    reading.other_choices = () if titled else tuple(column for column in alike if column not in chosen)


def _is_titled(heading: str) -> bool:
    return bool(_OF_THE_PUPIL.fullmatch(heading)) and not _OF_ANOTHER.search(heading)


def _by_headings(reading: Reading, columns: list[int]) -> list[int]:
    """A first name and a surname if there are both, and otherwise one column."""
    headings = {column: reading.heading_of(column).lower() for column in columns}
    firsts, lasts = ([c for c in columns if re.search(part, headings[c])] for part in (_FIRST, _LAST))
    firsts, lasts = [c for c in firsts if c not in lasts], [c for c in lasts if c not in firsts]
    plain = [column for column in columns if headings[column] == "name"]
    if lasts and (firsts or plain):
        return [(firsts or plain)[0], lasts[0]]
    # "Pupil" comes before any other sort of name, such as "Doctor's name".
    columns = [c for c in columns if NAME_HEADING.fullmatch(headings[c]) and c not in lasts] or columns
    named = [column for column in columns if "name" in headings[column] and column not in lasts]
    return (named or columns)[:1]


def _is_all_pupils(reading: Reading, rows: Sequence[ListRow], alike: list[int], cells: Cells) -> bool:
    """Whether each cell is a pupil, as in "Ann, Bo, Cy", and not a part of one or a fact about one."""
    if reading.headings:
        return len(alike) > 1 and have_like_headings(reading, alike)
    is_typed = reading.table.has_typed_commas
    if len(cells) == 2:
        is_list = is_typed or len(rows) == 1
        return is_list and len(alike) == 2 and not any(map(are_single_words, cells.values()))
    if is_typed or len(rows) == 1:
        return len(alike) > 0.6 * len(cells) or (is_typed and len(rows) == 1)
    return len(alike) == len(cells) and len(set(map(are_single_words, cells.values()))) == 1


def _is_half_of_a_pair(reading: Reading, alike: list[int], cells: Cells) -> bool:
    """As "Smith" is in "Smith, John", whether a comma is typed between them or they are two columns."""
    first, second = alike[0], alike[0] + 1
    if reading.table.has_typed_commas:
        return second in alike
    return second in alike and are_single_words(cells[first]) and are_single_words(cells[second])


def _share_of_names(cells: Sequence[str]) -> float:
    return sum(is_name(name) and len(name) > 1 for name in map(name_in, cells)) / len(cells)


def _are_names(cells: Sequence[str]) -> bool:
    """Names are letters, are nearly all different, and are seldom ordinary words or nationalities."""
    names = {name for name in map(name_in, cells) if is_name(name) and len(name) > 1}
    doubtful = sum(is_ordinary(name) or bool(_NATIONALITY.search(name)) for name in names)
    return len(names) > 0.6 * len(cells) and doubtful * 2 < len(names)
