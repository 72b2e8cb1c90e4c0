"""A card that stands for a job in the background, and cancels it when closed."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QProgressBar

from lettergames.controllers.jobs import Job
from lettergames.core.language import tr
from lettergames.screens.screen import Shell
from lettergames.widgets.card import Card


class ProgressCard(Card):
    def __init__(self, shell: Shell, title: str, done: Callable[[Any], object]) -> None:
        bar = QProgressBar(maximum=1000, textVisible=False)
        super().__init__(title, bar)
        self._shell, self._bar, self._done = shell, bar, done
        self._job = Job(self)
        self._job.progressed.connect(self._advance)
        self._job.finished.connect(self._finish)
        self._job.failed.connect(self._fail)
        self.closed.connect(self._job.cancel)
        self.first_focus = self.answer(tr("Cancel"))

    def start(self, task: Callable[..., Any], *arguments: Any) -> None:
        self._shell.show_card(self)
        self._job.start(task, *arguments, reports=True)

    def _advance(self, share: float) -> None:
        self._bar.setValue(round(share * 1000))

    def _finish(self, result: object) -> None:
        self.dismiss()
        self._done(result)

    def _fail(self, message: str) -> None:
        self.dismiss()
        self._shell.complain(message)
