"""A document of the home folder as the app sees it: with every change, whether or not the disk took it."""

from collections.abc import Callable
from functools import reduce
from typing import Generic, TypeVar

from lettergames.controllers.saving.save_queue import SaveQueue
from lettergames.core.language import tr
from lettergames.storage.documents import Document, Repair
from lettergames.storage.fields import Fields
from lettergames.storage.files import FileProblem

T = TypeVar("T")


class StoredDocument(Generic[T]):
    """A document's value, including the changes that are still waiting to be written."""

    def __init__(self, document: Document[T], save_queue: SaveQueue, complaint: str) -> None:
        self.value = document.read(Fields({}))
        self._document, self._save_queue, self._complaint = document, save_queue, complaint
        self._unsaved: list[Callable[[T], T]] = []

    def load(self, unreadable: str) -> str:
        """What the user has to be told, if anything. `unreadable` has a {problem} place."""
        try:
            stored, repair = self._document.load_or_repair()
        except FileProblem as problem:
            return unreadable.format(problem=problem)
        self.value = self._with_unsaved(stored)
        return self._report(repair) if repair else ""

    def change(self, edit: Callable[[T], T]) -> None:
        self.value = edit(self.value)
        self._unsaved.append(edit)
        self._save_queue.keep(self._document.name, self._write, self._complaint)

    def _write(self) -> None:
        self.value = self._document.change(self._with_unsaved)
        self._unsaved.clear()

    def _with_unsaved(self, stored: T) -> T:
        return reduce(lambda value, edit: edit(value), self._unsaved, stored)

    def _report(self, repair: Repair) -> str:
        report = (
            tr("The file {name} was damaged, so its spare copy is in use. The damaged one is kept as {path}.")
            if repair.from_spare
            else tr(
                "The file {name} was damaged. What could be read of it is in use, and the damaged one is "
                "kept as {path}."
            )
        )
        return report.format(name=self._document.path.name, path=repair.kept)
