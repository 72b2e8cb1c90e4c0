"""Installing the app in a scratch folder, and putting it through each check."""

import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from smoke import commands, installing, launching
from smoke.subject import Failure, Subject


def install_and_prove(arguments: list[str]) -> int:
    try:
        with ExitStack() as stack:
            scratch = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            folder = Path(scratch).resolve() / "Jeux de Zoë à l’école"
            folder.mkdir()
            if arguments[0] == "command":
                subject = Subject(arguments[1:], arguments[1:], folder)
            else:
                install = installing.wheel if arguments[0] == "wheel" else installing.bundle
                subject = stack.enter_context(install(folder))
            _prove(subject, stack, by_hand=arguments[0] != "wheel")
    except Failure as failure:
        sys.exit(f"FAILED: {failure}")
    return 0


def _prove(subject: Subject, stack: ExitStack, *, by_hand: bool) -> None:
    for check in commands.CHECKS:
        _do(check, subject)
    if sys.platform != "linux":
        for check in launching.CHECKS:
            _do(check, subject)
        return
    from smoke import playing
    from smoke.desktop import virtual_desktop

    desktop = stack.enter_context(virtual_desktop(subject))
    for check in launching.CHECKS:
        _do(check, subject)
    if by_hand:
        with desktop.app_open():
            for step in playing.STEPS:
                _do(step, desktop)


def _do(check: Callable[..., None], *arguments: object) -> None:
    print(check.__name__.replace("_", " "), end=" ... ", flush=True)
    began = time.monotonic()
    check(*arguments)
    print(f"ok ({time.monotonic() - began:.1f} s)", flush=True)
