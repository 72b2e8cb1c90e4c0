"""What "My sheets" lists: unsaved work, the user's own sheets, and then those that come with the app."""

from dataclasses import dataclass
from functools import cache

from lettergames.core.snake.design import Design
from lettergames.storage.campaign import campaign
from lettergames.storage.files import FileProblem
from lettergames.storage.library import Shelved, design_of, shelves
from lettergames.storage.sheet_file import SheetFile, built_in_sheets


@dataclass(frozen=True)
class Entry:
    place: Shelved | None = None  # None for a sheet that comes with the app
    file: SheetFile | None = None
    draft: Design | None = None
    problem: str = ""

    @property
    def saved(self) -> Design | None:
        return design_of(self.file) if self.file else None

    @property
    def design(self) -> Design | None:
        return self.draft or self.saved


def own_entries() -> list[Entry]:
    return [_entry(place) for place in shelves()]


@cache
def built_in_entries() -> tuple[Entry, ...]:
    return tuple(Entry(file=file) for file in (*built_in_sheets(), *(stage.file for stage in campaign())))


def _entry(place: Shelved) -> Entry:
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
