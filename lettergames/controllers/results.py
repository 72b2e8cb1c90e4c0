"""The results of finished games, kept at hand for the screens."""

from functools import cached_property

from PySide6.QtCore import QObject, Signal

from lettergames.core.language import tr
from lettergames.core.records import Result
from lettergames.storage.files import FileProblem
from lettergames.storage.results import RESULTS


class Results(QObject):
    problem = Signal(str)

    @cached_property
    def all(self) -> list[Result]:
        try:
            return RESULTS.load()
        except FileProblem as problem:
            self.problem.emit(tr("The statistics cannot be read. {problem}", problem=problem))
            return []

    def record(self, result: Result) -> None:
        def including_it(results: list[Result]) -> list[Result]:
            return [*(other for other in results if other.key != result.key), result]

        try:
            self.all = RESULTS.change(including_it)
        except FileProblem as problem:
            self.all = including_it(self.all)
            self.problem.emit(tr("The result could not be saved. {problem}", problem=problem))
