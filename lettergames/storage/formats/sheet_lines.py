"""Finding the line of a sheet file that a mistake is on, which the TOML reader does not keep."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from lettergames.core.language import tr
from lettergames.core.snake.sheet import InvalidSheet
from lettergames.storage.fields import FieldError
from lettergames.storage.files import FromNewerRelease
from lettergames.storage.limits import PastLimit

_HEADER = re.compile(r"\s*+\[++([\w\s-]++)\]++\s*+(#.*)?$")
_LONGEST_NAME = 200
_GRID = re.compile(r"""\s*grid\s*=\s*("{3}|'{3})""", re.IGNORECASE)


class SheetLines:
    """Finds the line of a sheet's text that a mistake is on."""

    def __init__(self, text: str) -> None:
        self._lines = list(enumerate(text.lower().split("\n"), 1))

    @contextmanager
    def numbered_errors(self, table: str = "", number: int = 1) -> Iterator[None]:
        """Put a line number before a mistake in this table, or in the keys above all tables."""
        try:
            yield
        except (FromNewerRelease, PastLimit):
            raise
        except ValueError as error:
            line = self._line_of(error, table, number)
            if not line:
                raise
            raise ValueError(tr("line {number}: {mistake}", number=line, mistake=error)) from None

    def _line_of(self, error: ValueError, table: str, number: int) -> int | None:
        name = (
            error.about.strip().lower()[:_LONGEST_NAME]
            if isinstance(error, FieldError | InvalidSheet)
            else ""
        )
        if isinstance(error, InvalidSheet):
            if error.row:
                return self._grid_row(error.row)
            table, number = ("objective", error.objective) if error.objective else ("things", 1)
        lines = self._table(table, number) if table else self._lines
        if name:
            mention = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
            as_key = re.compile(rf"[\s\[]*+{mention.pattern}\s*[=\]]")
            for finds in (as_key.match, mention.search) if table else (as_key.match,):
                if found := [line for line, text in lines if finds(text)]:
                    return found[0]
        return lines[0][0] if lines and table == "objective" else None

    def _table(self, name: str, number: int) -> list[tuple[int, str]]:
        tables: list[tuple[str, list[tuple[int, str]]]] = [("", [])]
        for line, text in self._lines:
            if header := _HEADER.match(text):
                tables.append((header[1].strip(), []))
            tables[-1][1].append((line, text))
        named = [lines for title, lines in tables if title == name]
        return named[number - 1] if number <= len(named) else []

    def _grid_row(self, row: int) -> int | None:
        for first, text in self._lines:
            if opening := _GRID.match(text):
                lines = [(first, text[opening.end() :]), *self._lines[first:]]
                rows = [line for line, text in lines if text.strip(" \t,;|\u00a0\u200b")]
                return rows[row - 1] if row <= len(rows) else None
        return None
