"""The `lettergames` command: it opens the app, or runs a command that needs no screen.

Imports are late here: the worker process and the window should not wait for every command to load.
"""

import io
import sys
from collections.abc import Sequence
from pathlib import Path

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run as the command line would, and return the exit status."""
    words = sys.argv[1:] if argv is None else argv
    if _is_double_click(words):
        from lettergames.cli.launch import open_window

        return open_window(Path(words[0]) if words else None)
    return _run_command(words)


def _is_double_click(words: Sequence[str]) -> bool:
    return not words or (len(words) == 1 and Path(words[0]).is_absolute() and bool(Path(words[0]).suffix))


def _run_command(words: Sequence[str]) -> int:
    from lettergames.cli.output import complain, discard
    from lettergames.storage.files import FileProblem, cause_of
    from lettergames.storage.system_libraries import library_obstacle

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console may not know every letter of a name
    try:
        status = _parse_and_run(words)
        if sys.stdout:
            sys.stdout.flush()
    except FileProblem as problem:
        return complain(problem)
    except OSError as error:
        if error.filename:
            return complain(f"{error.filename}: {cause_of(error)}.")
        discard(sys.stdout)
        is_reader_done = isinstance(error, BrokenPipeError)  # such as `head`, which has seen enough
        return 0 if is_reader_done else complain(f"standard output: {cause_of(error)}.")
    except KeyboardInterrupt:
        return 130  # what a shell reports for Ctrl+C
    except ImportError:
        if obstacle := library_obstacle(window=False):
            return complain(obstacle)
        raise
    return status


def _parse_and_run(words: Sequence[str]) -> int:
    from lettergames.cli.output import BAD_CALL
    from lettergames.cli.output_file import check_output
    from lettergames.cli.parser import parse

    try:
        arguments = parse(words)
    except SystemExit as stop:
        return BAD_CALL if stop.code else 0
    if "output" in arguments:
        check_output(arguments)
    status: int = arguments.run(arguments)
    return status
