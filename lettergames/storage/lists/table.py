"""The first step in reading any list: text or a workbook becomes a table of cells."""

import csv
import html
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lettergames.core.language import tr
from lettergames.storage.files import read_bytes, text_of, tidy_text
from lettergames.storage.limits import CELLS, UNPACKED_BYTES, WORDS, Limit
from lettergames.storage.lists.labels import label_lines

SAMPLE = 200  # rows that decide the layout
BULLETS = "•◦▪▫■□☐☑✓✔●○‣⁃∙·➢➤→\uf0b7\uf0a7\uf0d8\uf0fc"  # noqa: RUF001
# What numbers or bullets an entry: "1.", "(2)", "a)", "•".
MARKER = re.compile(
    rf"^(?:[-*+>–—{BULLETS}]+\s*|\(?\d+ ?[-.):]+(?!\d)\s*|#?\d+\s+|\(?[A-Za-z]\)\s+|[a-z]\.\s+)"
)
# What sets an explanation apart: "swan - a bird", "swan: a bird", "swan = a bird".
DASH = r" [-–=]+>? |—| → |:(?= |$)"

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods are zip files; xls is not
_BREAK = "\x1f"  # stands for a delimiter of several characters, which csv cannot take
_END = "\x1e"
_DASH, _GAP = "dash", "gap"
_LOOSE = {
    _DASH: re.compile(rf"(?<=[^\d\s])(?:{DASH})"),
    _GAP: re.compile(r"  ++|(?<=\S) (?=\d++(?:\s|$)|\d++[.,]\d)"),
}
# A line's delimiter is the first that it has of the first of these. People put a space after a comma
# inside a cell ("Smith, John;4B") as well as between cells, so that comma comes last.
_DELIMITERS = (
    re.compile(r"\t"),
    re.compile(rf"[|;]|,(?! )|(?P<{_DASH}>{DASH})"),
    re.compile(rf",|(?P<{_GAP}>{_LOOSE[_GAP].pattern})"),
)
_QUOTED = re.compile(r'"[^"]{0,2000}"|\([^()\n]{0,80}\)')
_BRACKETED = re.compile(r"\([^()\n\t]{0,80}\)")
_COMMENT = re.compile(r"^(?:#++(?![,;|\t\d]| +[,;|])|//|%|;+ (?![^\n]*;)).*", re.M)
_TAB_AFTER_MARKER = re.compile(rf"^ *+(?:(\(?\w{{1,3}}[.)])|[-*o{BULLETS}]) *\t(?=[^\t\n]*$)", re.M)
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\u00ad\u200b\u200e\u200f]")
# What a web page or an online register leaves behind. An address in angle brackets is no tag.
_ATTRIBUTES = r"(?: [^<>\n]{0,500})?/?>"
_HTML_STYLE = re.compile(rf"</?(?:[abiu]|em|strong|span|font|su[bp]|img|o:p){_ATTRIBUTES}", re.I)
_HTML_BREAK = re.compile(rf"</?(?:br|p|div|[ou]l|li|t[dhr]|table|t?body|thead|html|h\d){_ATTRIBUTES}", re.I)
_HTML_ENTITY = re.compile(r"&(?:#\d{2,5}|#x[\da-f]{2,4}|[a-z]{2,8});", re.I)
_JSON_LIST = re.compile(r'\s*+(?:\{\s*+"\w++":\s*+)?\[(\s*+"[^][{}]*+)\][\s}]*+')
_SOMETHING = re.compile(r"[^\W_]")


class ListRow(NamedTuple):
    """The cells that start on one line."""

    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class ListTable:
    """The rows of a list that hold anything."""

    rows: list[ListRow]
    comments: tuple[ListRow, ...] = ()
    labels: tuple[ListRow, ...] = ()  # such as "title: Week 4"
    is_spreadsheet: bool = False  # from a workbook or a csv file, where a first row of headings is usual
    has_typed_commas: bool = False  # "swan, lamp", as people write a list, and spreadsheets do not
    has_dashes: bool = False  # its columns are set apart by dashes or colons
    had_html: bool = False
    sheets: tuple[str, ...] = ()  # of a workbook, those that hold anything
    sheet: str = ""


def table_of_file(path: Path, limit: Limit, sheet: str = "") -> ListTable:
    data = read_bytes(path, limit)
    if data.startswith(_WORKBOOKS):
        return _table_of_workbook(data, sheet)
    return table_of_text(text_of(data), is_spreadsheet=path.suffix.lower() in (".csv", ".tsv"))


def table_of_text(text: str, *, is_spreadsheet: bool = False) -> ListTable:
    given = re.sub(r"\Asep=.\n", "\n", _plain(tidy_text(text)), flags=re.I)
    text = _without_html(given)
    had_html = text != given
    if listed := _JSON_LIST.fullmatch(text):
        text = listed[1]
    WORDS.check(text.count("\n"))
    CELLS.check(max(map(text.count, "\t,;|")))
    lines = text.split("\n")
    commented = [n for n, line in enumerate(lines) if _COMMENT.match(line)] if _COMMENT.search(text) else []
    comments = _take_out(lines, commented)
    labels = _take_out(lines, label_lines(lines))
    text = "\n".join(lines)
    # A word processor puts a tab after each number or bullet, and that makes no column.
    text = _TAB_AFTER_MARKER.sub(lambda marker: f"{marker[1] or '•'} ", text)
    start = text.lstrip("\n")[:50_000]
    delimiter = _delimiter(start, is_spreadsheet)
    inner_commas = start.count(",") - start.count(",\n")
    has_typed_commas = delimiter == "," and start.count(", ") * 2 > inner_commas and not is_spreadsheet
    rows = _rows(text, delimiter)
    if has_typed_commas:
        rows = [row._replace(cells=split_at_and(row.cells)) for row in rows]
    return ListTable(rows, comments, labels, is_spreadsheet, has_typed_commas, delimiter == _DASH, had_html)


def _take_out(lines: list[str], indexes: Sequence[int]) -> tuple[ListRow, ...]:
    """The lines are left blank, so that the others keep their numbers."""
    rows = tuple(ListRow(index + 1, (lines[index].strip(),)) for index in indexes)
    for index in indexes:
        lines[index] = ""
    return rows


def split_at_and(items: Sequence[str]) -> tuple[str, ...]:
    """Divides the end of "swan, friend, ice cream and lamp", but not of "swan, fish and chips"."""
    if len(items) < 2 or (len(items) == 2 and not re.search(" (?:and|&) [A-Z]", items[1])):
        return tuple(items)
    return *items[:-1], *filter(None, re.split(r"(?:^ ?| )(?:and|&) ", items[-1], maxsplit=1))


def _without_html(text: str) -> str:
    if "<" not in text and "&" not in text:
        return text
    text = _HTML_BREAK.sub("  ", _HTML_STYLE.sub("", text))
    return _plain(_HTML_ENTITY.sub(lambda entity: html.unescape(entity[0]), text))


def _plain(text: str) -> str:
    text = re.sub("[\u2028\u2029\v\f]", "\n", _INVISIBLE.sub("", text))
    return re.sub("[\u00a0\u202f]", " ", unicodedata.normalize("NFC", text))


def _delimiter(start: str, is_spreadsheet: bool) -> str:
    """The one that most lines have, or none if most lines have none."""
    lines = list(islice(filter(_SOMETHING.search, _QUOTED.sub("x", start).split("\n")), SAMPLE))
    openings = {MARKER.sub("", line.strip()).partition(" ")[0] for line in lines}
    votes: Counter[str] = Counter()
    for line in lines:
        line = MARKER.sub("", line.strip(" "))
        if found := next(filter(None, (kind.search(line) for kind in _DELIMITERS)), None):
            votes[found.lastgroup or found[0]] += 1
    for delimiter, count in sorted(votes.items(), key=lambda vote: (-vote[1], vote[0] in _LOOSE)):
        if delimiter in _LOOSE:
            # The number in "Week 1", "Week 2" belongs to the word before it.
            if count * 2 > len(lines) and (delimiter == _DASH or len(openings) * 2 > len(lines)):
                return delimiter
        elif (
            is_spreadsheet or delimiter == "\t" or sum(delimiter in line for line in lines) * 2 >= len(lines)
        ):
            return delimiter
    return _BREAK


def _rows(text: str, delimiter: str) -> list[ListRow]:
    if loose := _LOOSE.get(delimiter):
        text, delimiter = "\n".join(_broken(line.strip(), loose) for line in text.split("\n")), _BREAK
    elif delimiter in ",;" and "(" in text:  # "equip (-ped, -ment)" is one cell
        text = _BRACKETED.sub(lambda aside: aside[0].replace(delimiter, _BREAK), text)
    csv.field_size_limit(max(csv.field_size_limit(), len(text) + 9))
    rows = _parsed(text, delimiter, has_quotes=True)
    if rows[-1].cells != (_END,):  # a quotation mark was never closed
        rows = _parsed(text, delimiter, has_quotes=False)
    return [row for row in rows if _SOMETHING.search("".join(row.cells))]


def _broken(line: str, loose: re.Pattern[str]) -> str:
    rest = MARKER.sub("", line)
    return line[: len(line) - len(rest)] + loose.sub(_BREAK, rest)


def _parsed(text: str, delimiter: str, *, has_quotes: bool) -> list[ListRow]:
    reader = csv.reader(
        io.StringIO(f"{text}\n{_END}"),
        delimiter=delimiter,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if has_quotes else csv.QUOTE_NONE,
    )
    rows, line = [], 1
    for cells in reader:
        rows.append(ListRow(line, tuple([cell.replace(_BREAK, delimiter).strip(" \t\n") for cell in cells])))
        line = reader.line_num + 1
    return rows


def _table_of_workbook(data: bytes, sheet: str) -> ListTable:
    """The sheet that is named, or else the first that has a fair share of the short cells."""
    sheets = {name: rows for name, rows in _sheets(data).items() if rows}
    if not sheets:
        raise ValueError(tr("the file is empty"))
    if sheet not in sheets:
        sizes = {
            name: sum(len(cell.split()) < 4 for row in rows[:SAMPLE] for cell in row.filled)
            for name, rows in sheets.items()
        }
        sheet = next(name for name, size in sizes.items() if size * 2 > max(sizes.values()) - 1)
    rows = [
        ListRow(line, tuple(_without_html(cell).strip() for cell in cells)) for line, cells in sheets[sheet]
    ]
    had_html = rows != sheets[sheet]
    rows = [row for row in rows if any(row.cells)]
    return ListTable(rows, is_spreadsheet=True, had_html=had_html, sheets=tuple(sheets), sheet=sheet)


def _sheets(data: bytes) -> dict[str, list[ListRow]]:
    from zipfile import BadZipFile, ZipFile, is_zipfile

    from python_calamine import CalamineError, CalamineWorkbook

    sheets, cells = {}, 0
    try:
        if is_zipfile(io.BytesIO(data)):
            UNPACKED_BYTES.check(sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()))
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name)
            last_row, last_column = sheet.end or (0, 0)
            WORDS.check(last_row)
            CELLS.check(cells := cells + (last_row + 1) * (last_column + 1))
            lines = enumerate(sheet.to_python(skip_empty_area=False), 1)
            rows = (ListRow(line, tuple(map(_cell_text, values))) for line, values in lines)
            sheets[name] = [row for row in rows if any(row.cells)]
    except (BadZipFile, CalamineError, NotImplementedError):  # the last is for a damaged zip header
        raise ValueError(
            tr("this is not a spreadsheet that can be read: open it, then copy the list and paste it")
        ) from None
    return sheets


def _cell_text(value: object) -> str:
    return _plain(str(int(value) if isinstance(value, float) and value.is_integer() else value)).strip()
