"""Sharing a batch of the solver's work among all the processor's cores. It imports no Qt."""

import multiprocessing
import os
import pickle
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import lru_cache
from types import ModuleType
from typing import Any

from lettergames.controllers.background import worker
from lettergames.core.snake.solver.batches import Progress, R, Runner, T, Task, one_by_one
from lettergames.core.snake.solver.vocabulary import Vocabulary
from lettergames.storage.words.vocabulary import vocabulary as usual_vocabulary

_MOST_CORES = 16  # each process holds its own word lists
_POLL_SECONDS = 0.01
_JOB = 1  # helpers are started for one job, and stop with it


@contextmanager
def every_core(most: int = _MOST_CORES, cores: int | None = None) -> Iterator[Runner]:
    """A runner that has a helper process for each other core. The helpers end with the `with` block.

    They start at once, to be ready for the first batch. `most` is how many cores the work can keep busy.
    """
    helpers = min(most, _MOST_CORES, cores or _usable_cores()) - 1
    if helpers < 1:
        yield one_by_one
        return
    context = multiprocessing.get_context("spawn")
    shared = context.RawArray("d", worker.SHARED_SIZE)
    executor = ProcessPoolExecutor(helpers, context, worker.start, (shared,))
    try:
        with _main_module_hidden(), suppress(OSError, BrokenExecutor):
            for _ in range(helpers):
                executor.submit(_load_words)
        yield _SharedRunner(executor, helpers)
    finally:
        shared[worker.stop_slot(_JOB)] = _JOB
        executor.shutdown(cancel_futures=True)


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


class _SharedRunner:
    """Hands out items to the helpers, and works on others itself, so that a late helper delays nothing."""

    def __init__(self, executor: ProcessPoolExecutor, helpers: int) -> None:
        self._executor, self._helpers = executor, helpers

    def __call__(
        self, task: Task[T, R], items: Sequence[T], vocabulary: Vocabulary, progress: Progress
    ) -> list[R]:
        if vocabulary is not usual_vocabulary():  # the only one that the helpers have
            return one_by_one(task, items, vocabulary, progress)
        pickled, waiting = pickle.dumps(task), list(range(len(items)))
        results: dict[int, R] = {}
        running: dict[Future[R], int] = {}
        reported = 0.0

        def report(own_share: float = 0) -> None:
            nonlocal reported
            for future in [future for future in running if future.done()]:
                index = running.pop(future)
                try:
                    results[index] = future.result()
                except BrokenExecutor:
                    waiting.append(index)
            # A helper gets a second item to go on with, until the last few are left.
            with suppress(BrokenExecutor, OSError), _main_module_hidden():
                while waiting and len(running) < min(
                    2 * self._helpers, max(self._helpers, len(waiting) // 2)
                ):
                    future = self._executor.submit(
                        worker.run, _JOB, _help, (pickled, items[waiting[-1]]), True
                    )
                    running[future] = waiting.pop()
            reported = max(reported, (len(results) + own_share) / len(items))
            progress(reported)

        while len(results) < len(items):
            if waiting:
                index = waiting.pop(0)
                report()
                results[index] = task(items[index], vocabulary, report)
            else:
                wait(running, _POLL_SECONDS)
                report()
        return [results[index] for index in range(len(items))]


def _load_words() -> None:
    usual_vocabulary()


def _help(pickled_task: bytes, item: object, progress: Progress) -> object:
    return _unpickled(pickled_task)(item, usual_vocabulary(), progress)


@lru_cache(maxsize=1)
def _unpickled(pickled_task: bytes) -> Any:
    """The same object serves a whole batch, so it keeps what it has worked out."""
    return pickle.loads(pickled_task)
