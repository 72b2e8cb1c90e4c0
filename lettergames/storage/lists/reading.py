"""What was read from a list, and the report of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from lettergames.core.language import tr, tr_count
from lettergames.core.spelling import fold
from lettergames.core.wording import counted, listed, shortened
from lettergames.storage.lists.labels import as_title
from lettergames.storage.lists.table import SAMPLE, ListRow, ListTable

HEADING = tr("it is a heading")
_MOST_QUOTED = 60


class ListKind(Enum):
    """What a list is for."""

    SPELLING = auto()
    WORDS = auto()
    NAMES = auto()


class Entry(NamedTuple):
    """A word or a name, or something that was left out."""

    row: ListRow
    text: str  # as listed: "don't", "Ann Lee"
    left_out: str = ""  # why
    note: str = ""  # about an entry that was taken, if it may have been misread
    clue: str = ""
    forename: str = ""  # if it had a column of its own: "Mei Ling"


@dataclass
class Reading:
    """A table, the columns that were chosen in it, and the entries that came of them."""

    kind: ListKind
    table: ListTable
    headings: ListRow | None = None
    columns: tuple[int, ...] = ()  # counted from 0; the parts of a name are joined in this order
    clue_column: int | None = None
    other_choices: tuple[int, ...] = ()  # columns that would have done as well
    entries: list[Entry] = field(default_factory=list)  # in the order of the list, with all that is left out
    notes: list[str] = field(default_factory=list)  # about the list as a whole

    @property
    def taken(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.left_out]

    @property
    def texts(self) -> list[str]:
        return [entry.text for entry in self.entries if not entry.left_out]

    @property
    def words(self) -> list[str]:
        """In the letters A to Z."""
        return list(map(fold, self.texts))

    @property
    def title(self) -> str:
        """The first heading above the entries, unless it only names the columns."""
        for entry in self.entries:
            if not entry.left_out:
                break
            if entry.left_out == HEADING and entry.row != self.headings and (title := as_title(entry.text)):
                return title
        return ""

    @property
    def filled_columns(self) -> list[int]:
        rows = self.table.rows[:SAMPLE]
        return sorted({column for row in rows for column, cell in enumerate(row.cells[:SAMPLE]) if cell})

    def heading_of(self, column: int) -> str:
        return " ".join(self.headings.cell(column).split()) if self.headings else ""

    def named(self, columns: Iterable[int]) -> str:
        """Such as: columns 2 (“Surname”) and 3 (“Forename”)."""
        names = [
            f"{column + 1} (“{shortened(heading, 30)}”)"
            if (heading := self.heading_of(column))
            else column + 1
            for column in columns
        ]
        return tr_count(len(names), "column {names}", "columns {names}", names=listed(names))

    def summary(self) -> str:
        count = len(self.taken)
        is_names = self.kind is ListKind.NAMES
        what = counted(count, "name", "names") if is_names else counted(count, "word", "words")
        took = tr("Took {what}.", what=what)
        if self._has_unused_columns:
            took = tr("Took {what} from {columns}.", what=what, columns=self.named(self.columns[:12]))
        if missed := len(self.entries) - count:
            return f"{took} {tr('Left out {entries}.', entries=counted(missed, 'entry', 'entries'))}"
        return took if self._has_unused_columns else f"{took} {tr('Nothing was left out.')}"

    def report(self, most: int) -> list[str]:
        """The summary, the first of the entries that were taken, and the details."""
        texts = list(islice((entry.text for entry in self.entries if not entry.left_out), _MOST_QUOTED + 1))
        return [self.summary(), tr("Taken: {entries}.", entries=quoted(texts)), *self.details(most)]

    def details(self, most: int) -> list[str]:
        """A sentence for each thing that was left out or is in doubt."""
        remarks = [entry for entry in self.entries if entry.left_out or entry.note]
        lines = [*self.notes, *self._about_columns(), *map(remark, remarks[:most])]
        if len(remarks) > most:
            lines.append(tr("And {count:,} more.", count=len(remarks) - most))
        return lines

    @property
    def _has_unused_columns(self) -> bool:
        return bool(self.columns) and not set(self.filled_columns) <= set(self.columns)

    def _about_columns(self) -> Iterable[str]:
        if len(self.table.sheets) > 1:
            others = listed(f"“{name}”" for name in self.table.sheets if name != self.table.sheet)
            yield tr("Read the sheet “{sheet}”, and not {others}.", sheet=self.table.sheet, others=others)
        unused = [column for column in self.filled_columns if column not in self.columns]
        if self.clue_column in unused:
            unused.remove(self.clue_column)
            name, cells = self._sample(self.clue_column)
            yield tr("Kept {column} as clues: {cells}.", column=name, cells=cells)
        # The other columns of a class list are private, so they are named but never quoted.
        for column in (self.other_choices or unused[:1]) if self.kind is not ListKind.NAMES else ():
            if column in unused:
                unused.remove(column)
                name, cells = self._sample(column)
                yield (
                    tr("Left out {column}: {cells}.", column=name, cells=cells)
                    if cells
                    else tr("Left out {columns}.", columns=name)
                )
        if unused:
            yield tr("Left out {columns}.", columns=self.named(unused))

    def _sample(self, column: int) -> tuple[str, str]:
        cells = (row.cell(column) for row in self.table.rows if row.cell(column) and row != self.headings)
        most = _MOST_QUOTED if column in self.other_choices else 2
        return self.named([column]), quoted(list(islice(cells, most + 1)), most)


def quoted(texts: Sequence[str], most: int = _MOST_QUOTED) -> str:
    return ", ".join(_brief(text) for text in texts[:most]) + (", …" if len(texts) > most else "")


def whole_row(row: ListRow, why: str) -> Entry:
    return Entry(row, " ".join(", ".join(row.filled).split()), why)


def _brief(text: str) -> str:
    return shortened(" ".join(text[:200].split()), 60)


def remark(entry: Entry) -> str:
    what = tr("left out, as {why}", why=entry.left_out) if entry.left_out else entry.note
    if not entry.text:
        return tr("Line {number}: {what}.", number=entry.row.line, what=what)
    return tr("Line {number}, “{text}”: {what}.", number=entry.row.line, text=_brief(entry.text), what=what)
