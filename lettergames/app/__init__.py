"""Starting the app, unless it is running already."""

import signal
from pathlib import Path

from PySide6.QtCore import QLocale

from lettergames.storage.words.languages import choose_language


def run(file: Path | None, phones: tuple[str, int] | None = None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every action is saved, so Ctrl+C may simply end it
    choose_language(QLocale.system().uiLanguages())
    # Late, since modules translate their text as they load.
    from lettergames.app.exception_hook import reporting_a_failed_start
    from lettergames.app.single_instance import Inbox
    from lettergames.storage.home.folder import remove_partial_files

    with reporting_a_failed_start():
        inbox = Inbox()
        if not phones and inbox.hand_over(file):  # a running app could not print the link here
            return 0
        from lettergames.app.application import run_window

        remove_partial_files()
        return run_window(file, inbox, phones)
