"""One app to a home folder: a second launch leaves its file in the first one's inbox, and ends.

The inbox is a folder with a lock in it. That works alike on every system, and needs no socket.
"""

import os
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, QSysInfo, QTimer, Signal

from lettergames.storage.home.folder import home

_TIMEOUT = 10.0  # seconds; an app that is silent for longer has hung
_POLL_MS = 500


class Inbox(QObject):
    """The folder through which later launches pass their files to the running app."""

    received = Signal(object)  # a path, or None from a launch that named no file

    def __init__(self) -> None:
        super().__init__()
        self._folder = home("running", _display_key())
        self._lock = QLockFile(str(self._folder / "lock"))
        self._lock.setStaleLockTime(0)  # it is stale when its process has gone, however old it is

    def hand_over(self, file: Path | None, patience: float = _TIMEOUT) -> bool:
        """Whether a running app took the file. If not, this launch is to open a window of its own."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            return self._is_locked_by_another() and self._deliver(file, patience)
        except OSError:
            return False

    def listen(self) -> None:
        if not self._lock.isLocked():
            return
        watcher = QFileSystemWatcher(self)
        watcher.directoryChanged.connect(self._collect)
        if not watcher.addPath(str(self._folder)):
            timer = QTimer(self, interval=_POLL_MS)
            timer.timeout.connect(self._collect)
            timer.start()
        self._collect()

    def close(self) -> None:
        self._lock.unlock()

    def _is_locked_by_another(self) -> bool:
        """Takes the lock if it is free."""
        with suppress(OSError):
            # Qt mistakes an empty lock file, left by a crash, for a held one. It never removes a held one.
            if not Path(self._lock.fileName()).stat().st_size:
                self._lock.removeStaleLockFile()
        return not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError

    def _deliver(self, file: Path | None, patience: float) -> bool:
        _let_others_come_to_the_front()
        draft = self._folder / f"{time.time_ns()}-{os.getpid()}.draft"
        draft.write_bytes(os.fsencode(file.absolute()) if file else b"")
        request = draft.replace(draft.with_suffix(".open"))
        deadline = time.monotonic() + patience
        while request.exists() and time.monotonic() < deadline and self._is_locked_by_another():
            time.sleep(0.02)
        try:
            request.unlink()
        except FileNotFoundError:
            return not self._lock.isLocked()  # if we hold the lock, the other app quit without showing it
        return False

    def _collect(self) -> None:
        for request in sorted(self._folder.glob("*.open")) if self._lock.isLocked() else ():
            with suppress(OSError):  # the sender timed out and removed it
                name = os.fsdecode(request.read_bytes())
                request.unlink()
                self.received.emit(Path(name) if name else None)


def _display_key() -> str:
    """Each computer and display has its own inbox, since a school shares home folders between them."""
    screens = (os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "SESSIONNAME"))
    return f"{zlib.crc32(ascii((QSysInfo.machineHostName(), *screens)).encode()):08x}"


def _let_others_come_to_the_front() -> None:
    if sys.platform == "win32":
        import ctypes

        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)
