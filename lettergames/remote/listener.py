"""The bridge between the server's thread and the window's."""

import gc
import socket
import sys
from collections import deque
from collections.abc import Callable, Sequence
from functools import cache, partial
from threading import Event, Lock, Thread
from time import monotonic
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from lettergames.remote.slices import Slices

if TYPE_CHECKING:
    from lettergames.remote.server import Connection

_SLICE_SECONDS = 0.005  # of reading messages, before the window handles its own events
START_MS = 250  # the card is painted first, since a busy thread makes every call to Qt wait
_STOP_SECONDS = 5
# The window's thread gives up Python's lock at many calls to Qt, and by default waits 5 ms to get it back.
_SWITCH_SECONDS = 0.0005


class Listener(QObject):
    """Listens on one address from the moment that it is made. That raises OSError if it cannot."""

    received = Signal(object, object)  # a connection and its message, which is None when it has closed
    _woken = Signal()

    def __init__(self, parent: QObject, ip: str, port: int) -> None:
        self._socket = socket.create_server((ip, port), backlog=128)
        super().__init__(parent)
        self.ip, self.port = self._socket.getsockname()
        self._inbox: deque[tuple[Connection, dict[str, Any] | None]] = deque()
        self._reading = Slices(self, self._read)
        self._woken.connect(self._reading.start)
        self._call: Callable[..., object] | None = None  # runs a function in the server's thread
        self._end: Callable[[], object] | None = None
        self._is_on, self._lock, self._closed = True, Lock(), Event()
        QTimer.singleShot(START_MS, self, self._start_thread)

    def send(self, messages: Sequence[tuple["Connection", str | None]]) -> None:
        """A message of None closes its connection."""
        if self._is_on and self._call and messages:
            self._call(_send_all, messages)

    def stop(self) -> None:
        """When this returns, nothing is listening."""
        with self._lock:
            self._is_on = False
            if self._end:
                self._end()
            else:
                self._socket.close()
                self._closed.set()
        self._closed.wait(_STOP_SECONDS)
        self._inbox.clear()
        self.deleteLater()

    def _start_thread(self) -> None:
        sys.setswitchinterval(min(_SWITCH_SECONDS, sys.getswitchinterval()))
        Thread(target=self._serve, name="phones", daemon=True).start()

    def _serve(self) -> None:
        # Imported in this thread, since aiohttp is slow to load. Early connections wait in the backlog.
        import asyncio

        from lettergames.remote.server import Server

        _freeze_loaded_objects()

        async def serve() -> None:
            ended = asyncio.Event()
            with self._lock:
                if not self._is_on:
                    return
                self._call = asyncio.get_running_loop().call_soon_threadsafe
                self._end = partial(self._call, ended.set)
            await Server(self._socket, self._report).run(ended.wait(), self._closed.set)

        asyncio.run(serve())

    def _report(self, connection: "Connection", message: dict[str, Any] | None) -> None:
        with self._lock:
            if self._is_on:
                self._inbox.append((connection, message))
                self._woken.emit()

    def _read(self) -> bool:
        deadline = monotonic() + _SLICE_SECONDS
        while self._inbox and monotonic() < deadline:
            self.received.emit(*self._inbox.popleft())
        return bool(self._inbox)


@cache
def _freeze_loaded_objects() -> None:
    """Once only. Otherwise each full garbage collection goes through aiohttp, and holds up the window."""
    gc.freeze()


def _send_all(messages: Sequence[tuple["Connection", str | None]]) -> None:
    for connection, text in messages:
        connection.send(text)
