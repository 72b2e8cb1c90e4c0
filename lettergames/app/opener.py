"""Opening the files that arrive while the app is running."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from lettergames.screens.shell.window import Window


class Opener(QObject):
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
            self._cancel_questions()
            window.open_file(file)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.open(Path(event.file()))
            return True
        return False

    def _cancel_questions(self) -> None:
        """Their answers would go to a screen that is about to close."""
        if dialog := QApplication.activeModalWidget():
            dialog.close()
        self._window.dismiss_cards()
