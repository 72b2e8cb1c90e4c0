"""What a frame costs during the shared animations, and during moves in both games.

python -m tests.benchmarks.motion

The window is offscreen, at 1920×1080. A frame is one repaint of the window, by its thread's CPU time.
"""

import json
import os
import tempfile
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from time import thread_time

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from lettergames.controllers.background.jobs import stop_worker
from lettergames.core.snake.moves import word_moves
from lettergames.render.snake.things import paint_stars
from lettergames.screens.shell.window import Window
from lettergames.storage.words.dictionaries import dictionary
from lettergames.widgets.game.scoreboard import Scoreboard
from lettergames.widgets.motion.effects import confetti, fly, praise, rise_points
from tests.benchmarks.window import rest
from tests.support import window
from tests.support.playing import click_square, open_snake, open_wordsnap
from tests.support.tour import open_played, played

TARGET_MS = 8


class TimedWindow(Window):
    """Notes how long each repaint takes."""

    frames = []  # noqa: RUF012

    def event(self, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return super().event(event)
        began, handled = thread_time(), super().event(event)
        self.frames.append((thread_time() - began) * 1e3)
        return handled


def measure(name, start):
    """The first repaint shows the move itself, and is given apart from the frames that follow."""
    rest(1800)
    TimedWindow.frames.clear()
    start()
    rest(1700)
    first, *frames = TimedWindow.frames
    usual, high = median(frames), quantiles(frames, n=20, method="inclusive")[-1]
    over = sum(frame > TARGET_MS for frame in frames)
    print(
        f"{name:38} first {first:5.1f} ms, median {usual:4.1f} ms, 95% within {high:4.1f} ms, "
        f"{over} of {len(frames)} over {TARGET_MS} ms"
    )


def effects(app):
    for game in ("snake", "wordsnap"):
        open_played(app, game, 0.9)
        board, middle = app.screen.focusProxy(), QPointF(600, 400)
        measure(f"{game}: praise", partial(praise, board, "9 letters! Amazing!"))
        measure(f"{game}: rising points", partial(rise_points, board, middle, "+24"))
        star, scoreboard = partial(paint_stars, 3), app.screen.findChild(Scoreboard)
        measure(f"{game}: a thing flies", partial(fly, star, 64, board, middle, scoreboard))
    open_played(app, "snake")
    measure("confetti", partial(confetti, app.screen.ending))


def snake_moves(app):
    """Late in a game against a computer, on a sheet with scenery. Each word is the longest that fits."""
    record = json.loads(played("snake"))
    rolls = [index for index, action in enumerate(record["actions"]) if action["type"] == "roll"]
    players, ahead = ["Ann", {"name": "Pip", "level": 3}], [{"type": "roll", "face": 6}] * 3
    app.open_game(**{**record, "players": players, "actions": record["actions"][: rolls[5]], "ahead": ahead})
    for _ in range(2):
        measure("snake: the die", partial(app.press, "Return"))
        moves = word_moves(app.state, 0, dictionary("everyday", False))
        move = max(moves, key=lambda move: (move.to in app.state.sheet.things, len(move.word)))
        click_square(app, str(move.to))
        app.press(*move.word)
        measure(f"snake: inking {move.word}", partial(app.press, "Return"))
    app.window.run("campaign")
    measure("snake: travelling the map", partial(app.press, "Down"))


def moves(app):
    open_snake(app, "44", players=("Ann", "Bo"))
    for _ in range(2):
        click_square(app, "A1")
        app.press("Return")
    cover = app.screen.cover
    measure("snake: the cover", lambda: (cover.hide(), cover.show_for(cover.player, cover.news)))
    open_wordsnap(app, "RAINBOWS" + "E" * 20)
    app.press(*"RAINBOWS")
    measure("wordsnap: playing eight tiles", partial(app.press, "Return"))


def main():
    qt_api.set_qt_api("pyside6")
    _application = QApplication(["benchmark"])
    window.Window = TimedWindow
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LETTERGAMES_HOME"] = folder
        app = window.App(QtBot(None), Path(folder))
        app.window.resize(1920, 1080)
        effects(app)
        snake_moves(app)
        moves(app)
        app.close()
        stop_worker()


if __name__ == "__main__":
    main()
