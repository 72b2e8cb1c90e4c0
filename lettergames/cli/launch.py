"""`lettergames [FILE] [--phones ADDRESS:PORT]`."""

import gc
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from lettergames.cli.output import complain
from lettergames.storage.system_libraries import window_obstacle

if TYPE_CHECKING:
    from argparse import Namespace


def open_app(arguments: "Namespace") -> int:
    return open_window(arguments.file, arguments.phones)


def phone_address(text: str) -> tuple[str, int]:
    from argparse import ArgumentTypeError
    from ipaddress import IPv4Address

    host, _, port = text.rpartition(":")
    with suppress(ValueError):
        ip = IPv4Address("127.0.0.1" if host == "localhost" else host)
        if ip.is_unspecified:
            raise ArgumentTypeError(f"{ip} would listen on every network: name one address of this computer")
        if int(port) in range(2**16):
            return str(ip), int(port)
    raise ArgumentTypeError(f'"{text}" is not an IPv4 address and a port, such as 192.168.1.20:8123')


def open_window(file: Path | None, phones: tuple[str, int] | None = None) -> int:
    if obstacle := window_obstacle():
        return complain(obstacle)
    gc.disable()  # for a faster start; the app turns it on once its window is up
    try:
        # Qt is imported late, so that the other commands start without it.
        from lettergames.app import run

        return run(file, phones)
    finally:
        gc.enable()
