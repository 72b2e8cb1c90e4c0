"""The longest that the window is blocked by each change of screen, the first time and again.

python -m tests.benchmarks.screens [--cpu]

With --cpu it counts the window thread's processor time, which other programs disturb less.
It is offscreen unless QT_QPA_PLATFORM says otherwise. The window is 1920×1080.
"""

import json
import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from lettergames.app.application import start_warm_up
from lettergames.controllers.background.jobs import stop_worker
from lettergames.registry import GAMES
from lettergames.screens.shell import routes
from tests.benchmarks import window as timing
from tests.benchmarks.window import Heartbeat, rest
from tests.support.tour import played
from tests.support.window import App

TARGET_MS = 50
COMMANDS = [
    *(f"new_{game}" for game in GAMES),
    *(f"{game}_tutorial" for game in GAMES),
    *routes.OVER_THE_GAME,
    *routes.FROM_HOME,
    "rules",
    "about",
]


def half_played(game, folder):
    record = json.loads(played(game.value))
    actions, players = record["actions"], [{"name": "Ann"}, {"name": "Bo"}]
    path = folder / f"{game}.lgame"
    path.write_text(json.dumps({**record, "players": players, "actions": actions[: len(actions) // 2]}))
    return path


def main():
    if "--cpu" in sys.argv:
        timing.perf_counter = time.thread_time
    qt_api.set_qt_api("pyside6")
    _application = QApplication(["benchmark"])
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LETTERGAMES_HOME"] = folder
        app = App(QtBot(None), Path(folder))
        window, heart = app.window, Heartbeat()
        window.resize(1920, 1080)
        start_warm_up(window)
        print(f"while the app loads in the background: {heart.longest_gap_in(partial(rest, 6000)):.0f} ms")
        changes = {command: partial(window.run, command) for command in COMMANDS}
        for game in GAMES:
            changes[f"a saved game of {game}"] = partial(window.open_file, half_played(game, Path(folder)))

        def block_of(change):
            """From inside the event loop, as a click would be."""
            return heart.longest_gap_in(lambda: (QTimer.singleShot(0, change), rest(300)))

        print(f"{'longest block, ms':28} first  again  going home (target {TARGET_MS})")
        for name, change in changes.items():
            first, _, again, home = map(block_of, [change, app.leave_everything] * 2)
            miss = "  over" if max(first, again, home) > TARGET_MS else ""
            print(f"{name:28} {first:5.0f}  {again:5.0f}  {home:5.0f}{miss}")
        app.close()
        stop_worker()


if __name__ == "__main__":
    main()
