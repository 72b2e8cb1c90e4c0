"""A list that is pasted or opened, read as it changes, and shown as a table before anything is used."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.lists.cells import Cell, CellTable
from lettergames.controllers.lists.list_tasks import (
    MOST_SHOWN,
    Change,
    ListPreview,
    Source,
    corrected,
    preview,
)
from lettergames.core.language import tr
from lettergames.core.progress import no_progress
from lettergames.core.school import first_names
from lettergames.core.wording import counted, shortened
from lettergames.storage.lists.reading import HEADING, Entry, quoted
from lettergames.storage.lists.reading import ListKind as ListKind

_QUICK = 500  # characters: so short a text is read at once, and a longer one by the worker
_MOST_NAMED = 3
_ENTRY, _CLUE, _NOTE = "entry", "clue", "note"


class ListController(CellTable):
    """A table model of a list: a row for each entry, and tick boxes that choose its columns."""

    changed = Signal()
    replaced = Signal()  # the content was replaced, other than by typing
    progressed = Signal(float)

    def __init__(self, parent: QObject, kind: ListKind, text: str = "") -> None:
        super().__init__(parent)
        self.source = Source(kind, text)
        self.changes: dict[int, Change] = {}  # by the entry's place in the list
        self.entries: list[Entry] = []
        self._preview, self._only_first_names = ListPreview(), False
        self._columns: list[str | int] = []  # the app's columns by name, and the list's own by number
        self._choosers: list[str] = []
        self._job = Job(self)
        self._job.finished.connect(self._show)
        self._job.failed.connect(self._fail)
        self._job.progressed.connect(self.progressed)
        self._read()

    @property
    def is_busy(self) -> bool:
        return self._job.running

    @property
    def text(self) -> str:
        return self.source.content if isinstance(self.source.content, str) else ""

    @property
    def file(self) -> Path | None:
        return self.source.content if isinstance(self.source.content, Path) else None

    @property
    def taken(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.left_out]

    @property
    def texts(self) -> list[str]:
        return [entry.text for entry in self.taken]

    @property
    def count(self) -> int:
        return len(self.taken) + self._preview.unseen

    @property
    def title(self) -> str:
        return self._preview.reading.title if self._preview.reading else ""

    @property
    def problem(self) -> str:
        return self._preview.problem

    @property
    def sheets(self) -> tuple[Sequence[str], str]:
        """The sheets of a workbook, and the one that is read."""
        reading = self._preview.reading
        return (reading.table.sheets, self.source.sheet or reading.table.sheet) if reading else ((), "")

    def tally(self) -> str:
        is_names = self.source.kind is ListKind.NAMES
        if not self.count:
            return tr("No names yet") if is_names else tr("No words yet")
        taken = counted(self.count, "name", "names") if is_names else counted(self.count, "word", "words")
        left_out = sum(entry.left_out not in ("", HEADING) for entry in self.entries)
        if len(self.entries) == 2 * MOST_SHOWN:
            return tr("{taken}, and many left out", taken=taken)
        return tr("{taken}, {count:,} left out", taken=taken, count=left_out) if left_out else taken

    def notes(self) -> Iterator[str]:
        if not (reading := self._preview.reading):
            return
        yield from reading.notes
        # The column of notes may be scrolled out of sight, and so may the rows.
        below_titles = dropwhile(lambda entry: entry.left_out == HEADING, self.entries)
        if missed := [entry.text for entry in below_titles if entry.left_out and entry.text]:
            yield tr("Left out: {entries}.", entries=quoted(missed, _MOST_NAMED))
        if self._choosers and not reading.columns:
            yield tr("Tick the column to use.")
        elif set(reading.other_choices) - {reading.clue_column}:
            yield tr("Another column may be the right one: check which are ticked.")
        if self._choosers and reading.kind is ListKind.NAMES:
            yield tr("Only the ticked names are kept. The grey columns are never saved or printed.")
        if self._preview.unseen:
            yield tr("The first {count:,} are shown, and then what was left out.", count=MOST_SHOWN)

    def as_text(self) -> str:
        """Text that reads as the list now stands, corrections and all."""
        if self.source == Source(self.source.kind, self.text) and not self.changes and not self.problem:
            return self.text
        return list_text(self.title, ((entry.text, entry.clue) for entry in self.taken))

    def type_text(self, text: str) -> None:
        """Corrections outlive typing. A choice of columns does not, since the columns may have gone."""
        self.source = Source(self.source.kind, text)
        self._read()

    def replace_with(self, content: str | Path, *, is_exact: bool = False) -> None:
        self.source, self.changes = Source(self.source.kind, content, is_exact=is_exact), {}
        self._show(ListPreview())
        self._read()
        self.replaced.emit()

    def choose_sheet(self, name: str) -> None:
        self.source, self.changes = Source(self.source.kind, self.source.content, sheet=name), {}
        self._read()

    def use_first_names(self, on: bool) -> None:
        self._only_first_names = on
        self._refresh()

    def close(self) -> None:
        self._job.cancel()
        self.deleteLater()

    def cell(self, row: int, column: int) -> Cell:
        which, reading = self._columns[column], self._preview.reading
        assert reading
        if row < len(self._choosers):
            if isinstance(which, str):
                return Cell(self._choosers[row] if which == _ENTRY else "", is_grey=True)
            is_on = which == reading.clue_column if row else which in reading.columns
            spoken = f"{self._choosers[row]} {self.headings[column]}"
            return Cell(tick=is_on, is_marked=is_on, is_grey=not is_on, spoken=spoken)
        entry = self.entries[at := row - len(self._choosers)]
        is_out = bool(entry.left_out)
        if which == reading.clue_column and not is_out:
            return Cell(entry.clue, is_editable=True, is_marked=True)
        if isinstance(which, int):
            is_used = not is_out and which in reading.columns
            is_repeat = at > 0 and self.entries[at - 1].row == entry.row
            text = "" if is_repeat else " ".join(entry.row.cell(which)[:200].split())
            return Cell(text, is_marked=is_used, is_grey=not is_used)
        note = tr("left out: {why}", why=entry.left_out) if is_out else entry.note
        if which == _ENTRY:
            spoken = f"{entry.text}, {note}" if note else ""
            return Cell(entry.text, not is_out, is_editable=True, is_grey=is_out, spoken=spoken)
        return (
            Cell(entry.clue, is_editable=True, is_grey=is_out)
            if which == _CLUE
            else Cell(note, is_grey=is_out)
        )

    def tick(self, row: int, column: int, on: bool) -> None:
        which, reading = self._columns[column], self._preview.reading
        assert reading
        if isinstance(which, str):
            self._change(row, is_ticked=on)
            return
        if row:
            self.source = replace(self.source, columns=reading.columns, clues=(which,) if on else ())
        else:
            others = tuple(each for each in reading.columns if each != which)
            self.source = replace(self.source, columns=(*others, which) if on else others, clues=None)
        self._read()

    def edit(self, row: int, column: int, text: str) -> None:
        if text != self.cell(row, column).text:
            self._change(row, **{"text" if self._columns[column] == _ENTRY else "clue": text}, is_ticked=True)

    def _change(self, row: int, **changes: Any) -> None:
        assert self._preview.reading
        entry = self._preview.reading.entries[at := row - len(self._choosers)]
        place = self._preview.places[at]
        self.changes[place] = replace(
            self.changes.get(place, Change(entry.text, entry.clue, True)), **changes
        )
        self._refresh()

    def _read(self) -> None:
        self._job.cancel()
        if self.file or len(self.text) > _QUICK:
            self._job.start(preview, self.source, reports=True)
            self.changed.emit()
        else:
            self._show(preview(self.source, no_progress))

    def _fail(self, message: str) -> None:
        self._show(ListPreview(problem=message))

    def _show(self, new: ListPreview) -> None:
        if self.changes:
            before = {key: self.changes.get(place) for key, place in _places(self._preview).items()}
            self.changes = {
                place: change for key, place in _places(new).items() if (change := before.get(key))
            }
        self._preview = new
        self._refresh()

    def _refresh(self) -> None:
        reading, kind = self._preview.reading, self.source.kind
        found = dict(zip(self._preview.places, reading.entries if reading else (), strict=True))
        self.entries = corrected(kind, found, self.changes)
        if self._only_first_names:
            short = iter(first_names(self.texts, [entry.forename for entry in self.taken]))
            self.entries = [
                each if each.left_out else each._replace(text=next(short)) for each in self.entries
            ]
        own = reading.filled_columns if reading else []
        is_plain = not reading or (set(own) <= set(reading.columns) and not reading.headings)
        if len(own) < 2 or (is_plain and self.source.columns is None and not self._is_grid()):
            own = []
        headings: dict[str | int, str] = {_ENTRY: tr("Name") if kind is ListKind.NAMES else tr("Word")}
        has_clue_column = bool(own and reading and reading.clue_column is not None)
        if kind is ListKind.SPELLING and not has_clue_column and any(entry.clue for entry in self.entries):
            headings[_CLUE] = tr("Clue")
        for column in own:
            heading = shortened(reading.heading_of(column), 30) if reading else ""
            headings[column] = heading or tr("Column {number}", number=column + 1)
        headings[_NOTE] = tr("Note")
        choosers = [tr("Use this column:")]
        if kind is ListKind.SPELLING:
            choosers.append(tr("Clues are in:"))
        self._columns, self._choosers = list(headings), choosers if own else []
        self.reshape(len(self._choosers) + len(self.entries), list(headings.values()))
        self.changed.emit()

    def _is_grid(self) -> bool:
        """Whether the columns mean anything: those of "swan, lamp, friend" do not."""
        reading = self._preview.reading
        return bool(reading and len(reading.table.rows) > 1 and len(reading.filled_columns) < 9)


def list_text(title: str, words_and_clues: Iterable[tuple[str, str]]) -> str:
    lines = [f"{word}\t{clue}" for word, clue in words_and_clues]
    headings = [f"{title}:", "Word\tClue"] if title else ["Word\tClue"]
    return "\n".join(headings + lines) if lines else ""


def _places(shown: ListPreview) -> dict[tuple[str, int], int]:
    """The place of each entry, by its text and how many times that text has come before."""
    seen: Counter[str] = Counter()
    places = {}
    for place, entry in zip(shown.places, shown.reading.entries if shown.reading else (), strict=True):
        seen[entry.text] += 1
        places[entry.text, seen[entry.text]] = place
    return places
