"""The longest that the window is blocked by each change of screen, the first time and again.

python -m tests.benchmarks.screens [--cpu] [PART OF A NAME...]

With --cpu it counts the window thread's processor time, which other programs disturb less.
It is offscreen unless QT_QPA_PLATFORM says otherwise. The window is 1920×1080.
It ends by naming any kind of screen that it did not reach.
"""

import json
import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from lettergames.app.application import start_warm_up
from lettergames.controllers.background.jobs import stop_worker
from lettergames.registry import GAMES
from lettergames.screens.shell import routes
from lettergames.screens.shell.screen import Screen
from tests.benchmarks import window as timing
from tests.benchmarks.window import Heartbeat, rest
from tests.support.tour import STOPS, played
from tests.support.window import App

TARGET_MS = 50
COMMANDS = [
    *(f"new_{game}" for game in GAMES),
    *routes.READY_GAMES,
    *routes.OVER_THE_GAME,
    *routes.FROM_HOME,
    "rules",
    "keys",
    "about",
]
# The screens that a button leads to: the stop of the tour that has the button, and its name.
BUTTONS = {
    "snake replay": ("snake result", "All the sheets"),
    "wordsnap review": ("wordsnap result", "Look back"),
    "designer": ("my sheets", "Design from this one"),
    "class": ("spelling", "Pupils and groups"),
}


def saved(game, folder, share):
    record = json.loads(played(game.value))
    actions, players = record["actions"], [{"name": "Ann"}, {"name": "Bo"}]
    path = folder / f"{game}.lgame"
    path.write_text(
        json.dumps({**record, "players": players, "actions": actions[: int(len(actions) * share)]})
    )
    return path


def changes_of(app):
    """Each function goes to where a change begins, and returns the change."""
    window = app.window

    def by_command(command):
        return partial(window.run, command)

    def by_file(game, share):
        return partial(window.open_file, saved(game, app.folder, share))

    def by_button(stop, name):
        STOPS[stop](app)
        if stop == "spelling" and not app.named(name):  # there is no class yet
            STOPS["class"](app)
            app.click("Done")
        return app.named(name, QAbstractButton)[0].click

    return {
        **{command: partial(by_command, command) for command in COMMANDS},
        **{f"a saved game of {game}": partial(by_file, game, 0.5) for game in GAMES},
        **{f"a finished game of {game}": partial(by_file, game, 1) for game in GAMES},
        **{name: partial(by_button, *way) for name, way in BUTTONS.items()},
    }


def kinds_of(screen):
    """The subclasses that are shown, and are not just the base of others."""
    return {kind for each in screen.__subclasses__() for kind in kinds_of(each)} or {screen}


def main():
    if "--cpu" in sys.argv:
        timing.perf_counter = time.thread_time
    wanted = [word for word in sys.argv[1:] if word != "--cpu"]
    qt_api.set_qt_api("pyside6")
    _application = QApplication(["benchmark"])
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LETTERGAMES_HOME"] = folder
        app = App(QtBot(None), Path(folder))
        heart, reached = Heartbeat(), set()
        app.window.resize(1920, 1080)
        start_warm_up(app.window)
        print(f"while the app loads in the background: {heart.longest_gap_in(partial(rest, 6000)):.0f} ms")

        def block_of(change):
            """From inside the event loop, as a click would be."""
            gap = heart.longest_gap_in(lambda: (QTimer.singleShot(0, change), rest(300)))
            reached.add(type(app.screen))
            return gap

        def there_and_back(prepare):
            change = prepare()
            rest(100)
            return block_of(change), block_of(app.leave_everything)

        print(f"{'longest block, ms':28} first  again  going home (target {TARGET_MS})")
        for name, prepare in changes_of(app).items():
            if not wanted or any(word in name for word in wanted):
                (first, _), (again, home) = there_and_back(prepare), there_and_back(prepare)
                miss = "  over" if max(first, again, home) > TARGET_MS else ""
                print(f"{name:28} {first:5.0f}  {again:5.0f}  {home:5.0f}{miss}")
        if not wanted and (missed := kinds_of(Screen) - reached):
            print("not reached:", *sorted(kind.__name__ for kind in missed))
        app.close()
        stop_worker()


if __name__ == "__main__":
    main()
