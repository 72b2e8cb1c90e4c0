"""The classes on this computer, saved whenever they change."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any, Self
from uuid import uuid4

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.preferences import Preferences
from lettergames.controllers.saving.stored_document import StoredDocument
from lettergames.controllers.when import when
from lettergames.core.language import tr
from lettergames.core.school import NO_CLASS, SchoolClass, SetRecord
from lettergames.core.snake.printing.print_options import PrintOptions
from lettergames.core.wording import counted, shortened
from lettergames.render.paper.order import Handout
from lettergames.storage.files import FileProblem
from lettergames.storage.formats.sheet_file import SheetFile
from lettergames.storage.home.classes import CLASSES, School, remove_set, save_set, sheet_texts_of_set
from lettergames.storage.lists.reader import MOST_NAMES as MOST_NAMES

MOST_SETS = 60  # for each class: more than a school year's
_RECENT = timedelta(days=21)  # a set may be printed before a holiday
_MIGRATED = "first"  # the key of the class that is made of the names which the settings once held
Edit = Callable[[SchoolClass], SchoolClass]


class Classes(QObject):
    """The stored classes. Each window keeps one, so a change that could not be saved still applies."""

    changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._preferences, self._queue = preferences, preferences.save_queue
        self._complaint = tr(
            "Your classes cannot be saved yet. Letter Games keeps trying while it is open.\n\n{problem}"
        )
        self._kept = StoredDocument(CLASSES, self._queue, self._complaint)

    @classmethod
    def of(cls, preferences: Preferences, notify: Callable[[str], object]) -> Self:
        classes = preferences.findChild(cls) or cls(preferences)
        if message := classes._kept.load(tr("Your classes cannot be read.\n\n{problem}")):
            notify(message)
        classes._migrate()
        return classes

    @property
    def named(self) -> list[SchoolClass]:
        classes = (each for each in self._kept.value.classes if each.key != NO_CLASS)
        return sorted(classes, key=lambda each: each.name.casefold())

    @property
    def chosen(self) -> SchoolClass:
        return self[self._kept.value.chosen]

    def __getitem__(self, key: str) -> SchoolClass:
        """A class that has been deleted reads as an empty one."""
        return next((each for each in self._kept.value.classes if each.key == key), SchoolClass(key))

    def choose(self, key: str) -> None:
        self._change(lambda school: replace(school, chosen=key))

    def add(self, name: str, names: Sequence[str], key: str = "") -> str:
        """Adds a class, chooses it, and returns its key."""
        taken = {each.name for each in self.named}
        wanted = " ".join(name.split()) or tr("My class")
        options = (wanted, *(f"{wanted} ({number})" for number in range(2, len(taken) + 3)))
        new = SchoolClass(key or uuid4().hex, next(each for each in options if each not in taken))
        self._change(lambda school: School((*school.classes, new.with_names(names)), new.key))
        return new.key

    def edit(self, key: str, edit: Edit) -> None:
        def edited(school: School) -> School:
            return replace(school, classes=tuple(edit(c) if c.key == key else c for c in school.classes))

        self._change(edited)

    def update(self, key: str, **changes: Any) -> None:
        self.edit(key, lambda school_class: replace(school_class, **changes))

    def delete(self, key: str) -> None:
        """Its sets go too, since they hold the names."""
        self.delete_sets(key, self[key].sets)
        self._change(lambda school: School(tuple(each for each in school.classes if each.key != key)))

    def keep_set(self, key: str, handouts: Sequence[Handout]) -> str:
        """Keeps a new set, in place of any that was never printed, and returns its key."""
        printed = [record for record in self[key].sets if record.options][: MOST_SETS - 1]
        sheet = handouts[0].file.sheet
        words = shortened(f"{shortened(sheet.title, 24)} · {', '.join(sheet.as_listed.values())}", 56)
        record = SetRecord(uuid4().hex, datetime.now().isoformat(timespec="seconds"), words, len(handouts))
        stored = [(each.name, each.file, each.large_print, each.group) for each in handouts]
        self._queue.keep(record.key, partial(save_set, record.key, stored), self._complaint)
        dropped = [old for old in self[key].sets if old not in printed]
        self.edit(key, lambda school_class: replace(school_class, sets=(record, *school_class.sets)))
        self.delete_sets(key, dropped)
        return record.key

    def set_to_call(self, in_use: SheetFile | None) -> SetRecord | None:
        """The chosen class's last printed set, if it is recent and the sheet in use is not one of its own."""
        record = next((record for record in self.chosen.sets if record.options), None)
        if not record or record.made < (datetime.now() - _RECENT).isoformat():
            return None
        try:
            texts = sheet_texts_of_set(record.key)
        except FileProblem:  # "Print an earlier set" reports it
            return None
        return None if in_use and in_use.text in texts else record

    def note_printed(self, key: str, set_key: str, options: PrintOptions) -> None:
        self._edit_sets(
            key, lambda record: replace(record, options=options) if record.key == set_key else record
        )

    def delete_sets(self, key: str, records: Sequence[SetRecord]) -> None:
        keys = {record.key for record in records}
        for set_key in keys:
            self._queue.keep(set_key, partial(remove_set, set_key), self._complaint)
        self._edit_sets(key, lambda record: None if record.key in keys else record)

    def _edit_sets(self, key: str, edit: Callable[[SetRecord], SetRecord | None]) -> None:
        self.edit(key, lambda each: replace(each, sets=tuple(filter(None, map(edit, each.sets)))))

    def _change(self, edit: Callable[[School], School]) -> None:
        if edit(self._kept.value) != self._kept.value:
            self._kept.change(edit)
            self.changed.emit()

    def _migrate(self) -> None:
        """The first release kept one list of names, and one unfinished spelling list, in the settings."""
        settings = self._preferences.settings
        if settings.pupils and not self[_MIGRATED].name:
            self.add("", settings.pupils, _MIGRATED)
        if draft := settings.spelling_draft:
            self.edit(self.chosen.key, lambda school_class: school_class.with_group(0, draft=draft))
        if CLASSES.name not in self._queue.waiting:  # only once they are safely on the disk
            self._preferences.update(pupils=(), spelling_draft="")


def describe_set(record: SetRecord) -> str:
    moment, sheets = when(datetime.fromisoformat(record.made)), counted(record.sheets, "sheet", "sheets")
    sheets = sheets if record.options else tr("{sheets}, not printed yet", sheets=sheets)
    return f"{moment[:1].upper()}{moment[1:]} ({sheets}): {record.words}"
