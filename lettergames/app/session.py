"""Making the application and its window."""

import gc
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from lettergames import __version__
from lettergames.app.exception_hook import show_surprises_in
from lettergames.app.inbox import Inbox
from lettergames.app.opener import Opener
from lettergames.app.warm_up import WarmUp
from lettergames.screens.shell.window import Window
from lettergames.storage.resources import resource


def run_session(file: Path | None, inbox: Inbox) -> int:
    app = _application()
    window = Window()
    show_surprises_in(window)
    opener = Opener(window)
    window.resize(QSize(1280, 800).boundedTo(app.primaryScreen().availableSize() - QSize(0, 40)))
    window.show()
    settle_in(window)
    if file:
        window.open_file(file)
    inbox.received.connect(opener.open)
    inbox.listen()
    app.aboutToQuit.connect(inbox.close)
    app.aboutToQuit.connect(_stop_worker)
    return app.exec()


def settle_in(window: Window) -> None:
    gc.freeze()  # what is loaded by now stays for good, so the collector need never look at it
    gc.enable()
    WarmUp(window)


def _stop_worker() -> None:
    from lettergames.controllers.background.jobs import (
        stop_worker,  # the home screen need not wait for multiprocessing
    )

    stop_worker()


def _application() -> QApplication:
    # These two tie the window to its menu entry, on X11 and on Wayland.
    QApplication.setApplicationName("lettergames")
    QApplication.setDesktopFileName("lettergames")
    QApplication.setApplicationDisplayName("Letter Games")
    QApplication.setApplicationVersion(__version__)
    app = QApplication(["lettergames"])
    app.setWindowIcon(QIcon(str(resource("icons", "app.svg"))))
    return app
