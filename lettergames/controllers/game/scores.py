"""The Qt item model behind the scoreboard."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt

from lettergames.controllers.rows import Index
from lettergames.core.language import tr
from lettergames.core.profiles import SKILLS
from lettergames.core.snake.objectives import Objective
from lettergames.core.wording import counted, signed
from lettergames.models.standings import Standing

_ROOT = QModelIndex()


class ScoresModel(QAbstractListModel):
    """A row for each seat, in seating order. With objectives, it counts those in place of points."""

    def __init__(self, parent: QObject, objectives: Sequence[Objective] = ()) -> None:
        super().__init__(parent)
        self.objectives = objectives
        self.standings: tuple[Standing, ...] = ()

    def show(self, standings: Sequence[Standing]) -> bool:
        """Whether anything changed. Who is still to move is not shown, so it does not count."""
        standings = [replace(each, to_move=False) if each.to_move else each for each in standings]
        if tuple(standings) == self.standings:
            return False
        if len(standings) == len(self.standings):
            changed = [seat for seat, each in enumerate(standings) if each != self.standings[seat]]
            self.standings = tuple(standings)
            self.dataChanged.emit(self.index(changed[0]), self.index(changed[-1]))
        else:
            self.beginResetModel()
            self.standings = tuple(standings)
            self.endResetModel()
        return True

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.standings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        seat = index.row()
        goals = zip(self.objectives, self.counts(seat), strict=True)
        said = (f"{objective.describe()}: {count}" for objective, count in goals)
        return ", ".join(
            filter(None, (self.standings[seat].name, self.detail(seat), self.score(seat), *said))
        )

    def score(self, seat: int) -> str:
        return "" if self.objectives else signed(self.standings[seat].score)

    def counts(self, seat: int) -> list[str]:
        """How far the seat is with each objective."""
        progress = zip(self.standings[seat].progress, self.objectives, strict=True)
        return [f"{done}/{objective.count}" for done, objective in progress]

    def detail(self, seat: int) -> str:
        standing = self.standings[seat]
        facts = {
            tr("Winner"): standing.winner,
            tr("Out"): standing.out,
            SKILLS.get(standing.level, ""): standing.level,
            tr("Head start of {points}", points=standing.head_start): standing.head_start,
            counted(standing.score, "word", "words"): self.objectives,
            counted(standing.hearts, "heart", "hearts"): standing.hearts,
        }
        return " · ".join(fact for fact, is_so in facts.items() if is_so)
