"""Qt only prints what a slot raises, and nobody is watching a terminal."""

import sys
from functools import partial
from types import TracebackType

from lettergames.core.language import tr
from lettergames.screens.window import Window


def show_surprises_in(window: Window) -> None:
    sys.excepthook = partial(_report, window)


def _report(
    window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    sys.__excepthook__(kind, error, trace)
    if not window.cards:
        window.complain(
            tr(
                "Something unexpected went wrong ({name}: {error}). Your last move is saved.",
                name=kind.__name__,
                error=error,
            )
        )
