"""A lock between processes, which the system lets go of if its holder dies."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_PATIENCE = 1.0  # seconds; a holder that has hung must not keep us from saving
_held: set[Path] = set()

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


@contextmanager
def holding_lock(path: Path) -> Iterator[None]:
    """Where no lock can be had, as on a read-only disk, the work goes ahead without one."""
    with ExitStack() as stack:
        if path not in _held:
            _held.add(path)
            stack.callback(_held.discard, path)
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                descriptor = stack.enter_context(path.open("ab")).fileno()
                _wait_for(descriptor)
                stack.callback(_unlock, descriptor)
        yield


def _wait_for(descriptor: int) -> None:
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            return _lock(descriptor)
        except OSError as error:
            if error.errno not in (errno.EAGAIN, errno.EACCES) or time.monotonic() > deadline:
                raise
        time.sleep(0.002)
