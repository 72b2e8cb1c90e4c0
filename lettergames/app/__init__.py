"""Starting the app, unless it is running already."""

import signal
from pathlib import Path

from PySide6.QtCore import QLocale

from lettergames.app.inbox import Inbox
from lettergames.storage.home import sweep
from lettergames.storage.languages import choose_language


def run(file: Path | None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every action is saved, so Ctrl+C may simply end it
    inbox = Inbox()
    if inbox.hand_over(file):
        return 0
    choose_language(QLocale.system().uiLanguages())
    # Late, since modules translate their text as they load.
    from lettergames.app.surprises import reporting_a_failed_start

    with reporting_a_failed_start():
        from lettergames.app.session import run_session

        sweep()
        return run_session(file, inbox)
