"""Hints that give away a little more each time."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.background.jobs import Job
from lettergames.core.language import tr
from lettergames.models.hint import Hint


class Hints(QObject):
    """One seat's hints. They can be worked out as soon as a turn opens, so that asking costs no time."""

    shown = Signal(Hint)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.position: int | None = None  # the seat's position that the hints are for
        self._steps: list[Hint] = []
        self._asked = 0
        self._job = Job(self)
        self._job.finished.connect(self._found)

    def prepare(self, position: int, task: Callable[..., list[Hint]], *arguments: Any) -> None:
        self.position, self._steps, self._asked = position, [], 0
        self._job.start(task, *arguments)

    def ask(self) -> None:
        self._job.try_again()
        self._asked = min(self._asked + 1, max(len(self._steps), 1))
        self.shown.emit(self._steps[self._asked - 1] if self._steps else Hint(tr("Thinking…")))

    def _found(self, steps: list[Hint]) -> None:
        self._steps = steps
        if self._asked:
            self.shown.emit(steps[0])
