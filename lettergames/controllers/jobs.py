"""Slow work, done in another process so that the window keeps painting."""

import itertools
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from lettergames.controllers import worker
from lettergames.core.language import tr
from lettergames.storage.files import FileProblem

_POLL_MS = 10


class _Pool:
    """One worker, started on first use and again if it dies. It keeps its word lists loaded."""

    def __init__(self) -> None:
        self._context = multiprocessing.get_context("spawn")
        self.shared: Any = None
        self._executor: ProcessPoolExecutor | None = None

    def submit(self, *call: Any) -> Future[Any]:
        if self._executor:
            with suppress(BrokenExecutor):
                return self._executor.submit(worker.run, *call)
        self.shared = self._context.RawArray("d", worker.SHARED_SIZE)
        self._executor = ProcessPoolExecutor(1, self._context, worker.start, (self.shared,))
        return self._executor.submit(worker.run, *call)

    def halt(self, number: int) -> None:
        self.shared[worker.stop_slot(number)] = number

    def stop(self) -> None:
        if self._executor:
            self.halt(int(self.shared[worker.RUNNING]))
            self._executor.shutdown(cancel_futures=True)
            self._executor = None


_POOL = _Pool()
_NUMBERS = itertools.count(1)


def stop_worker() -> None:
    _POOL.stop()


class Job(QObject):
    """One question at a time. Asking again, or cancelling, drops the earlier answer."""

    finished = Signal(object)
    failed = Signal(str)
    progressed = Signal(float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._future: Future[Any] | None = None
        self._call: tuple[Any, ...] = ()
        self._number = 0
        self._retried = False
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def running(self) -> bool:
        return self._future is not None

    def start(self, task: Callable[..., Any], *arguments: Any, reports: bool = False) -> None:
        """With `reports`, the task gets a `progress` callback, through which it can also be stopped."""
        self.cancel()
        self._number, self._retried = next(_NUMBERS), False
        self._call = self._number, task, arguments, reports
        self._future = _POOL.submit(*self._call)
        self._timer.start()

    def cancel(self) -> None:
        if self._future and not self._future.cancel():
            _POOL.halt(self._number)
        self._future = None
        self._timer.stop()

    def _poll(self) -> None:
        future = self._future
        if future is None:
            return
        if not future.done():
            if _POOL.shared[worker.RUNNING] == self._number:
                self.progressed.emit(_POOL.shared[worker.PROGRESS])
            return
        self._future = None
        self._timer.stop()
        error = None if future.cancelled() else future.exception()
        if isinstance(error, BrokenExecutor) and not self._retried:
            self._future, self._retried = _POOL.submit(*self._call), True
            self._timer.start()
        elif isinstance(error, BrokenExecutor):
            self.failed.emit(
                tr("The part of the app that works in the background has stopped. Please try again.")
            )
        elif isinstance(error, FileProblem | ValueError):
            self.failed.emit(str(error))
        elif not future.cancelled():
            self.finished.emit(future.result())
