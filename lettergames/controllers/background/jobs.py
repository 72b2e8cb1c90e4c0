"""Slow work, done in another process so that the window keeps painting."""

import itertools
import multiprocessing
import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QMetaMethod, QObject, QTimer, Signal

from lettergames.controllers.background import worker
from lettergames.core.language import tr
from lettergames.storage.files import FileProblem
from lettergames.storage.home.error_log import log_error, report_of

_POLL_MS = 10


class _HeadStart(NamedTuple):
    """A task that the worker has begun before anybody asked for it."""

    call: tuple[Any, ...]  # the task and its arguments
    number: int
    future: Future[Any]


class _Pool:
    """One worker, started on first use and again if it dies. It keeps its word lists loaded."""

    def __init__(self) -> None:
        self._context = multiprocessing.get_context("spawn")
        self.shared: Any = [0] * worker.SHARED_SIZE
        self._executor: ProcessPoolExecutor | None = None
        self.head_start: _HeadStart | None = None

    def submit(self, *call: Any) -> Future[Any]:
        self._drop_head_start()
        # Not left to the pool's thread, which fails if a cached property is filled in while it pickles.
        pickled = pickle.dumps(call)
        if self._executor:
            with suppress(BrokenExecutor, OSError):
                return self._executor.submit(worker.run_pickled, pickled)
            self._executor.shutdown(wait=False)
        try:
            self.shared = self._context.RawArray("d", worker.SHARED_SIZE)
            self._executor = ProcessPoolExecutor(1, self._context, worker.start, (self.shared,))
            return self._executor.submit(worker.run_pickled, pickled)
        except (BrokenExecutor, OSError):  # the system has no room for another process
            self._executor = None
            failed: Future[Any] = Future()
            failed.set_exception(BrokenExecutor())
            return failed

    def halt(self, number: int) -> None:
        self.shared[worker.stop_slot(number)] = number

    def take_head_start(self, call: tuple[Any, ...]) -> _HeadStart | None:
        if (early := self.head_start) and early.call == call and not early.future.done():
            self.head_start = None
            return early
        return None

    def _drop_head_start(self) -> None:
        if self.head_start:
            self.halt(self.head_start.number)
            self.head_start = None

    def stop(self) -> None:
        self._drop_head_start()
        if self._executor:
            self.halt(int(self.shared[worker.RUNNING]))
            self._executor.shutdown(cancel_futures=True)
            self._executor = None


_POOL = _Pool()
_NUMBERS = itertools.count(1)


def stop_worker() -> None:
    _POOL.stop()


def start_early(task: Callable[..., Any], *arguments: Any, **options: Any) -> None:
    """Begin a task that reports its progress and keeps its result, since it may be wanted soon.

    A job with the same task and arguments takes it over. Any other job stops it, so nothing waits for it.
    """
    call = task, arguments
    if not (early := _POOL.take_head_start(call)):
        number = next(_NUMBERS)
        early = _HeadStart(call, number, _POOL.submit(number, partial(task, **options), arguments, True))
    _POOL.head_start = early


class Job(QObject):
    """Runs one task at a time in the worker. Starting again, or cancelling, drops the earlier result."""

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
        early = _POOL.take_head_start((task, arguments))
        self._number = early.number if early else next(_NUMBERS)
        self._call = self._number, task, arguments, reports
        self._wait_for(early.future if early else _POOL.submit(*self._call))

    def try_again(self) -> None:
        """Run the last task again, if it failed and has not been cancelled."""
        if self._call and not self._future:
            self._wait_for(_POOL.submit(*self._call))

    def cancel(self) -> None:
        # Not `Future.cancel`: if the worker then dies, Python 3.11 leaves the jobs behind this one waiting.
        if self._future:
            _POOL.halt(self._number)
        self._future, self._call = None, ()
        self._timer.stop()

    def _wait_for(self, future: Future[Any]) -> None:
        self._future, self._retried = future, False
        self._timer.start()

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
        elif error:
            self._fail(error)
        elif not future.cancelled():
            self._call = ()
            self.finished.emit(future.result())

    def _fail(self, error: BaseException) -> None:
        if isinstance(error, BrokenExecutor):
            self.failed.emit(tr("The part of Letter Games that works in the background has stopped."))
        elif isinstance(error, FileProblem):
            self.failed.emit(str(error))
        elif not self.isSignalConnected(QMetaMethod.fromSignal(self.failed)):
            raise error  # the window reports it
        elif isinstance(error, ValueError):  # a task refusing its request; logged in case it is a bug
            log_error(error)
            self.failed.emit(str(error))
        else:
            self.failed.emit(report_of(error))
