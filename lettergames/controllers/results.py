"""The results of finished games, kept at hand for the screens."""

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.saving.save_queue import SaveQueue
from lettergames.controllers.saving.stored_document import StoredDocument
from lettergames.core.language import tr
from lettergames.core.records import Result
from lettergames.storage.home.results import RESULTS


class Results(QObject):
    problem = Signal(str)

    def __init__(self, save_queue: SaveQueue) -> None:
        super().__init__(save_queue)
        complaint = tr(
            "The result cannot be saved yet. Letter Games keeps trying while it is open.\n\n{problem}"
        )
        self._kept = StoredDocument(RESULTS, save_queue, complaint)
        self._told = ""

    @property
    def all(self) -> list[Result]:
        self._load()
        return self._kept.value

    def record(self, result: Result) -> None:
        self._load()
        self._kept.change(lambda results: [*(other for other in results if other.key != result.key), result])

    def _load(self) -> None:
        """Each time, since another window may have finished a game. An unchanged file is not parsed."""
        report = self._kept.load(tr("The statistics cannot be read.\n\n{problem}"))
        if report and report != self._told:
            self._told = report
            self.problem.emit(report)
