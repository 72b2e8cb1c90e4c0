"""The web server: the page's own files, and a WebSocket for each device. It runs in a thread of its own."""

import asyncio
import json
import logging
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from time import monotonic
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from lettergames.remote import limits
from lettergames.storage.resources import resource

Report = Callable[["Connection", dict[str, Any] | None], None]  # None says that it has closed

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_HEARTBEAT_SECONDS, _GOODBYE_SECONDS = 20, 1
# Whatever is sent to the port would otherwise be written to the terminal.
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)


class Connection:
    """One open WebSocket. Only the server's thread may call its methods."""

    def __init__(self, request: web.Request) -> None:
        self.socket = web.WebSocketResponse(
            timeout=_GOODBYE_SECONDS,
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=limits.MESSAGE_BYTES + 1,
        )
        self._request = request
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()
        self._allowance, self._last_message = float(limits.MESSAGE_BURST), monotonic()

    def send(self, text: str | None) -> None:
        """None closes the connection, after what is waiting has been sent."""
        if self._unsent.qsize() < limits.UNSENT_MESSAGES:
            self._unsent.put_nowait(text)
        else:
            self.abort()

    def abort(self) -> None:
        if transport := self._request.transport:
            transport.abort()

    def is_too_fast(self) -> bool:
        """Counts one message."""
        now = monotonic()
        earned = (now - self._last_message) * limits.MESSAGES_A_SECOND
        self._allowance, self._last_message = min(self._allowance + earned, limits.MESSAGE_BURST) - 1, now
        return self._allowance < 0

    async def keep_sending(self) -> None:
        with suppress(ConnectionError):
            while (text := await self._unsent.get()) is not None:
                await self.socket.send_str(text)
            await self.socket.close(code=WSCloseCode.POLICY_VIOLATION)


class Server:
    """Answers on a socket that is already listening, and reports each well-formed message."""

    def __init__(self, listening: socket.socket, report: Report) -> None:
        self._listening, self._report = listening, report
        self._host = "{}:{}".format(*listening.getsockname()).removesuffix(":80")
        self._connections: set[Connection] = set()
        self._greeted: set[object] = set()  # the handlers of those that have sent a message
        self._http = web.Server(self._answer, access_log=None, logger=_SILENT)

    async def run(self, until: Awaitable[object], stopped_listening: Callable[[], object]) -> None:
        accepting = await asyncio.get_running_loop().create_server(self._accept, sock=self._listening)
        await until
        accepting.close()
        stopped_listening()
        for connection in self._connections:
            connection.send(None)
        await self._http.shutdown(_GOODBYE_SECONDS)

    def _accept(self) -> asyncio.BaseProtocol:
        if len(self._http.connections) >= limits.CONNECTIONS:
            return _Refused()
        handler = self._http()
        asyncio.get_running_loop().call_later(limits.HELLO_SECONDS, self._drop_if_silent, handler)
        return handler

    def _drop_if_silent(self, handler: web.RequestHandler) -> None:
        if handler not in self._greeted:
            handler.force_close()

    async def _answer(self, request: Any) -> web.StreamResponse:
        response = await self._response_to(request)
        response.force_close()
        return response

    async def _response_to(self, request: web.Request) -> web.StreamResponse:
        # A page from elsewhere can reach this address through the browser, but cannot forge these two.
        own, origin = f"http://{self._host}", request.headers.get("Origin")
        if request.headers.get("Host") != self._host or origin not in (None, own):
            return web.Response(status=403)
        if request.method != "GET":
            return web.Response(status=405, headers={"Allow": "GET"})
        if request.path == "/socket":
            return await self._talk(request) if origin else web.Response(status=403)
        if (path := _page_files().get(request.path)) is None:
            return web.Response(status=404)
        policy = (
            f"default-src 'self'; img-src 'self' blob:; connect-src ws://{self._host}; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": _TYPES[path.suffix],
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "max-age=86400" if path.suffix == ".ttf" else "no-store",
        }
        return web.Response(body=_contents(path), headers=headers)

    async def _talk(self, request: web.Request) -> web.StreamResponse:
        connection = Connection(request)
        if not connection.socket.can_prepare(request):
            return web.Response(status=400)
        await connection.socket.prepare(request)
        self._connections.add(connection)
        sending = asyncio.create_task(connection.keep_sending())
        try:
            async for message in connection.socket:
                fields = _parsed(message.data) if message.type == WSMsgType.TEXT else None
                if fields is None or connection.is_too_fast():
                    await connection.socket.close(code=WSCloseCode.POLICY_VIOLATION)
                elif fields:
                    self._greeted.add(request.protocol)
                    self._report(connection, fields)
                else:  # the page asks whether we are still here
                    connection.send("{}")
        finally:
            self._connections.discard(connection)
            self._greeted.discard(request.protocol)
            self._report(connection, None)
            sending.cancel()
        return connection.socket


class _Refused(asyncio.Protocol):
    """Handles a connection that is over the limit."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def _parsed(text: str) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(text), dict):
            return fields
    return None


@cache
def _page_files() -> dict[str, Path]:
    """By the path of each one's URL. Nothing else is ever opened."""
    files = [*resource("phone").iterdir(), *resource("fonts").rglob("*.ttf"), resource("icons", "app.svg")]
    return {"/": resource("phone", "index.html")} | {f"/{f.name}": f for f in files if f.suffix in _TYPES}


@cache
def _contents(path: Path) -> bytes:
    return path.read_bytes()
