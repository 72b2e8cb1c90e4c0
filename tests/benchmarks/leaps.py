"""What a roll that allows leaps costs at the limit: 1,000 listed words on a sheet of 26×26.

python -m tests.benchmarks.leaps

The window is offscreen, at 1920×1080. Each figure is its thread's CPU time.
"""

import gc
import json
import os
import tempfile
from pathlib import Path
from random import Random
from time import thread_time

from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from lettergames.controllers.background.jobs import stop_worker
from lettergames.storage.words.dictionaries import dictionary
from tests.benchmarks.window import rest
from tests.support.playing import click_square, open_snake
from tests.support.window import App

FACES = "16216"


def play(app):
    chance = Random(1)
    words = chance.sample([word for word in dictionary("everyday", False) if 3 < len(word) < 12], 1000)
    grid = "".join("\n" + "".join(chance.choices("".join(words), k=26)) for _ in range(26))
    objective = f'kind = "list"\nwords = {json.dumps(words)}\ncount = 20'
    open_snake(app, FACES, grid=grid, objective=objective, extra="[house_rules]\nleap_on = [1, 2, 6]")
    click_square(app, "M13")
    gc.freeze()  # as the app does once it has started
    for face in FACES:
        rest(1000)
        began = thread_time()
        app.screen.controller.go_on()
        print(f"a roll of {face}, before its repaint: {(thread_time() - began) * 1e3:.0f} ms")
        app.press(*app.screen.controller.view.leap_words[0], "Return")


if __name__ == "__main__":
    qt_api.set_qt_api("pyside6")
    application = QApplication(["benchmark"])
    with tempfile.TemporaryDirectory() as home:
        os.environ["LETTERGAMES_HOME"] = home
        driver = App(QtBot(None), Path(home))
        driver.window.resize(1920, 1080)
        play(driver)
        driver.close()
        stop_worker()
