"""Saving that outlasts a full disk: what cannot be written waits, and is tried again."""

from collections.abc import Callable, Hashable
from contextlib import suppress

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from lettergames.storage.files import FileProblem

_RETRY_MS = 3_000
# On a nearly full disk some writes succeed and others fail, so a cause is reported again only after a pause.
_QUIET_MS = 60_000


class SaveQueue(QObject):
    """Runs writes and retries those that fail. The window owns it, so they outlive their screens."""

    problem = Signal(str)  # once for each cause
    flush_requested = Signal()  # asks every holder of unsaved work to save it now

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.waiting: dict[Hashable, Callable[[], object]] = {}
        self._told: set[str] = set()
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.try_again)
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self._forget_causes)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.save_everything)

    def keep(self, key: Hashable, write: Callable[[], object], complaint: str) -> None:
        """A later write with the same key replaces one that waits. The complaint has a {problem} place."""
        self.waiting.pop(key, None)
        self.waiting[key] = write
        try:
            write()
        except FileProblem as problem:
            self._retry.start()
            self._quiet.start()
            if problem.cause not in self._told:
                self._told.add(problem.cause)
                self.problem.emit(complaint.format(problem=problem))
        else:
            del self.waiting[key]

    def try_again(self) -> None:
        for key, write in list(self.waiting.items()):
            try:
                write()
            except FileProblem:
                self._quiet.start()
            else:
                self.waiting.pop(key, None)
        if not self.waiting:
            self._retry.stop()

    def save_everything(self) -> bool:
        """Whether all of it is on the disk."""
        self.flush_requested.emit()
        with suppress(Exception):  # a bug in a write was already reported at its first try
            self.try_again()
        return not self.waiting

    def _forget_causes(self) -> None:
        self._told.clear()
