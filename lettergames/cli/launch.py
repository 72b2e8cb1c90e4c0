"""`lettergames [FILE]`."""

from argparse import Namespace

from lettergames.cli.output import complain
from lettergames.storage.system_libraries import window_obstacle


def open_app(arguments: Namespace) -> int:
    if obstacle := window_obstacle():
        return complain(obstacle)
    # Qt is imported late, so that the other commands start without it.
    from lettergames.app import run

    return run(arguments.file)
