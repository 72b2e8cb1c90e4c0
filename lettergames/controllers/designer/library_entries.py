"""What "My sheets" lists: unsaved work, the user's own sheets, and then those that come with the app."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from lettergames.core.snake.design import Design
from lettergames.core.snake.sheet import InvalidSheet
from lettergames.storage.campaign import each_stage
from lettergames.storage.files import FileProblem
from lettergames.storage.formats.sheet_file import SheetFile, built_in_sheets
from lettergames.storage.home.library import Shelved, design_of, shelves

_READ_AT_ONCE = 4


@dataclass(frozen=True)
class Entry:
    place: Shelved | None = None  # None for a sheet that comes with the app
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
            return SheetFile.of(self.draft.sheet()) if self.draft else self.file
        except InvalidSheet:
            return self.file


def first_entries(earlier: Sequence[Entry], wanted: Shelved | None) -> list[Entry]:
    """What can be shown at once: the newest few and the wanted one, and others as they last were."""
    known = {entry.place: entry for entry in earlier}
    own = [
        entry_at(place) if number < _READ_AT_ONCE or place == wanted else known.get(place)
        for number, place in enumerate(shelves())
    ]
    return [*filter(None, own), *([entry for entry in earlier if not entry.place] or _built_in())]


def all_entries() -> Generator[float, None, list[Entry]]:
    """Reads a sheet at each step."""
    stages = (Entry(file=stage.file) for stage in each_stage())
    entries = []
    for entry in chain(map(entry_at, shelves()), _built_in(), stages):
        entries.append(entry)
        yield 0
    return entries


def _built_in() -> tuple[Entry, ...]:
    return tuple(Entry(file=file) for file in built_in_sheets())


def entry_at(place: Shelved) -> Entry:
    """A damaged draft does not hide the saved sheet, nor the other way round."""
    file, draft, problem = None, None, ""
    try:
        file = place.saved()
    except FileProblem as error:
        problem = str(error)
    try:
        draft = place.draft()
    except FileProblem as error:
        problem = str(error)
    return Entry(place, file, draft, problem)
