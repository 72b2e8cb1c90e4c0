"""What a user is told of an error that nobody expected."""

from lettergames.core.language import tr
from lettergames.core.wording import shortened
from lettergames.storage.home.error_log import log_error


def report_of(error: BaseException) -> str:
    """Write it in the log, and say where that is."""
    if path := log_error(error):
        return tr("Letter Games met an error that it did not expect. The details are in {path}.", path=path)
    return tr(
        "Letter Games met an error that it did not expect, and could not write a log: {error}",
        error=shortened(f"{type(error).__name__}: {error}", 200),
    )
