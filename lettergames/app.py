"""Starting the app."""

import signal
import sys
import traceback
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from lettergames import __version__
from lettergames.controllers.jobs import stop_worker
from lettergames.render.tiles import app_icon
from lettergames.screens.window import Window
from lettergames.widgets.style import apply_style


def run(file: Path | None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every action is saved, so Ctrl+C may simply end it
    app = QApplication(sys.argv[:1])
    app.setApplicationName("lettergames")
    app.setApplicationDisplayName("Letter Games")
    app.setApplicationVersion(__version__)
    apply_style(app)
    app.setWindowIcon(app_icon())
    window = Window()
    sys.excepthook = partial(_report, window)
    window.resize(QSize(1280, 800).boundedTo(app.primaryScreen().availableSize() - QSize(0, 40)))
    window.show()
    if file:
        window.open_file(file)
    app.aboutToQuit.connect(stop_worker)
    return app.exec()


def _report(
    window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Qt only prints what a slot raises, and nobody is watching a terminal."""
    traceback.print_exception(kind, error, trace)
    if not window.cards:
        window.complain(
            f"Something unexpected went wrong ({kind.__name__}: {error}). Your last move is saved."
        )
