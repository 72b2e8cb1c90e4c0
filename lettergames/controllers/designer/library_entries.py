"""What "My sheets" lists: unsaved work, the user's own sheets, and then those that come with the app."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.background.steps import Steps
from lettergames.core.language import tr
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.sheet import InvalidSheet
from lettergames.core.snake.squares import Square
from lettergames.storage.campaign import each_stage
from lettergames.storage.files import FileProblem
from lettergames.storage.formats.grid_text import parse_block
from lettergames.storage.formats.sheet_file import SheetFile, built_in_sheets, looks_like_a_sheet
from lettergames.storage.home.library import (
    LibrarySlot,
    add_to_library,
    design_file,
    design_of,
    library_slots,
)

_READ_AT_ONCE = 4


@dataclass(frozen=True)
class LibraryEntry:
    """One sheet in the library, or unsaved work, or both."""

    slot: LibrarySlot | None = None  # None for a sheet that comes with the app
    file: SheetFile | None = None
    draft: Design | None = None
    problem: str = ""

    @cached_property
    def saved(self) -> Design | None:
        return design_of(self.file) if self.file else None

    @property
    def design(self) -> Design | None:
        return self.draft or self.saved

    @cached_property
    def latest(self) -> SheetFile | None:
        """The newest form that can be played: unsaved work if it is a whole sheet, or else the saved one."""
        try:
            return design_file(self.draft) if self.draft else self.file
        except InvalidSheet:
            return self.file


class Library(QObject):
    """The entries of "My sheets", and the ways to add one."""

    loaded = Signal(object)  # all the entries, once they have been read

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.wanted: LibrarySlot | None = None  # the entry to select after the next reload
        self._reading: Steps | None = None

    def reload(self, earlier: Sequence[LibraryEntry]) -> tuple[list[LibraryEntry], int]:
        """The entries that can be shown at once, and which to select. The rest follow through `loaded`."""
        self.stop()
        self._reading = Steps(self, _all_entries())
        self._reading.finished.connect(self.loaded)
        entries = _first_entries(earlier, self.wanted)
        return entries, next(
            (n for n, each in enumerate(entries) if self.wanted and each.slot == self.wanted), 0
        )

    def stop(self) -> None:
        if self._reading:
            self._reading.cancel()
            self._reading.deleteLater()
            self._reading = None

    def key_for(self, entry: LibraryEntry | None) -> str:
        """Where a design that starts from this entry, or from none, will be kept."""
        self.wanted = (entry and entry.slot) or LibrarySlot.new()
        return self.wanted.key

    def adding(self, files: Sequence[SheetFile]) -> Generator[float, None, None]:
        for number, file in enumerate(reversed(files), 1):
            self.wanted = _add(file)
            yield number / len(files)

    def paste(self, text: str) -> Design | None:
        """Add a whole sheet, or return a design for a block of letters. Raises ValueError for other text."""
        if looks_like_a_sheet(text):
            try:
                self.wanted = _add(SheetFile.parse(text))
            except FileProblem as problem:
                raise ValueError(problem) from None
            return None
        if len((block := parse_block(text)).rows) > 2 and not block.remark:
            return Design.blank().pasted(block.rows, Square(0, 0))
        raise ValueError(block.remark or tr("copy the whole text of a sheet, or a block of letters, first"))


def _add(file: SheetFile) -> LibrarySlot:
    return add_to_library(file.sheet, design_of(file).locked)


def _first_entries(earlier: Sequence[LibraryEntry], wanted: LibrarySlot | None) -> list[LibraryEntry]:
    """What can be shown at once: the newest few and the wanted one, and others as they last were."""
    known = {entry.slot: entry for entry in earlier}
    own = [
        entry_at(slot) if number < _READ_AT_ONCE or slot == wanted else known.get(slot)
        for number, slot in enumerate(library_slots())
    ]
    return [*filter(None, own), *([entry for entry in earlier if not entry.slot] or _built_in())]


def _all_entries() -> Generator[float, None, list[LibraryEntry]]:
    """Reads a sheet at each step."""
    stages = (LibraryEntry(file=stage.file) for stage in each_stage())
    entries = []
    for entry in chain(map(entry_at, library_slots()), _built_in(), stages):
        entries.append(entry)
        yield 0
    return entries


def _built_in() -> tuple[LibraryEntry, ...]:
    return tuple(LibraryEntry(file=file) for file in built_in_sheets())


def entry_at(slot: LibrarySlot) -> LibraryEntry:
    """A damaged draft does not hide the saved sheet, nor the other way round."""
    file, draft, problem = None, None, ""
    try:
        file = slot.saved()
    except FileProblem as error:
        problem = str(error)
    try:
        draft = slot.draft()
    except FileProblem as error:
        problem = str(error)
    return LibraryEntry(slot, file, draft, problem)
