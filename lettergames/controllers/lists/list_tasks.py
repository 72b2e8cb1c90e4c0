"""Reading a list for its preview, and importing it as it was corrected. The worker process can do either."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from lettergames.core.language import tr
from lettergames.core.progress import Progress
from lettergames.storage.files import FileProblem
from lettergames.storage.lists.reader import read_list
from lettergames.storage.lists.reading import Entry, ListKind, Reading
from lettergames.storage.lists.table import SAMPLE, ListRow, ListTable
from lettergames.storage.lists.words import checked
from lettergames.storage.words.own_lists import keep_list

MOST_SHOWN = 1_000


@dataclass(frozen=True)
class Source:
    """A list, and what the user has chosen about how to read it."""

    kind: ListKind
    content: str | Path = ""
    columns: tuple[int, ...] | None = None  # counted from 0; None leaves it to the reader
    clues: tuple[int, ...] | None = None  # likewise: one column, or none
    sheet: str = ""
    is_exact: bool = False  # each line is an entry that the user has accepted before

    def read(self, progress: Progress) -> Reading:
        if self.is_exact:
            rows = [ListRow(line, (text,)) for line, text in enumerate(str(self.content).splitlines(), 1)]
            return Reading(
                self.kind, ListTable(rows), columns=(0,), entries=[Entry(row, row.cell(0)) for row in rows]
            )
        columns, clues = (
            None if chosen is None else [column + 1 for column in chosen]
            for chosen in (self.columns, self.clues)
        )
        return read_list(self.content, self.kind, columns, clues=clues, sheet=self.sheet, progress=progress)


@dataclass(frozen=True)
class Change:
    """What the user has made of one entry."""

    text: str
    clue: str
    is_ticked: bool


@dataclass(frozen=True)
class ListPreview:
    """As much of a reading as a window can show."""

    reading: Reading | None = None  # with only the entries that are shown
    places: list[int] = field(default_factory=list)  # of those entries, in the whole list
    unseen: int = 0  # entries that were taken and are not shown
    problem: str = ""


def preview(source: Source, progress: Progress) -> ListPreview:
    """A long list shows its start, and then whatever was left out."""
    try:
        reading = source.read(progress)
    except FileProblem as problem:
        return ListPreview(problem=str(problem))
    except ValueError as error:
        return ListPreview(problem=tr("The list cannot be read: {why}.", why=error))
    entries = reading.entries
    later = (place for place in range(MOST_SHOWN, len(entries)) if entries[place].left_out)
    places = [*range(min(len(entries), MOST_SHOWN)), *islice(later, MOST_SHOWN)]
    table = replace(reading.table, rows=reading.table.rows[:SAMPLE], comments=())
    shown = replace(reading, table=table, entries=[entries[place] for place in places])
    return ListPreview(shown, places, len(reading.taken) - len(shown.taken))


def corrected(kind: ListKind, entries: Mapping[int, Entry], changes: Mapping[int, Change]) -> list[Entry]:
    result = []
    for place, entry in entries.items():
        if change := changes.get(place):
            left_out = "" if change.is_ticked and change.text else tr("you unticked it")
            entry = Entry(entry.row, change.text, left_out, clue=change.clue)
        result.append(entry)
    return result if kind is ListKind.NAMES or not changes else checked(result)


def import_words(source: Source, changes: Mapping[int, Change], name: str, progress: Progress) -> str:
    reading = source.read(lambda share: progress(share * 0.8))
    if changes:
        reading.entries = corrected(source.kind, dict(enumerate(reading.entries)), changes)
    progress(0.8)
    return keep_list(name, reading.words)
