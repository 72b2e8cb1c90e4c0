"""What scenery costs: typing on a 26×26 sheet that has it, and drawing each scene afresh.

python -m tests.benchmarks.scenery
"""

import gc
import os
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from string import ascii_uppercase
from time import process_time

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from lettergames.controllers.background.jobs import stop_worker
from lettergames.core.snake.designer.design import Design
from lettergames.render.snake.grid import paint_grid_in
from lettergames.render.theme import LIGHT
from lettergames.screens.designer.designer_screen import DesignerScreen
from lettergames.storage.campaign import campaign
from lettergames.storage.formats.sheet_file import parse_sheet
from lettergames.storage.formats.sheet_writer import sheet_text as text_of
from tests.benchmarks.window import each_step, large_sheet
from tests.support.games import sheet_text
from tests.support.playing import click_square
from tests.support.window import App


def typing(app, sheet):
    ahead = [{"type": "roll", "face": 6}]
    app.open_game(game="snake", sheet=text_of(sheet), players=["Ann"], ahead=ahead)
    click_square(app, "M13")
    app.press("Return")
    erase = partial(QTest.keyClick, app.screen.grid, Qt.Key.Key_Backspace)
    each_step(
        "typing on 26×26 with scenery", [*(partial(app.type, key) for key in "STANDARDS"), *[erase] * 9] * 10
    )


def designing(app, sheet):
    design = Design.of(sheet)
    app.window.push(DesignerScreen(app.window, design, design))
    app.type("A" * 26 * 3)  # which also takes down the walls there
    app.screen.grid.move_to(next(design.squares()))
    each_step("typing in the designer", [partial(app.type, key) for key in ascii_uppercase * 3])
    each_step("building walls in the designer", [partial(app.type, "#")] * 26)
    longest_holds(app)


def longest_holds(app):
    """The most CPU that one turn of the event loop takes, from a new wall until its scenery is shown."""
    gc.freeze()  # as the app does once it has started
    for scene in ("zoo", "maze", "jungle"):
        app.screen.session.change(partial(replace, scene=scene))
        holds = []
        for _ in range(26):
            turns = [cpu_ms(partial(app.type, "#")), cpu_ms(QApplication.processEvents)]
            while not app.screen.grid.scenery.is_ready:
                turns.append(cpu_ms(QApplication.processEvents))
            holds.append(max(*turns, cpu_ms(QApplication.processEvents)))
        print(f"held by a wall, {scene}: median {median(holds):.0f} ms, most {max(holds):.0f} ms of CPU")


def cpu_ms(action):
    began = process_time()
    action()
    return (process_time() - began) * 1e3


def drawing_afresh():
    for name, width, height in (("thumbnail", 140, 140), ("board", 1100, 900)):
        picture, times = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied), []
        for stage in campaign():
            began = process_time()
            with QPainter(picture) as painter:
                paint_grid_in(painter, QRectF(picture.rect()), stage.file.sheet, LIGHT)
            times.append((process_time() - began) * 1e3)
        print(f"a new {name}: median {median(times):.1f} ms, most {max(times):.1f} ms of CPU")


def main():
    qt_api.set_qt_api("pyside6")
    _application = QApplication(["benchmark"])
    sheet = replace(parse_sheet(sheet_text(**large_sheet())), scene="zoo")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LETTERGAMES_HOME"] = folder
        app = App(QtBot(None), Path(folder))
        app.window.resize(1920, 1080)
        drawing_afresh()
        for measure in (typing, designing):
            measure(app, sheet)
            app.leave_everything()
        app.close()
        stop_worker()


if __name__ == "__main__":
    main()
