"""The computer players' moves, worked out in the worker process."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from lettergames.controllers.background.jobs import Job
from lettergames.core.language import tr

_RETRY_MS = 2_000


class Computers(QObject):
    """Asks for the computers' moves, and delivers them no sooner than the pace allows."""

    decided = Signal(list)
    problem = Signal(str)

    def __init__(self, parent: QObject, task: Callable[..., list[Any]], pace_ms: int) -> None:
        super().__init__(parent)
        self._task, self._job = task, Job(self)
        self._pace = QTimer(self, singleShot=True, interval=pace_ms)
        self._actions: list[Any] = []
        self._has_failed = False
        self._job.finished.connect(self._found)
        self._job.failed.connect(self._failed)
        self._pace.timeout.connect(self._deliver)

    def ask(self, *arguments: Any) -> None:
        if not self._job.running and not self._actions:
            self._job.start(self._task, *arguments)
            self._pace.start()

    def cancel(self) -> None:
        self._job.cancel()
        self._actions = []

    def _found(self, actions: list[Any]) -> None:
        self._actions = actions
        if not self._pace.isActive():
            self._deliver()

    def _deliver(self) -> None:
        actions, self._actions = self._actions, []
        if actions:
            self.decided.emit(actions)

    def _failed(self, message: str) -> None:
        """The game cannot go on without the computers' moves, so the job is retried until it works."""
        QTimer.singleShot(_RETRY_MS, self._job, self._job.try_again)
        if not self._has_failed:
            self._has_failed = True
            self.problem.emit(
                tr("The computer could not make its move, and keeps trying.") + f"\n\n{message}"
            )
