"""How often a sheet is won, measured in the background and put into words."""

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.jobs import Job
from lettergames.controllers.snake_tasks import measure_sheet
from lettergames.core.language import tr
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver import Measurement
from lettergames.core.wording import counted


def describe_measurement(measured: Measurement, player: str = tr("A good player")) -> str:
    length = (
        tr(", typically in {turns}", turns=counted(measured.median_turns, "turn", "turns"))
        if measured.median_turns
        else ""
    )
    method = tr("{games:,} games by the computer, with everyday words", games=measured.games)
    figure = tr(
        "{player} wins {win_rate:.0%} of games{length} ({method}).",
        player=player,
        win_rate=measured.win_rate,
        length=length,
        method=method,
    )
    return " ".join([figure, *measured.problems])


class SheetRating(QObject):
    changed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job = Job(self)
        self._job.finished.connect(self._measured)
        self._job.failed.connect(self.changed)

    def rate(self, sheet: Sheet) -> None:
        self.changed.emit(tr("Finding out how often it is won…"))
        self._job.start(measure_sheet, sheet, reports=True)

    def stop(self) -> None:
        self._job.cancel()

    def _measured(self, measured: Measurement) -> None:
        self.changed.emit(describe_measurement(measured))
