"""Work that needs Qt, and so cannot go to the worker: it is done a slice at a time between repaints."""

from collections.abc import Generator

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from lettergames.storage.files import FileProblem


class Steps(QObject):
    """Runs a generator on the window's thread, a few milliseconds at a time."""

    finished = Signal(object)
    failed = Signal(str)
    progressed = Signal(float)

    def __init__(self, parent: QObject, work: Generator[float, None, object], slice_ms: int = 8) -> None:
        super().__init__(parent)
        self._work, self._slice_ms = work, slice_ms
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        self._work.close()

    def _go_on(self) -> None:
        clock = QElapsedTimer()
        clock.start()
        try:
            share = next(self._work)
            while not clock.hasExpired(self._slice_ms):
                share = next(self._work)
        except StopIteration as end:
            self.finished.emit(end.value)
        except FileProblem as problem:
            self.failed.emit(str(problem))
        else:
            self._timer.start()
            self.progressed.emit(share)  # once a slice, since a progress bar repaints at once
