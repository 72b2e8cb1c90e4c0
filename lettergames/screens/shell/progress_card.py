"""Cards that stand for slow work, and cancel it when closed."""

from collections.abc import Callable, Generator
from typing import Any

from PySide6.QtWidgets import QProgressBar

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.background.steps import Steps
from lettergames.core.language import tr
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import Card


class _WaitingCard(Card):
    """A progress bar and a Cancel button."""

    def __init__(self, shell: Shell, title: str, done: Callable[[Any], object]) -> None:
        bar = QProgressBar(maximum=1000, textVisible=False)
        super().__init__(title, bar)
        self._shell, self._bar, self._done = shell, bar, done
        self.first_focus = self.answer(tr("Cancel"))

    def _follow(self, work: Job | Steps) -> None:
        work.progressed.connect(self._advance)
        work.finished.connect(self._finish)
        work.failed.connect(self._fail)
        self.closed.connect(work.cancel)

    def _advance(self, share: float) -> None:
        self._bar.setValue(round(share * 1000))

    def _finish(self, result: object) -> None:
        self.dismiss()
        self._done(result)

    def _fail(self, message: str) -> None:
        self.dismiss()
        self._shell.complain(message)


class ProgressCard(_WaitingCard):
    """For a job in the worker process."""

    def start(self, task: Callable[..., Any], *arguments: Any) -> None:
        self._follow(job := Job(self))
        self._shell.show_card(self)
        job.start(task, *arguments, reports=True)


class StepsCard(_WaitingCard):
    """For work that is done here, a step at a time."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        work: Generator[float, None, Any],
        done: Callable[[Any], object] = lambda _made: None,
    ) -> None:
        super().__init__(shell, title, done)
        self._follow(Steps(self, work))
