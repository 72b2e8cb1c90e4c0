"""The log of unexpected errors, for a user to send to the makers."""

import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from lettergames import __version__
from lettergames.core.language import tr
from lettergames.core.wording import shortened
from lettergames.storage.files import bytes_of
from lettergames.storage.home.folder import home

_LARGEST_LOG = 200_000  # bytes; the log then takes the place of the one before it
_LONGEST_ENTRY = 20_000


def log_error(error: BaseException) -> Path | None:
    """Where it was written, or None if it could not be."""
    import traceback  # late, so that the app starts without it

    path, trace = home("errors.log"), "".join(traceback.format_exception(error))
    if len(trace) > _LONGEST_ENTRY:
        trace = f"{trace[: _LONGEST_ENTRY // 2]}\n…\n{trace[-_LONGEST_ENTRY // 2 :]}"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}, Letter Games {__version__}, {sys.platform}"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_LOG:
            path.replace(home("errors-earlier.log"))
        with path.open("ab") as file:
            file.write(bytes_of(f"{heading}\n{trace}\n"))
        return path
    return None


def report_of(error: BaseException) -> str:
    """Write it in the log, and say where that is."""
    if path := log_error(error):
        return tr("Letter Games met an error that it did not expect. The details are in {path}.", path=path)
    return tr(
        "Letter Games met an error that it did not expect, and could not write a log: {error}",
        error=shortened(f"{type(error).__name__}: {error}", 200),
    )
