"""The `lettergames` command: it opens the app, or runs a command that needs no screen."""

import io
import os
import sys
from collections.abc import Sequence
from multiprocessing import freeze_support

from lettergames.cli.output import BAD_CALL, complain
from lettergames.cli.parser import parse
from lettergames.storage.files import FileProblem

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run as the command line would, and return the exit status."""
    freeze_support()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console may not know every letter of a name
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
    except SystemExit as stop:
        return BAD_CALL if stop.code else 0
    try:
        status: int = arguments.run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except FileProblem as problem:
        return complain(problem)
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Keep Python from flushing to it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
