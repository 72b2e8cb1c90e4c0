"""A card that stands for work done in steps, and cancels it when closed."""

from collections.abc import Callable, Generator
from functools import partial
from typing import Any

from PySide6.QtWidgets import QProgressBar

from lettergames.controllers.steps import Steps
from lettergames.core.language import tr
from lettergames.screens.screen import Shell
from lettergames.widgets.card import Card


class StepsCard(Card):
    def __init__(
        self,
        shell: Shell,
        title: str,
        work: Generator[float, None, Any],
        done: Callable[[], object] | None = None,
    ) -> None:
        bar = QProgressBar(maximum=1000, textVisible=False)
        super().__init__(title, bar)
        self._shell, self._bar, self._done = shell, bar, done
        self._steps = Steps(self, work)
        self._steps.progressed.connect(self._advance)
        self._steps.finished.connect(self._finish)
        self._steps.failed.connect(self._fail)
        self.closed.connect(self._steps.cancel)
        self.first_focus = self.answer(tr("Cancel"))

    def _advance(self, share: float) -> None:
        self._bar.setValue(round(share * 1000))

    def _finish(self) -> None:
        self.close_and(self._done)

    def _fail(self, message: str) -> None:
        self.close_and(partial(self._shell.complain, message))
