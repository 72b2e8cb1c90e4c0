"""What runs inside the worker process. It imports no Qt, so that it starts quickly."""

import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, MutableSequence
from typing import Any

from lettergames.storage.words.languages import load_translation

# The shared memory holds the running job, its progress, and then the recent jobs that are cancelled.
RUNNING, PROGRESS = range(2)
SHARED_SIZE = 66
_shared: MutableSequence[float] = [0] * SHARED_SIZE


class Cancelled(Exception):
    """Raised inside a task to stop it."""


def stop_slot(number: int) -> int:
    return 2 + number % (SHARED_SIZE - 2)


def start(shared: MutableSequence[float]) -> None:
    global _shared
    _shared = shared
    load_translation()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_app, daemon=True).start()


def _end_with_the_app() -> None:
    if app := multiprocessing.parent_process():
        app.join()
        os._exit(0)


def run_pickled(call: bytes) -> Any:
    return run(*pickle.loads(call))


def run(number: int, task: Callable[..., Any], arguments: tuple[Any, ...], reports: bool) -> Any:
    def progress(share: float) -> None:
        if _shared[stop_slot(number)] == number:
            raise Cancelled
        _shared[PROGRESS] = share

    progress(0)  # it may have been cancelled while it waited
    _shared[RUNNING] = number
    return task(*arguments, progress=progress) if reports else task(*arguments)
