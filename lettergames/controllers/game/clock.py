"""A countdown that stands still when it is stopped, and while the computer sleeps."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

_TICK_MS = 100
_LOW_SECONDS = 10
_LONGEST_TICK = 1.5  # seconds; a longer gap between ticks was sleep


class Clock(QObject):
    """Counts a time limit down, and signals each second and the end."""

    ticked = Signal()  # once a second
    ran_out = Signal()

    def __init__(self, parent: QObject, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(parent)
        self.limit, self.used, self.now = 0, 0.0, now
        self._last = 0.0
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self.tick)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    @property
    def left(self) -> int:
        return max(0, math.ceil(self.limit - self.used))

    @property
    def is_low(self) -> bool:
        return self.left <= min(_LOW_SECONDS, self.limit / 3)

    def text(self) -> str:
        return f"{self.left // 60}:{self.left % 60:02}"

    def reset(self, limit: int, used: float = 0) -> None:
        self.limit, self.used, self._last = limit, min(used, max(limit - 1, 0)), self.now()
        self.ticked.emit()

    def run(self, on: bool) -> None:
        if not on or not self.left:
            self._timer.stop()
        elif not self.running:
            self._last = self.now()
            self._timer.start()

    def tick(self) -> None:
        if not self.running:
            return
        shown, gap = self.left, self.now() - self._last
        self._last += gap
        self.used += gap if gap <= _LONGEST_TICK else 0
        if self.left != shown:
            self.ticked.emit()
        if not self.left:
            self._timer.stop()
            self.ran_out.emit()
