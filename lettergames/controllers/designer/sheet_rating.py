"""How often a sheet is won, measured in the background and put into words."""

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.snake.tasks import measure_on_one_core
from lettergames.core.language import tr
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver import Measurement
from lettergames.core.terms import term
from lettergames.core.wording import counted


def describe_measurement(measured: Measurement, *, by_child: bool = False) -> str:
    rate, games = measured.win_rate, counted(measured.games, "game", "games")
    figure = (
        tr("A child wins {rate:.0%} of games", rate=rate)
        if by_child
        else tr("A good player wins {rate:.0%} of games", rate=rate)
    )
    if measured.median_turns:
        turns = counted(measured.median_turns, "turn", "turns")
        figure = (
            tr("A child wins {rate:.0%} of games, typically in {turns}", rate=rate, turns=turns)
            if by_child
            else tr("A good player wins {rate:.0%} of games, typically in {turns}", rate=rate, turns=turns)
        )
    sentence = tr("{figure} ({games} by the computer, with everyday words).", figure=figure, games=games)
    return " ".join([sentence, *measured.problems])


def describe_miss(measured: Measurement, difficulty: str) -> str:
    closest = tr("This is the closest that could be found to {difficulty}.", difficulty=term(difficulty))
    return f"{closest} {describe_measurement(measured, by_child=difficulty == 'gentle')}"


class SheetRating(QObject):
    """Measures a sheet in the worker, and reports the result as a sentence."""

    changed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job = Job(self)
        self._job.finished.connect(self._measured)
        self._job.failed.connect(self.changed)

    def rate(self, sheet: Sheet) -> None:
        self.changed.emit(tr("Finding out how often it is won…"))
        self._job.start(measure_on_one_core, sheet, reports=True)

    def _measured(self, measured: Measurement) -> None:
        self.changed.emit(describe_measurement(measured))
