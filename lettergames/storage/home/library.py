"""My sheets: ordinary sheet files in the home folder, and the designs that are not saved yet."""

import json
import re
import secrets
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Self

from lettergames.core.file_kinds import SHEET_SUFFIX
from lettergames.core.language import tr
from lettergames.core.snake.designer.design import EMPTY, Design
from lettergames.core.snake.objectives import Objective, Visit
from lettergames.core.snake.sheet import SIDES, Sheet
from lettergames.core.snake.squares import Square
from lettergames.storage.fields import Fields
from lettergames.storage.files import FileProblem, NewerFile, file_errors, read_own_text
from lettergames.storage.formats.sheet_extras import extra_keys, with_extras
from lettergames.storage.formats.sheet_file import (
    SheetFile,
    parse_sheet,
    read_grid,
    read_house_rules,
    read_objective,
    read_own_sheet,
    read_things,
)
from lettergames.storage.formats.sheet_writer import (
    accented_rows,
    house_rule_keys,
    objective_keys,
    sheet_text,
)
from lettergames.storage.home.folder import draft_files, home, move, place_for_damaged, store
from lettergames.storage.limits import DRAFT_BYTES

_DRAFT_FORMAT = 1
_BLANK = "."
# A comment, so that the sheet stays one that every release can open.
_LOCKS = re.compile(r"^# locked:((?: [A-Z]\d\d?)+)\s*$", re.MULTILINE)


@dataclass(frozen=True)
class LibrarySlot:
    """One key in the library. It may hold a saved sheet, unsaved work, or both."""

    key: str

    @classmethod
    def new(cls) -> Self:
        return cls(f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}")

    @property
    def sheet_path(self) -> Path:
        return home("sheets", self.key + SHEET_SUFFIX)

    @property
    def draft_path(self) -> Path:
        return home("drafts", f"{self.key}.json")

    def saved(self) -> SheetFile | None:
        return read_own_sheet(self.sheet_path) if self.sheet_path.exists() else None

    def saved_at(self) -> datetime | None:
        with suppress(OSError):
            return datetime.fromtimestamp(self.sheet_path.stat().st_mtime)
        return None

    def draft(self) -> Design | None:
        return read_draft(self.draft_path) if self.draft_path.exists() else None

    def save(self, design: Design) -> None:
        self.keep(design_file(design).text)

    def keep(self, text: str) -> None:
        with file_errors(self.sheet_path):
            parse_sheet(text)  # refuse a sheet past the limits, which could not be opened again
        _protect_unreadable(self.sheet_path, read_own_sheet)
        store(self.sheet_path, text)
        self.drop_draft()

    def keep_draft(self, design: Design) -> None:
        with file_errors(self.draft_path):
            DRAFT_BYTES.check(len(text := _draft_text(design)))
        _protect_unreadable(self.draft_path, read_draft)
        store(self.draft_path, text)

    def drop_draft(self) -> None:
        with suppress(NewerFile), file_errors(self.draft_path):
            _protect_unreadable(self.draft_path, read_draft)
            self.draft_path.unlink(missing_ok=True)

    def delete(self) -> None:
        for path in (self.draft_path, self.sheet_path):
            with file_errors(path):
                path.unlink(missing_ok=True)


def _protect_unreadable(path: Path, read: Callable[[Path], object]) -> None:
    """An unreadable file is never overwritten: a damaged file is set aside, and a newer one stays."""
    try:
        with file_errors(path):
            if path.exists():
                read(path)
    except NewerFile:
        raise
    except FileProblem:
        move(path, place_for_damaged(path.name))


def library_slots() -> list[LibrarySlot]:
    """Unsaved work comes first, and then what was changed last."""
    order: dict[str, tuple[bool, int]] = {}
    for path in (*home("sheets").glob(f"*{SHEET_SUFFIX}"), *draft_files()):
        with suppress(OSError):
            order[path.stem] = path.suffix != SHEET_SUFFIX, path.stat().st_mtime_ns
    return [LibrarySlot(key) for key in sorted(order, key=lambda key: (order[key], key), reverse=True)]


def add_to_library(sheet: Sheet, locked: Collection[Square] = ()) -> LibrarySlot:
    """A sheet that is there already is not added again."""
    text = sheet_text(sheet)
    for slot in library_slots():
        with suppress(OSError):
            if (
                slot.sheet_path.read_bytes().startswith(text.encode("utf-8", "replace"))
                and (file := slot.saved())
                and file.sheet == sheet
            ):
                return slot
    slot = LibrarySlot.new()
    slot.keep(text + _locks_comment(locked))
    return slot


def design_file(design: Design) -> SheetFile:
    """With its locks, so that a hidden name is still safe in a copy. Raises InvalidSheet."""
    sheet = design.sheet()
    return SheetFile(sheet, sheet_text(sheet) + _locks_comment(design.locked))


def _locks_comment(locked: Collection[Square]) -> str:
    return f"\n# locked: {' '.join(map(str, sorted(locked)))}\n" if locked else ""


def design_of(file: SheetFile) -> Design:
    locks = _LOCKS.search(file.text)
    return Design.of(file.sheet, [Square.named(name) for name in locks[1].split()] if locks else ())


def _draft_text(design: Design) -> str:
    data = {
        "format": _DRAFT_FORMAT,
        "title": design.title,
        "author": design.author,
        "note": design.note,
        "rows": [row.replace(EMPTY, _BLANK) for row in accented_rows(design)],
        "locked": list(map(str, sorted(design.locked))),
        "things": {
            thing: [str(square) for square, placed in design.things.items() if placed == thing]
            for thing in sorted(set(design.things.values()))
        },
        "objectives": [
            {key: list(map(str, value)) if isinstance(value, tuple) else value for key, value in keys.items()}
            for keys in map(objective_keys, design.objectives)
        ],
        "house_rules": house_rule_keys(design),
        **extra_keys(design),
    }
    return json.dumps(data, indent=1) + "\n"


def read_draft(path: Path) -> Design:
    with file_errors(path):
        fields = Fields.from_json(read_own_text(path, DRAFT_BYTES))
        fields.check_format(_DRAFT_FORMAT)
        rows, accents = read_grid("\n".join(fields.texts("rows")))
        if len(rows) not in SIDES or len(rows[0]) not in SIDES:
            raise ValueError(tr("it is damaged: the grid must have 3 to 26 squares each way"))
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]) or not re.fullmatch("[A-Z#.]+", row):
                raise ValueError(tr("it is damaged in row {number} of the grid", number=number))
        things = read_things(Fields(fields.get("things", dict, {}), "things"))
        design = Design(
            fields.get("title", str, ""),
            tuple(row.replace(_BLANK, EMPTY) for row in rows),
            things,
            tuple(_objective(each, things) for each in fields.tables("objectives", "objective", 1)),
            read_house_rules(Fields(fields.get("house_rules", dict, {}), "house_rules")),
            fields.get("author", str, ""),
            fields.get("note", str, ""),
            frozenset(map(Square.named, fields.texts("locked"))),
            accents=accents,
        )
        for square in (*things, *design.to_visit, *design.locked):
            if not design.is_open(square):
                raise ValueError(tr("it is damaged: {square} is on a wall, or off the grid", square=square))
        return with_extras(design, fields)


def _objective(fields: Fields, things: dict[Square, str]) -> Objective:
    return Visit(0, ()) if fields.data.get("squares") == [] else read_objective(fields, things)
