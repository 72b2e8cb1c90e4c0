"""The results of finished games, kept at hand for the screens."""

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.preferences import Preferences
from lettergames.controllers.saving.stored_document import StoredDocument
from lettergames.core.language import tr
from lettergames.core.profiles import current_name
from lettergames.core.records import Result, results_of, with_result
from lettergames.storage.home.results import RESULTS


class Results(QObject):
    """Reads and records the results of finished games."""

    problem = Signal(str)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._preferences, save_queue = preferences, preferences.save_queue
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
        result = self.under_current_names(result)
        self._kept.change(lambda results: with_result(results, result))

    def under_current_names(self, result: Result) -> Result:
        """A game that was saved before a player was renamed still has their old name."""
        players = self._preferences.settings.players
        return result.renamed({each.name: current_name(each.name, players) for each in result.people})

    def rename(self, name: str, new_name: str) -> None:
        if results_of(self.all, name):
            self._kept.change(lambda results: [each.renamed({name: new_name}) for each in results])

    def _load(self) -> None:
        """Read again, since another window may have finished a game. An unchanged file is not parsed."""
        report = self._kept.load(tr("The statistics cannot be read.\n\n{problem}"))
        if report and report != self._told:
            self._told = report
            self.problem.emit(report)
