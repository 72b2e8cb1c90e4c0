"""A change of screen, spread over several turns of the event loop."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget


class ScreenChange(QObject):
    """Runs the steps of a change one to a turn. The page keeps its old picture until the last is done.

    A key or a click finishes the change at once, so that it reaches the new screen.
    """

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self._steps: deque[Callable[[], object]] = deque()
        # `QTimer.singleShot(0)` would not do: it is a posted event, and those run before any input.
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    def start(self, *steps: Callable[[], object]) -> None:
        self._steps.extend(steps)
        self.hold_painting()
        if not self._page.isVisible():
            self.finish()

    def hold_painting(self) -> None:
        """Qt would paint straight after the work that is being done now, with no turn for input between."""
        if self._page.isVisible():
            self._page.setUpdatesEnabled(False)
            self._page.window().windowHandle().installEventFilter(self)
            self._timer.start()

    def work_through(self, parts: Iterator[float]) -> None:
        """For a step that has many parts: each has a turn of its own."""
        if next(parts, None) is not None:
            self._steps.appendleft(partial(self.work_through, parts))

    def finish(self) -> None:
        """Do what is left now. The painting still waits for a turn of its own."""
        while self._steps:
            self._steps.popleft()()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = QEvent.Type
        if event.type() in (kind.ShortcutOverride, kind.KeyPress, kind.MouseButtonPress):
            self.finish()
        return False

    def _go_on(self) -> None:
        if self._steps:
            self._timer.start()  # first, so that the page is painted again even if the step fails
            self._steps.popleft()()
        else:
            self._page.window().windowHandle().removeEventFilter(self)
            self._page.setUpdatesEnabled(True)
