"""Work for the phones that is done on the window's thread, without holding the window up."""

from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import QObject, QTimer

_BUSY_SECONDS = 0.012
_MOST_DELAYS = 2  # in a row, so that a window that is always busy still gets the work done


class Slices(QObject):
    """Calls a function that does a few milliseconds of work, until it says that none is left."""

    def __init__(self, parent: QObject, work: Callable[[], bool]) -> None:
        super().__init__(parent)
        self._work = work
        self._asked_at, self._delays = 0.0, 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._run)

    def start(self) -> None:
        if not self._timer.isActive():
            self._asked_at = monotonic()
            self._timer.start()

    def _run(self) -> None:
        # If the window has just been busy with something else, its input gets a turn first.
        is_delayed = monotonic() - self._asked_at > _BUSY_SECONDS and self._delays < _MOST_DELAYS
        self._delays = self._delays + 1 if is_delayed else 0
        if is_delayed or self._work():
            self.start()
