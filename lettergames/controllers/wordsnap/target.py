"""The score that a lone player is trying to beat."""

from PySide6.QtCore import QObject

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.game.runner import AnyRunner
from lettergames.controllers.results import Results
from lettergames.controllers.wordsnap import tasks
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.profiles import COMPUTERS
from lettergames.core.records import record_before
from lettergames.core.wording import signed


class Target(QObject):
    """A puzzle's best everyday play, a Speed record, or what a computer scores from the same bag."""

    def __init__(self, game: AnyRunner, results: Results) -> None:
        super().__init__(game)
        self._game, model = game, game.model
        self._is_solo = len(model.levels) == len(model.people) == 1 and not model.state.is_puzzle
        self.record = record_before(results.all, game.result) if self._is_solo else None
        self.rivals_score: int | None = None
        self._job = Job(self)
        self._job.finished.connect(self._learn_rivals_score)

    @property
    def points(self) -> int:
        """0 if there is no target."""
        return int(self._game.state.target or self.rivals_score or self.record or 0)

    @property
    def text(self) -> str:
        if best := self._game.state.target:
            return tr(
                "Can you score {points}? That is the best play with everyday words.",
                points=best,
            )
        lines = []
        if self.rivals_score is not None:
            name, points = COMPUTERS[tasks.SOLO_RIVAL].name, signed(self.rivals_score)
            lines.append(
                tr("Target: {points}, which {name} scores with these tiles.", points=points, name=name)
            )
        if self.record is not None:
            lines.append(tr("Your record is {points}.", points=signed(self.record)))
        return " ".join(lines)

    @property
    def verdict(self) -> str:
        """How the finished game compares."""
        score, name = self._game.model.standings[0].score, COMPUTERS[tasks.SOLO_RIVAL].name
        if best := self._game.state.target:
            if score < best:
                return tr("The best everyday play scores {points}.", points=best)
            return (
                tr("You matched the best everyday play!")
                if score == best
                else tr("You beat the best everyday play!")
            )
        if self.rivals_score is None:
            return ""
        if score > self.rivals_score:
            return tr(
                "You beat {name}, who scored {points} with these tiles!",
                name=name,
                points=signed(self.rivals_score),
            )
        return tr("{name} scored {points} with these tiles.", name=name, points=signed(self.rivals_score))

    def work_out(self) -> None:
        model = self._game.model
        if self._is_solo and model.options.mode != Mode.SPEED:
            self._job.start(tasks.solo_score, model.file.opening, self._game.words, reports=True)

    def _learn_rivals_score(self, score: int) -> None:
        self.rivals_score = score
        self._game.changed.emit()
