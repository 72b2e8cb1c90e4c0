"""How long the window takes to repaint, and the longest that it is ever blocked.

python -m tests.benchmarks.window [dragging | typing | designing | blocking] [--profile]

It is offscreen unless QT_QPA_PLATFORM says otherwise. The window is 1920×1080.
"""

import argparse
import cProfile
import json
import os
import pstats
import subprocess
import sys
import tempfile
from functools import partial
from math import sin
from pathlib import Path
from random import Random
from statistics import median, quantiles
from string import ascii_uppercase
from time import perf_counter

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app is not compiled at every start
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from lettergames.app.application import start_warm_up
from lettergames.controllers.background.jobs import stop_worker
from lettergames.core.snake.designer.design import Design
from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.core.wordsnap.tiles import FULL_SET
from lettergames.screens.designer.designer_screen import DesignerScreen
from lettergames.storage.formats.sheet_file import parse_sheet
from tests.support.games import sheet_text
from tests.support.playing import click_square, open_snake, open_wordsnap
from tests.support.window import LEFT, App

FULL_TABLE = 100


class Heartbeat(QTimer):
    """It asks to run every millisecond, so the longest gap is the longest that the window was blocked."""

    def __init__(self):
        super().__init__(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._last, self._longest = perf_counter(), 0
        self.timeout.connect(self._beat)
        self.start()

    def longest_gap_in(self, action):
        self._last, self._longest = perf_counter(), 0
        action()
        return self._longest * 1e3

    def _beat(self):
        now = perf_counter()
        self._last, self._longest = now, max(self._longest, now - self._last)


def rest(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def report(name, times):
    print(f"{name:46} median {median(times):5.1f} ms, 95% within {quantiles(times, n=20)[-1]:5.1f} ms")


def each_step(name, steps):
    """A step's gesture, and then the repaint that it asked for."""
    rest(1500)
    gestures, repaints = [], []
    for step in steps:
        began = perf_counter()
        step()
        handled = perf_counter()
        QApplication.sendPostedEvents()
        gestures.append((handled - began) * 1e3)
        repaints.append((perf_counter() - handled) * 1e3)
        rest(15)
    report(f"{name}: repaint", repaints)
    report(f"{name}: with the gesture", list(map(sum, zip(gestures, repaints, strict=True))))


def dragging(app):
    """Computers play from a double set until a hundred tiles are down; then the seat is a person's."""
    computers = [{"name": name, "level": 4} for name in "AB"]
    open_wordsnap(app, mixed_bag(Random(1), FULL_SET * 2), computers)
    while len(app.state.table) < FULL_TABLE:
        rest(50)
    app.open_game(**{**json.loads(app.screen.model.file.text()), "players": ["Ann", "Bo"]})
    app.press("Space")
    rack, table = app.screen.rack, app.screen.table
    QTest.mousePress(rack, LEFT, pos=rack.position_of(0))
    # A quick hand: three loops round the table, at about thirty pixels an event.
    points = [
        table.rect().center() + QPoint(round(450 * sin(n / 15)), round(330 * sin(n / 23))) for n in range(300)
    ]
    moves = [partial(QTest.mouseMove, rack, rack.mapFromGlobal(table.mapToGlobal(at))) for at in points]
    each_step(f"dragging over {len(app.state.table)} tiles", moves)
    QTest.mouseRelease(rack, LEFT, pos=rack.position_of(0))


def large_sheet():
    """Random letters, with a wall on one square in twelve and thirty coins."""
    chance = Random(1)
    rows = [
        ["#" if chance.random() < 1 / 12 else chance.choice("SETRAND") for _ in range(26)] for _ in range(26)
    ]
    rows[12][12] = "S"
    free = [f"{ascii_uppercase[x]}{y + 1}" for y in range(12) for x in range(26) if rows[y][x] != "#"]
    return {"grid": "\n".join(map(" ".join, rows)), "things": f"coin = {chance.sample(free, 30)}"}


def typing(app):
    open_snake(app, "6", **large_sheet())
    click_square(app, "M13")
    app.press("Return")
    erase = partial(QTest.keyClick, app.screen.grid, Qt.Key.Key_Backspace)
    each_step("typing on 26×26", [*(partial(app.type, key) for key in "STANDARDS"), *[erase] * 9] * 10)


def designing(app):
    design = Design.of(parse_sheet(sheet_text(**large_sheet())))
    app.window.push(DesignerScreen(app.window, design, design))
    each_step("typing in the designer on 26×26", [partial(app.type, key) for key in ascii_uppercase * 7])


def blocking(app):
    computers = [{"name": name, "level": 5} for name in "AB"]

    def think():
        while len(app.state.turns) < 12:
            rest(100)

    open_wordsnap(app, mixed_bag(Random(1)), computers)
    print(f"longest block while level 5 plays twelve turns: {Heartbeat().longest_gap_in(think):.0f} ms")


MEASURES = {each.__name__: each for each in (dragging, typing, designing, blocking)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("only", nargs="?", choices=MEASURES)
    parser.add_argument("--profile", action="store_true")
    arguments = parser.parse_args()
    if not arguments.only:  # each starts as cold as the app does
        for name in MEASURES:
            subprocess.run([sys.executable, "-m", "tests.benchmarks.window", name], check=True)
        return
    qt_api.set_qt_api("pyside6")
    _application = QApplication(["benchmark"])
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LETTERGAMES_HOME"] = folder
        app = App(QtBot(None), Path(folder))
        app.window.resize(1920, 1080)
        start_warm_up(app.window)
        rest(3000)
        if arguments.profile:
            with cProfile.Profile() as profile:
                MEASURES[arguments.only](app)
            pstats.Stats(profile).sort_stats("cumulative").print_stats("lettergames/", 45)
        else:
            MEASURES[arguments.only](app)
        app.close()
        stop_worker()


if __name__ == "__main__":
    main()
