"""The classes in `classes.json`, and each set of sheets that was made for one in `class-sets/`."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path

from lettergames.core.language import tr
from lettergames.core.school import MOST_GROUPS, NO_CLASS, Group, Pupil, SchoolClass, SetRecord
from lettergames.core.snake.generator import DIFFICULTIES, SIZES
from lettergames.core.snake.printing.print_options import MOST_COPIES, PrintOptions
from lettergames.storage.documents import Document
from lettergames.storage.fields import Fields
from lettergames.storage.files import file_errors, read_own_text
from lettergames.storage.formats.sheet_file import SheetFile
from lettergames.storage.home.folder import home, store
from lettergames.storage.limits import DOCUMENT_BYTES

_SET_FORMAT = 1
StoredHandout = tuple[str, SheetFile, bool, str]  # a pupil's name, their sheet, large print, their group


@dataclass(frozen=True)
class School:
    """Every class on this computer."""

    classes: tuple[SchoolClass, ...] = (SchoolClass(NO_CLASS),)  # NO_CLASS is always among them
    chosen: str = NO_CLASS


def _read_group(fields: Fields) -> Group:
    size = fields.get("size", int, 0)
    return Group(
        name=fields.get("name", str, ""),
        draft=fields.get("draft", str, ""),
        different=fields.get("different", bool, False),
        difficulty=fields.choice("difficulty", DIFFICULTIES, "gentle"),
        size=size if size in SIZES else 0,
        leap_always=fields.get("leap_always", bool, False),
        signposts=fields.get("signposts", bool, True),
        forwards_only=fields.get("forwards_only", bool, True),
    )


def _read_record(fields: Fields) -> SetRecord:
    if not re.fullmatch("[0-9a-f]{1,32}", key := fields.get("key", str)):  # it names a file
        raise fields.mistake(tr('"key" is damaged'))
    made = datetime.fromisoformat(fields.get("made", str)).isoformat()
    options = PrintOptions.from_dict(fields.get("options", dict)) if "options" in fields else None
    return SetRecord(key, made, fields.get("words", str, ""), fields.get("sheets", int, 0), options)


def _read_class(fields: Fields) -> SchoolClass:
    groups = tuple(map(_read_group, fields.tables("groups", "group")))[:MOST_GROUPS] or (Group(),)
    pupils = (
        Pupil(
            each.get("name", str),
            each.number("group", range(len(groups)), 0),
            each.get("large_print", bool, False),
        )
        for each in fields.tables("pupils", "pupil")
    )
    return SchoolClass(
        key=fields.get("key", str),
        name=fields.get("name", str, ""),
        pupils=tuple(pupils),
        groups=groups,
        copies=fields.number("copies", range(1, MOST_COPIES + 1), 30),
        sets=tuple(map(_read_record, fields.tables("sets", "set"))),
    )


def _read(fields: Fields) -> School:
    classes = {each.key: each for each in map(_read_class, fields.tables("classes", "class"))}
    classes.setdefault(NO_CLASS, SchoolClass(NO_CLASS))
    chosen = fields.get("chosen", str, NO_CLASS)
    return School(tuple(classes.values()), chosen if chosen in classes else NO_CLASS)


CLASSES = Document("classes", 1, _read, asdict)


def set_path(key: str) -> Path:
    return home("class-sets", f"{key}.json")


def save_set(key: str, handouts: Sequence[StoredHandout]) -> None:
    """The sheets are kept whole, so that a later release, whose generator may differ, prints the same."""
    texts = list(dict.fromkeys(file.text for _, file, _, _ in handouts))
    pupils = [
        {"name": name, "sheet": texts.index(file.text), "large_print": large_print, "group": group}
        for name, file, large_print, group in handouts
    ]
    store(set_path(key), json.dumps({"format": _SET_FORMAT, "sheets": texts, "pupils": pupils}) + "\n")


def read_set(path: Path) -> list[StoredHandout]:
    with file_errors(path):
        fields = Fields.from_json(read_own_text(path, DOCUMENT_BYTES))
        fields.check_format(_SET_FORMAT)
        files = [SheetFile.parse(text) for text in fields.texts("sheets")]
        if not files or not (pupils := fields.tables("pupils", "pupil")):
            raise ValueError(tr("it holds no sheets"))
        return [
            (
                each.get("name", str, ""),
                files[each.number("sheet", range(len(files)))],
                each.get("large_print", bool, False),
                each.get("group", str, ""),
            )
            for each in pupils
        ]


def sheet_texts_of_set(key: str) -> Sequence[str]:
    """Quick, since no sheet is parsed."""
    with file_errors(path := set_path(key)):
        return Fields.from_json(read_own_text(path, DOCUMENT_BYTES)).texts("sheets")


def remove_set(key: str) -> None:
    with file_errors(set_path(key)):
        set_path(key).unlink(missing_ok=True)
