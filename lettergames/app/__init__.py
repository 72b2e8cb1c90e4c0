"""Starting the app, unless it is running already."""

import signal
from pathlib import Path

from lettergames.app.inbox import Inbox


def run(file: Path | None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every action is saved, so Ctrl+C may simply end it
    inbox = Inbox()
    if inbox.hand_over(file):
        return 0
    from lettergames.app.session import run_session  # a second launch need not load the screens

    return run_session(file, inbox)
