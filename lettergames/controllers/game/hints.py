"""Hints that give away a little more each time."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.background.jobs import Job
from lettergames.models.hint import Hint
from lettergames.core.language import tr


class Hints(QObject):
    """They are worked out in the background as soon as a turn opens, so that asking costs no time."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: list[Hint] = []
        self._asked = 0
        self._job = Job(self)
        self._job.finished.connect(self._found)

    @property
    def shown(self) -> Hint | None:
        if not self._asked:
            return None
        return self._steps[min(self._asked, len(self._steps)) - 1] if self._steps else Hint(tr("Thinking…"))

    def prepare(self, task: Callable[..., list[Hint]], *arguments: Any) -> None:
        self.clear()
        self._job.start(task, *arguments)

    def clear(self) -> None:
        self._job.cancel()
        self._steps, self._asked = [], 0

    def ask(self) -> None:
        self._job.try_again()
        self._asked = self._asked + 1 if self._steps else 1
        self.changed.emit()

    def _found(self, steps: list[Hint]) -> None:
        self._steps = steps
        if self._asked:
            self.changed.emit()
