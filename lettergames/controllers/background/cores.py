"""Sharing a batch of the solver's work among all the processor's cores. It imports no Qt."""

import atexit
import gc
import multiprocessing
import os
import pickle
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import lru_cache
from types import ModuleType
from typing import Any

from lettergames.controllers.background import worker
from lettergames.core.progress import Progress
from lettergames.core.snake.solver.batches import R, Runner, T, Task, one_by_one
from lettergames.core.snake.solver.vocabulary import Vocabulary
from lettergames.storage.words.vocabulary import vocabulary as usual_vocabulary

CORES_FOR_ONE_SHEET = 8  # more take longer to start than they save
_MOST_CORES = 16  # each process holds its own word lists
_ALLOCATIONS_TO_A_COLLECTION = 20_000  # at the usual 700, a seventh of the solver's time goes on collecting
_JOB = 1  # helpers are started for one job, and stop with it


@contextmanager
def every_core(most: int = _MOST_CORES, cores: int | None = None) -> Iterator[Runner]:
    """A runner that has a helper process for each other core. The helpers end with the `with` block.

    They start at once, to be ready for the first batch. `most` is how many cores the work can keep busy.
    """
    helpers = min(most, _MOST_CORES, cores or _usable_cores()) - 1
    if helpers < 1:
        with _fewer_collections():
            yield one_by_one
        return
    context = multiprocessing.get_context("spawn")
    shared = context.RawArray("d", worker.SHARED_SIZE)
    executor = ProcessPoolExecutor(helpers, context, worker.start, (shared,))
    try:
        with _main_module_hidden(), suppress(OSError, BrokenExecutor):
            for _ in range(helpers):
                executor.submit(_prepare_helper)
        with _fewer_collections():
            yield _SharedRunner(executor)
    finally:
        shared[worker.stop_slot(_JOB)] = _JOB
        executor.shutdown(cancel_futures=True)


@contextmanager
def _fewer_collections() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(_ALLOCATIONS_TO_A_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        gc.collect()  # the worker process stays alive, so free this job's memory now


def _usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """A new process runs the main module again, which would repeat a script that calls `cli.main`."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


class _SharedRunner(Runner):
    """The helpers work from the last item, and this process from the first.

    It never waits: an item that no helper has finished is done here, so a late or dead helper does no harm.
    """

    def __init__(self, executor: ProcessPoolExecutor) -> None:
        self._executor = executor
        self._expected: object = None
        self._futures: dict[int, Future[Any]] = {}

    def expect(self, task: Task[T, R], items: Sequence[T]) -> None:
        if self._expected == (task, items):
            return
        for future in self._futures.values():
            future.cancel()
        self._expected, self._futures, pickled = (task, items), {}, pickle.dumps(task)
        with _main_module_hidden(), suppress(BrokenExecutor, OSError):
            for index in range(len(items) - 1, 0, -1):
                call = _JOB, _help, (pickled, items[index]), True
                self._futures[index] = self._executor.submit(worker.run, *call)

    def __call__(
        self, task: Task[T, R], items: Sequence[T], vocabulary: Vocabulary, progress: Progress
    ) -> list[R]:
        if vocabulary is not usual_vocabulary():  # the only one that the helpers have
            return super().__call__(task, items, vocabulary, progress)
        self.expect(task, items)
        results: list[R] = []
        reported = 0.0

        def report(own_share: float) -> None:
            nonlocal reported
            helped = sum(map(self._is_done, range(len(results) + 1, len(items))))
            reported = max(reported, (len(results) + own_share + helped) / len(items))
            progress(reported)

        for index, item in enumerate(items):
            if self._is_done(index):
                results.append(self._futures[index].result())
            else:
                if index in self._futures:
                    self._futures[index].cancel()
                results.append(task(item, vocabulary, report))
        return results

    def _is_done(self, index: int) -> bool:
        future = self._futures.get(index)
        return bool(future and future.done() and not future.cancelled() and not future.exception())


def _prepare_helper() -> None:
    atexit.register(os._exit, 0)  # the job would otherwise wait while the helper frees its tables one by one
    gc.set_threshold(_ALLOCATIONS_TO_A_COLLECTION)
    usual_vocabulary()


def _help(pickled_task: bytes, item: object, progress: Progress) -> object:
    return _unpickled(pickled_task)(item, usual_vocabulary(), progress)


@lru_cache(maxsize=1)
def _unpickled(pickled_task: bytes) -> Any:
    """Cached, so that one object and its caches serve a whole batch."""
    return pickle.loads(pickled_task)
