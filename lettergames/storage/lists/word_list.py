"""Reading a list of words as people write them, and saying what was left out."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from lettergames.core.language import tr
from lettergames.core.spelling import fold, is_spelled
from lettergames.core.wording import counted
from lettergames.storage.files import blaming, read_text
from lettergames.storage.limits import CELLS, WORD_LIST_BYTES, WORDS
from lettergames.storage.lists.word_table import DELIMITERS, Layout, find_layout, split_cells, whole_rows

MOST_WORDS = WORDS.most
_LONGEST_ENTRY = 500  # the word is near the start, and the patterns are slow on an endless line
_LENGTHS = range(2, 27)
_COMMENTS = ("#", "//", "; ", ";;", "%", "sep=")
_TOTAL = re.compile(r"\W*+total\W++\d", re.IGNORECASE)
_BULLET = re.compile(r"^(\d+[.)]\s*|\d+\s+|[-*•–·]\s+|•)")
_AFTER_THE_WORD = re.compile(r"[\t,;:=|#(\[/—]|\s[-–]\s|\s\s|\s[-+]?\d[\d.,%\s]*$")


@dataclass
class Reading:
    words: dict[str, None] = field(default_factory=dict)  # in the order of the file
    skipped: list[tuple[int, str, str]] = field(default_factory=list)  # line number, text, why
    guesses: list[tuple[int, str, str]] = field(default_factory=list)
    column: int | None = None

    def summary(self) -> str:
        words = counted(len(self.words), "word", "words")
        took = (
            tr("Took {words}.", words=words)
            if self.column is None
            else tr("Took {words} from column {number}.", words=words, number=self.column + 1)
        )
        skipped = (
            tr("Skipped {lines}.", lines=counted(len(self.skipped), "line", "lines"))
            if self.skipped
            else tr("No line was skipped.")
        )
        return f"{took} {skipped}"

    def details(self, most: int) -> list[str]:
        notes = sorted(self.skipped + self.guesses)
        lines = [
            tr("Line {number}, “{text}”: {why}.", number=number, text=text[:40], why=why)
            for number, text, why in notes[:most]
        ]
        return lines + [tr("And {count:,} more.", count=len(notes) - most)] * (len(notes) > most)


def read_word_list(path: Path, progress: Callable[[float], None] = lambda share: None) -> Reading:
    with blaming(path):
        text = read_text(path, WORD_LIST_BYTES)
        WORDS.check(text.count("\n"))
        CELLS.check(max(map(text.count, DELIMITERS)))
        numbered = enumerate(text.replace("\u00a0", " ").replace("\u200b", "").split("\n"), 1)
        lines = [(n, line) for n, line in numbered if _has_content(line)]
        lines = whole_rows(lines) if '"' in text else lines
        reading = (
            _read_lines(lines, path.suffix.lower() in (".csv", ".tsv"), progress) if lines else Reading()
        )
        WORDS.check(len(reading.words))
        if not reading.words:
            raise ValueError(". ".join([tr("it holds no words"), *reading.details(1)]).rstrip("."))
        return reading


def _has_content(line: str) -> bool:
    return line.isalpha() or bool(line.strip(' \t,;|"') and not line.lstrip().startswith(_COMMENTS))


def _read_lines(lines: list[tuple[int, str]], is_csv: bool, progress: Callable[[float], None]) -> Reading:
    layout = find_layout([line for _, line in lines[:1000]], is_csv=is_csv)
    reading = Reading()
    if layout and layout.column is None:
        WORDS.check(sum(line.rstrip(f"{DELIMITERS} ").count(layout.delimiter) + 1 for _, line in lines))
    if layout:
        reading.skipped += [(number, line, tr("a heading")) for number, line in lines[: layout.headings]]
        lines = lines[layout.headings :]
        reading.column = layout.column if any(layout.delimiter in line for _, line in lines[:10]) else None
    # Where most lines hold several words, those after the first explain it. Elsewhere ICE CREAM is one entry.
    sample = [_entry(line) for _, line in lines[:1000]]
    explained = not layout and sum(" " in entry for entry in sample) * 2 > len(sample)
    if not layout and not explained and len(sample) > 1 and len(sample[0].split()) > 2:
        reading.skipped.append((*lines[0], tr("a heading")))
        lines = lines[1:]
    for done, (number, line) in enumerate(lines):
        if done % 10_000 == 0:
            progress(done / len(lines))
        for cell in _cells(line, layout):
            _take(reading, number, cell or line, _entry(cell), explained)
    if reading.column is not None and lines and _TOTAL.match(lines[-1][1]) and "TOTAL" in reading.words:
        reading.guesses.append((*lines[-1], tr("taken as the word TOTAL, though it may be the table’s sum")))
    return reading


def _cells(line: str, layout: Layout | None) -> list[str]:
    if layout is None:
        return [line]
    cells = split_cells(line, layout.delimiter)
    if layout.column is None:
        return [cell for cell in cells if cell]
    return cells[layout.column : layout.column + 1] or [""]


def _entry(text: str) -> str:
    """A line without its bullet, its quotes, and any count or definition that is set apart."""
    if text.isalpha():
        return text
    return _AFTER_THE_WORD.split(_BULLET.sub("", text.strip()[:_LONGEST_ENTRY]), 1)[0].strip(' "“”‘')


def _take(reading: Reading, number: int, text: str, entry: str, explained: bool) -> None:
    parts = entry.split()
    if len(parts) > 1 and (explained or len(parts) > 2 or (parts[0].isupper() and not entry.isupper())):
        entry = parts[0]
    word = fold(entry)
    if not word:
        fault = tr("there is no word in it")
    elif not is_spelled(word):
        fault = tr("it has something other than the letters A to Z")
    elif len(word) not in _LENGTHS:
        fault = tr("a word has {least} to {most} letters", least=_LENGTHS[0], most=_LENGTHS[-1])
    elif word in reading.words:
        fault = tr("{word} is already in the list", word=word)
    else:
        reading.words[word] = None
        if len(parts) > 1 and not explained:
            reading.guesses.append((number, text.strip(), tr("read as {word}", word=word)))
        return
    reading.skipped.append((number, text.strip(), fault))
