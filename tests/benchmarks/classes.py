"""A teacher's week in the window: how long each step takes, and the longest that it blocks the window.

python -m tests.benchmarks.classes [--cpu]

With --cpu the blocks are in the window thread's processor time. There are 30 made-up pupils.
"""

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
from lettergames.core.school import Group, Pupil
from lettergames.screens.lists.word_import import WordImportCard
from tests.benchmarks import window as timing
from tests.benchmarks.window import Heartbeat, rest
from tests.support.big_files import made_up_words
from tests.support.window import App

LISTS = (
    "calendar century certain complete consider continue describe different difficult circle grammar centre",
    "harbour anchor whale coral shore island",
    "was said the you they are",
)


def steps(app, folder):
    """Each step is a name, an action, and a test of whether it is still running."""
    window, names = app.window, [f"{word.title()} Quillby" for word in made_up_words(30)]
    rows = (f"A{n},{name},F,01/03/2018,4K,SEN Support,Asthma,Ms Ode,Polish" for n, name in enumerate(names))
    (folder / "class.csv").write_text(
        "\n".join(["UPN,Name,Sex,Born,Class,SEN,Medical,Parent,Language", *rows])
    )
    (folder / "words.txt").write_text("\n".join(made_up_words(500_000)))
    yield "open the screen", lambda: window.run("spelling"), bool
    screen, editor = app.screen, app.screen.editor
    yield "ask for a class", lambda: app.click("New class"), bool
    yield (
        "preview a school's export",
        lambda: app.card.editor.open(folder / "class.csv"),
        lambda: app.card.names.is_busy,
    )
    yield "keep the class", lambda: app.click("Keep this class"), bool
    lists, pupils = screen.lists, tuple(Pupil(name, n % 3) for n, name in enumerate(names))
    lists.put_away()
    groups = tuple(Group(f"Group {n}", words, different=True) for n, words in enumerate(LISTS))
    lists.classes.update(lists.school_class.key, pupils=pupils, groups=groups)
    yield "show three groups' lists", lists.reload, bool
    yield "change a list", lambda: editor.open(LISTS[0].replace(" ", "\n")), bool
    yield "make 30 different sheets", lambda: app.click("Make 30"), lambda: app.screen is screen
    window.back()
    yield (
        "open the set again",
        lambda: (app.click("Print an earlier"), app.click("Open it")),
        lambda: app.screen is screen,
    )
    window.go_home()
    yield "open the screen again", lambda: window.run("spelling"), bool

    window.show_card(card := WordImportCard(window, print))
    yield "preview 500,000 words", lambda: card.editor.open(folder / "words.txt"), lambda: card.words.is_busy


def main():
    if "--cpu" in sys.argv:
        timing.perf_counter = time.thread_time
    qt_api.set_qt_api("pyside6")
    _application = QApplication(["benchmark"])
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LETTERGAMES_HOME"] = folder
        app, heart = App(QtBot(None), Path(folder)), Heartbeat()
        start_warm_up(app.window)
        rest(6000)

        def run(action, is_at_work):
            QTimer.singleShot(0, action)
            rest(50)
            while is_at_work():
                rest(50)
            rest(400)

        for name, action, is_at_work in steps(app, Path(folder)):
            start = time.perf_counter()
            block = heart.longest_gap_in(partial(run, action, is_at_work))
            print(
                f"{name}: {time.perf_counter() - start - 0.4:.1f} s, longest block {block:.0f} ms (target 50)"
            )
        app.close()
        stop_worker()


if __name__ == "__main__":
    main()
