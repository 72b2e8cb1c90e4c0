"""`lettergames [FILE]`."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING

from lettergames.cli.output import complain
from lettergames.storage.system_libraries import window_obstacle

if TYPE_CHECKING:
    from argparse import Namespace


def open_app(arguments: "Namespace") -> int:
    return open_window(arguments.file)


def open_window(file: Path | None) -> int:
    if obstacle := window_obstacle():
        return complain(obstacle)
    gc.disable()  # starting makes no garbage; the app turns the collector on once its window is up
    try:
        # Qt is imported late, so that the other commands start without it.
        from lettergames.app import run

        return run(file)
    finally:
        gc.enable()
