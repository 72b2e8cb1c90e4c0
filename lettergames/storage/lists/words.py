"""The entries of a spelling list or a word list."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from lettergames.core.language import tr
from lettergames.core.progress import Progress
from lettergames.core.spelling import fold, is_spelled
from lettergames.storage.limits import WORDS
from lettergames.storage.lists.columns import TOTAL, cells_in
from lettergames.storage.lists.english import is_everyday, is_mostly_english, is_ordinary
from lettergames.storage.lists.reading import HEADING, Entry, ListKind, Reading, whole_row
from lettergames.storage.lists.table import MARKER, SAMPLE, ListRow
from lettergames.storage.lists.word_cells import (
    Spaces,
    are_headwords,
    count_words,
    looks_like_heading,
    meaning_of_spaces,
    split_explanation,
    words_in,
)
from lettergames.storage.lists.word_columns import WORD_HEADING

_LENGTHS = range(2, 27)
_HUNSPELL_ENTRY = re.compile(r"[^\s/]{0,40}[a-z]/[A-Z\d]")
# Nearly every row of a long list is one of these, and needs no closer look.
_ONE_WORD = re.compile(r"(?:\d++[.)]? |[-*•] )?([^\W\d_]++)")
_EXPLAINED_WORD = re.compile(rf"{_ONE_WORD.pattern}(?: [^(/].*)?")
_WEEK_BEFORE_WORDS = re.compile(r"(?:week|list|unit|lesson|set) \d+ ", re.I)


def word_entries(reading: Reading, rows: Sequence[ListRow], progress: Progress) -> list[Entry]:
    if _is_hunspell(rows):
        reading.notes.append(
            tr("This is a Hunspell dictionary, which holds only stems: it has WALK, but not WALKS or WALKED.")
        )
        return checked(Entry(row, re.split(r"[/\s]", row.filled[0])[0]) for row in rows)
    return checked(_Rows(reading, rows).entries(progress))


def checked(entries: Iterable[Entry]) -> list[Entry]:
    """The entries, with those left out that a game cannot use."""
    seen: set[str] = set()
    result = []
    for entry in entries:
        if not entry.left_out:
            word = fold(entry.text)
            if not is_spelled(word):
                entry = entry._replace(left_out=tr("it has something other than the letters A to Z"))
            elif len(word) not in _LENGTHS:
                why = tr("a word has {least} to {most} letters", least=_LENGTHS[0], most=_LENGTHS[-1])
                entry = entry._replace(left_out=why)
            elif word in seen:
                entry = entry._replace(left_out=tr("it is already in the list"))
            else:
                seen.add(word)
        result.append(entry)
        if len(result) > WORDS.most:
            raise WORDS.problem
    return result


def _is_hunspell(rows: Sequence[ListRow]) -> bool:
    """Such a file starts with the number of its entries, and has flags after a slash: walk/DSG."""
    flagged = sum(bool(_HUNSPELL_ENTRY.match(row.filled[0])) for row in rows[:SAMPLE])
    return bool(flagged) and (rows[0].filled[0].isdecimal() or flagged * 3 > len(rows[:SAMPLE]))


class _Rows:
    """Tells the titles and instructions among the rows from the words, and takes the words."""

    def __init__(self, reading: Reading, rows: Sequence[ListRow]) -> None:
        self._reading, self._rows = reading, rows
        self._is_all = set(reading.filled_columns) <= set(reading.columns)
        sample = [row for row in rows[:SAMPLE] if not looks_like_heading(self._lead(row))]
        cells = [cell for column in reading.columns[:SAMPLE] for cell in cells_in(sample, column)]
        self._is_numbered = _most(sample, lambda row: MARKER.match(row.filled[0]))
        is_divided = self._is_numbered or len(reading.columns) > 1
        self._spaces = meaning_of_spaces(
            [cell for cell in cells if not cell.endswith(":")], is_divided=is_divided
        )
        self._is_wide = _most(sample, lambda row: len(row.filled) > 1)
        self._is_lower = _most(sample, lambda row: self._lead(row).islower())
        self._has_weeks = all(_WEEK_BEFORE_WORDS.match(row.filled[0]) for row in rows[:SAMPLE])
        self._may_start_with_heading = len(rows) > 1 and len(rows[0].filled) == 1 and self._is_capitalised(0)
        plain = [index for index, row in enumerate(rows[:SAMPLE]) if self._is_plain(row)]
        self._first, self._last = (plain[0], plain[-1]) if plain else (0, len(rows))
        if len(rows) > SAMPLE:
            self._last = len(rows)

    def entries(self, progress: Progress) -> Iterator[Entry]:
        reading, is_explained = self._reading, self._spaces is Spaces.EXPLAIN
        if is_explained and reading.kind is ListKind.WORDS:
            reading.notes.append(
                tr("Only the first word of each line was taken: the rest seems to explain it.")
            )
        pattern = _EXPLAINED_WORD if is_explained else _ONE_WORD
        is_long = reading.kind is ListKind.WORDS and len(reading.columns) == 1
        quick = range(SAMPLE, len(self._rows) - 1) if is_long else range(0)
        for index, row in enumerate(self._rows):
            if index % 10_000 == 0:
                progress(index / len(self._rows))
            is_quick = index in quick and (len(row.cells) == 1 or not self._is_all)
            if is_quick and (word := pattern.fullmatch(row.cell(reading.columns[0]))):
                yield Entry(row, word[1])
            else:
                yield from self._entries_of(index, row)

    def _cells(self, row: ListRow) -> list[str]:
        if self._is_all or (len(row.filled) == 1 and not self._reading.headings):
            return row.filled
        return [cell for column in self._reading.columns if (cell := row.cell(column))]

    def _lead(self, row: ListRow) -> str:
        """The row's first entry as it is written, with no number and no explanation."""
        return split_explanation(next(iter(self._cells(row)), "")[:2000])[0]

    def _is_plain(self, row: ListRow) -> bool:
        """Whether the row is laid out as most are, and so is part of the list itself."""
        if self._is_numbered:
            return bool(MARKER.match(row.filled[0]))
        if self._is_wide and not self._is_all:
            return bool((len(row.filled) > 1 or self._reading.headings) and self._cells(row))
        lead = self._lead(row)
        return not (looks_like_heading(lead) or _is_sentence(lead) or self._stands_out(row))

    def _stands_out(self, row: ListRow) -> bool:
        """Such as "Focus: silent letters" or "First Hundred", among words that have no capitals."""
        start = re.split("[:,]", row.filled[0][:200])[0]
        has_more = start != row.filled[0] or " " in start
        return row.filled[-1].endswith(":") or (
            self._is_lower and has_more and start.istitle() and is_everyday(start)
        )

    def _entries_of(self, index: int, row: ListRow) -> Iterator[Entry]:
        cells, spaces = self._cells(row), self._spaces
        if not cells:
            yield whole_row(row, HEADING if index < self._first else tr("it has no word in that column"))
            return
        if after := self._after_label(cells, is_expected=index > self._first and self._stands_out(row)):
            yield Entry(row, after[0], HEADING)
            cells[0] = after[1]
            spaces = Spaces.DIVIDE if len(cells) == 1 and count_words(cells[0]) < 2 else Spaces.JOIN
        elif self._is_heading(index, row, cells[0]):
            yield whole_row(row, HEADING)
            return
        elif index == len(self._rows) - 1 and self._is_total(row):
            yield whole_row(row, tr("it is the table’s total"))
            return
        column = self._reading.clue_column
        clue = " ".join(row.cell(column).split()) if column is not None else ""
        for cell in cells:
            found = [(cell, "")] if cell.isalpha() else self._words_in(cell, spaces)
            for text, aside in found:
                yield Entry(row, text, note=self._doubt(index, text, aside), clue=clue or aside)
            if not found and len(cells) == 1:
                yield Entry(row, cell, tr("there is no word in it"))

    def _words_in(self, cell: str, spaces: Spaces) -> list[tuple[str, str]]:
        found = list(words_in(cell, spaces))
        is_pair = self._reading.kind is ListKind.SPELLING and re.fullmatch(r"\W*\w+ [-–] \w+", cell)
        if is_pair and found and is_mostly_english(found[0]):  # "there - their"
            return [(word, "") for word in found[0]]
        return found

    def _after_label(self, cells: list[str], *, is_expected: bool) -> tuple[str, str] | None:
        """The two parts of "Week 3: cat, dog" or "Animals: cat, dog, cow"."""
        label, rest = split_explanation(cells[0])
        if self._has_weeks and (week := _WEEK_BEFORE_WORDS.match(label)):
            return week[0].strip(), cells[0][week.end() :]
        count = count_words(rest) and count_words(rest) + len(cells) - 1
        least = 1 if is_expected else 2 if looks_like_heading(label) else 3
        return (label, rest) if count >= least and " - " not in rest and not are_headwords([label]) else None

    def _is_heading(self, index: int, row: ListRow, cell: str) -> bool:
        lead, is_marked = self._lead(row), bool(MARKER.match(row.filled[0]) and cell[0] != "*")
        if "__" in cell and ":" in cell:  # a blank to fill in
            return True
        if is_marked and not re.match(r"\d+\s", cell):
            return False
        if cell.endswith(":") or (looks_like_heading(lead) and self._spaces is not Spaces.EXPLAIN):
            return len(self._rows) > 1 or lead.count(" ") < 3
        if index < self._first:
            return not (lead.isalpha() and lead.islower() and len(row.filled) == 1)
        if self._spaces is Spaces.JOIN and _is_sentence(lead):
            is_name = lead.split()[-1].istitle() and index <= self._last  # "Statue of Liberty"
            return lead[-1] in ".!?" or ((self._is_numbered or self._is_lower) and not is_name)
        if index == 0 and not self._reading.headings and len(self._rows) > 1 and WORD_HEADING.fullmatch(lead):
            is_plural = lead.lower().endswith("s") and lead[0].isupper()
            stands_out = (
                lead.lower().endswith((" words", " list"))
                or is_plural
                or (self._is_lower and not lead.islower())
            )
            return len(row.filled) == 1 and (self._reading.table.is_spreadsheet or stands_out)
        return self._is_subheading(index, row)

    def _is_subheading(self, index: int, row: ListRow) -> bool:
        """One capitalised word among lower-case ones, after a blank line or without their numbers."""
        if not 0 <= index < len(self._rows) - 1 or len(row.filled) > 1 or not self._is_capitalised(index):
            return False
        if not self._lead(self._rows[index + 1]).islower():
            return False
        if index:
            return self._is_numbered or row.line > self._rows[index - 1].line + 1
        others = range(1, min(len(self._rows), SAMPLE))
        is_apart = self._rows[1].line > row.line + 1 and len(self._rows) > 2
        is_apart = is_apart and self._rows[2].line == self._rows[1].line + 1
        return is_apart or self._is_wide or any(self._is_subheading(n, self._rows[n]) for n in others)

    def _is_capitalised(self, index: int) -> bool:
        lead = self._lead(self._rows[index]).strip("*")
        return self._is_lower and lead[:1].isupper() and is_ordinary(lead)

    def _is_total(self, row: ListRow) -> bool:
        """The word "total" can be in a list, but then it is written as the others are."""
        first = row.filled[0]
        is_odd = self._is_lower and not first.islower()
        return is_odd and bool(TOTAL.fullmatch(first)) and any(map(str.isdigit, "".join(row.cells)))

    @cached_property
    def _is_only_one_explained(self) -> bool:
        """Whether the first row is like "sound: ai", and no other row is."""
        first, *others = (split_explanation(row.filled[0][:2000])[1] for row in self._rows[:SAMPLE])
        return bool(first and others) and not any(others)

    def _doubt(self, index: int, text: str, aside: str) -> str:
        if index == 0 and (self._may_start_with_heading or self._is_only_one_explained):
            return tr("taken as a word, though it may be a heading")
        if aside and self._reading.kind is ListKind.WORDS:
            return tr("taken without “{rest}”", rest=aside[:60])
        return tr("taken as one entry, {word}", word=fold(text)[:30]) if " " in text else ""


def _is_sentence(text: str) -> bool:
    return text.count(" ") > 1 and text[0].isupper() and not text.istitle() and not count_words(text) > 1


def _most(rows: Sequence[ListRow], test: Callable[[ListRow], object]) -> bool:
    return sum(bool(test(row)) for row in rows) * 2 > len(rows)
