"""Making the application and its window, and passing it the files that arrive later."""

import gc
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from lettergames import __version__
from lettergames.app.exception_hook import install_exception_hook
from lettergames.app.single_instance import Inbox
from lettergames.app.warm_up import WarmUp
from lettergames.screens.shell.window import Window
from lettergames.storage.resources import resource


def run_window(file: Path | None, inbox: Inbox, phones: tuple[str, int] | None = None) -> int:
    app = _application()
    window = Window()
    install_exception_hook(window)
    opener = Opener(window)
    window.resize(QSize(1280, 800).boundedTo(app.primaryScreen().availableSize() - QSize(0, 40)))
    window.show()
    start_warm_up(window)
    if file and phones:
        if problem := _open_with_phones(window, file, *phones):
            print(f"lettergames: {problem}", file=sys.stderr)
            window.close()
            _stop_worker()
            return 2
    elif file:
        window.open_file(file)
    inbox.received.connect(opener.open)
    inbox.listen()
    app.aboutToQuit.connect(inbox.close)
    app.aboutToQuit.connect(_stop_worker)
    return app.exec()


def _open_with_phones(window: Window, file: Path, ip: str, port: int) -> str:
    """Print the link to join by, or return the reason why there is none."""
    from lettergames.screens.phones.control import PhoneControl
    from lettergames.screens.shell.opening import open_at_once
    from lettergames.storage.files import FileProblem

    phones = window.phones = PhoneControl(window)
    phones.resumes_by_itself = False  # the last address may not be the one that was asked for
    try:
        open_at_once(window, file)
    except FileProblem as problem:
        return str(problem)
    if not phones.screen:
        return f"{file}: it is damaged or a tutorial, so it cannot be played on phones."
    if trouble := phones.switch_on(ip, port):
        return trouble
    phones.resumes_by_itself = True
    print(phones.host.link, flush=True)
    phones.show_card()
    return ""


def start_warm_up(window: Window) -> None:
    gc.freeze()  # what is loaded by now stays for good, so the collector need never look at it
    gc.enable()
    WarmUp(window)


def _stop_worker() -> None:
    from lettergames.controllers.background.jobs import stop_worker  # multiprocessing is slow to import

    stop_worker()


def _application() -> QApplication:
    # These two tie the window to its menu entry, on X11 and on Wayland.
    QApplication.setApplicationName("lettergames")
    QApplication.setDesktopFileName("lettergames")
    QApplication.setApplicationDisplayName("Letter Games")
    QApplication.setApplicationVersion(__version__)
    # macOS sends each file argument again as an event, unless Qt knows that it was an argument.
    # The style is an argument because `setStyle` would make PySide build QStyle's many enums first.
    app = QApplication(["lettergames", "-style=fusion", *sys.argv[1:]])
    app.setWindowIcon(QIcon(str(resource("icons", "app.svg"))))
    return app


class Opener(QObject):
    """Opens the files that arrive while the app is running."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        # macOS sends a double-clicked file as an event. Elsewhere a filter would only slow every event.
        if sys.platform == "darwin" and (app := QApplication.instance()):
            app.installEventFilter(self)

    def open(self, file: Path | None) -> None:
        """Come to the front, and show the file if there is one."""
        window = self._window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        if file:
            self._close_dialogs()
            window.open_file(file)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.open(Path(event.file()))
            return True
        return False

    def _close_dialogs(self) -> None:
        """Close open dialogs, since their answers would go to a screen that is about to close."""
        if dialog := QApplication.activeModalWidget():
            dialog.close()
        self._window.dismiss_cards()
