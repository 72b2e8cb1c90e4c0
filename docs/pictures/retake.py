"""Retakes the manual's pictures from seeded games: python -m docs.pictures.retake [NAME...]

It needs the tests' packages, and ImageMagick to make the files small.
"""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from lettergames.cli import main as command
from lettergames.core.profiles import Profile
from lettergames.storage.resources import resource
from tests.support.phones import join
from tests.support.window import App

FOLDER = Path(__file__).parent
WINDOW = QSize(1280, 760)
PLAYERS = (Profile("Ann", "orange", "fox"), Profile("Bo", "blue", "penguin"), Profile("Cy", "purple", "owl"))
PUPILS = "Ada, Ben, Cleo, Dev, Eve, Finn, Gus, Hana, Ivy, Jo, Kit, Leo"
SPELLINGS = "because, friend, people, school, island, answer, caught, believe, garden, animal"
ISLAND_SEED, TILES_SEED = 5, 10


@cache
def made(suffix, *arguments):
    """What a command writes."""
    with TemporaryDirectory() as folder:
        path = Path(folder, f"made{suffix}")
        command([*map(str, arguments), "-o", str(path)])
        return path.read_bytes()


def played(game, seed, *flags):
    return json.loads(made(".lgame", "game", "play", game, "--seed", seed, *["--level", 3] * 3, *flags))


def campaign_sheet(key):
    return resource("campaign", f"{key}.snake")


def grab(app, wait_ms=700):
    QTimer.singleShot(wait_ms, (loop := QEventLoop()).quit)
    loop.exec()  # unlike `qWait`, it lets other threads run
    return app.window.grab().toImage()


def side_by_side(pictures, height):
    gap = 12
    pictures = [each.scaledToHeight(height, Qt.TransformationMode.SmoothTransformation) for each in pictures]
    width = sum(each.width() + gap for each in pictures) + gap
    whole = QImage(width, height + 2 * gap, QImage.Format.Format_RGB32)
    whole.fill(QColor("#2E5B4B"))
    with QPainter(whole) as painter:
        left = gap
        for each in pictures:
            painter.drawImage(left, gap, each)
            left += each.width() + gap
    return whole


def snake(app):
    """Late in a game, when a word is due."""
    record = played("snake", ISLAND_SEED, "--sheet", campaign_sheet("treasure-island"))
    actions = record["actions"]
    rolls = [index for index, action in enumerate(actions) if action.get("face") in (3, 4, 5)]
    players = [player.name for player in PLAYERS]
    changes = {"players": players, "actions": actions[: rolls[-1] + 1], "options": {"cover": False}}
    app.open_game(**record | changes)
    return grab(app)


def wordsnap(app):
    record = played("wordsnap", TILES_SEED)
    players = ["Ann", "Bo", {"name": "Bolt", "level": 3}]
    app.open_game(**record | {"players": players, "actions": record["actions"][:9]})
    app.settle()
    app.press("Space")
    return grab(app)


def games(app):
    return side_by_side([snake(app), wordsnap(app)], 475)


def setup(app):
    app.window.run("new_snake")
    app.seat("Ann", "Bo", "Cy")
    app.click("Pip")
    app.wait_until(lambda: "Finding out" not in app.text())
    return grab(app)


def phones(app):
    app.window.run("new_wordsnap")
    app.seat("Ann", "Bo", "Cy")
    for name in ("Ann", "Bo"):
        join(app, name)
    app.window.run("phones")
    return grab(app)


def spelling(app):
    app.window.run("spelling")
    app.click("New class")
    app.type(PUPILS)
    QTest.qWait(1500)
    app.click("Keep this class")
    app.fill("Words", SPELLINGS)
    return grab(app, 3000)


def designer(app):
    app.window.run("my_sheets")
    app.click("Design from this one")
    app.wait_for("won in about")
    return grab(app)


def themes(app):
    app.window.preferences.update(theme="dark")
    app.window.run("campaign")
    dark = grab(app, 1500)
    app.window.preferences.update(theme="contrast-light", text_size=150)
    return side_by_side([dark, snake(app)], 400)


def pages(app):
    words, sheet = app.folder / "words.txt", app.folder / "week.snake"
    words.write_text(SPELLINGS)
    sheet.write_bytes(made(".snake", "sheet", "new", "--spelling", words, "--title", "Week 5", "--seed", 4))
    orders = [campaign_sheet("zoo")], [sheet], [campaign_sheet("robot"), "--ink-saver"]
    printed = (made(".png", "sheet", "pdf", *order, "--paper", "a4") for order in orders)
    return side_by_side(map(QImage.fromData, printed), 700)


PICTURES = (games, snake, wordsnap, setup, phones, spelling, designer, themes, pages)


def retake(picture):
    with TemporaryDirectory() as folder:
        os.environ["LETTERGAMES_HOME"] = str(Path(folder, "home"))
        app = App(QtBot(None), Path(folder))
        app.window.resize(WINDOW)
        app.window.preferences.update(players=PLAYERS, theme="light", motion=False, muted=True)
        path = FOLDER / f"{picture.__name__}.png"
        picture(app).save(str(path))
        app.close()
    subprocess.run(["convert", path, "+dither", "-colors", "255", "-strip", f"PNG8:{path}"], check=True)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qt_api.set_qt_api("pyside6")
    application = QApplication(["lettergames", "-style=fusion"])
    for picture in PICTURES:
        if picture.__name__ in sys.argv[1:] or not sys.argv[1:]:
            retake(picture)
