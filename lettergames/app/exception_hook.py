"""Errors that nobody expected. Qt only prints what a slot raises, and nobody is watching a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer

from lettergames.core.language import tr
from lettergames.storage.home.error_log import report_of

if TYPE_CHECKING:
    from lettergames.screens.shell.window import Window


def install_exception_hook(window: "Window") -> None:
    sys.excepthook = _Reporter(window)


class _Reporter:
    """Saves what it can after an unexpected error, then logs it and tells the user."""

    def __init__(self, window: "Window") -> None:
        self._window = window
        self._seen: set[object] = set()
        self._is_saving = self._saving_failed = False

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        is_saved = self._save()
        # An error in painting comes again with every frame, and one card and one entry are enough.
        if (place := (kind, _origin(trace))) not in self._seen:
            self._seen.add(place)
            saving = (
                tr("Your games and sheets are saved.")
                if is_saved
                else tr("Your last moves may not be saved.")
            )
            message = f"{report_of(error)}\n\n{saving}"
            QTimer.singleShot(0, self._window, lambda: self._tell(message))

    def _save(self) -> bool:
        """An error in saving comes back here if it is raised inside a slot."""
        if self._is_saving:
            self._saving_failed = True
            return False
        self._is_saving, self._saving_failed = True, False
        try:
            return self._window.save_queue.save_everything() and not self._saving_failed
        finally:
            self._is_saving = False

    def _tell(self, message: str) -> None:
        from lettergames.widgets.common.card import message_card

        self._window.show_card(message_card(tr("Something went wrong"), message))


def _origin(trace: TracebackType | None) -> object:
    while trace and trace.tb_next:
        trace = trace.tb_next
    return trace and (trace.tb_frame.f_code, trace.tb_lineno)


@contextmanager
def reporting_a_failed_start() -> Iterator[None]:
    """Report an error at start-up in a message box, since there is no window for a card yet."""
    try:
        yield
    except Exception as error:
        from PySide6.QtWidgets import QApplication, QMessageBox

        message = tr("Letter Games could not start.") + f"\n\n{report_of(error)}"
        print(message, file=sys.stderr)
        app = QApplication.instance() or QApplication(["lettergames"])
        if QApplication.platformName() != "offscreen":
            box = QMessageBox(QMessageBox.Icon.Critical, "Letter Games", message)
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.finished.connect(app.quit)
            box.show()
            app.exec()
        raise SystemExit(2) from None
