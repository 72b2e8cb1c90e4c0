"""A seeded monkey clicks, drags and types. pytest-qt fails the test if any slot raises.

MONKEY_SEED and MONKEY_STEPS send it on other and longer walks.
"""

import os
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QWidget
from shiboken6 import isValid

from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.screens.game.game_screen import GameScreen
from lettergames.screens.shell.commands import MENUS
from lettergames.screens.shell.home_screen import HomeScreen
from lettergames.storage.home.saves import open_game
from tests.support.playing import open_snake, open_wordsnap
from tests.support.tour import STOPS
from tests.support.window import LEFT

KEYS = [
    *"AEIOSTN34?/",
    *["Return", "Space", "Backspace", "Left", "Right", "Up", "Down"] * 2,
    "Escape",
    "Tab",
    "F2",
]
KEYS += ["Shift+Left", "Ctrl+Z", "Ctrl+Y", "Ctrl+E", "Ctrl+G", "Ctrl+K", "F3"]
RIGHT = Qt.MouseButton.RightButton
TABLES = [("Ann",), ("Ann", "Bo"), ("Ann", {"name": "Robot", "level": 1}, "Cy")]


def start(app, game, seed):
    if game == "snake":
        open_snake(app, "", TABLES[seed % 3], things='heart = ["B1", "B3", "D3"]')
    else:
        open_wordsnap(app, mixed_bag(Random(seed)), TABLES[seed % 3], options={"seconds": 600})


def somewhere(widget, chance):
    return QPoint(*(round(side * chance.triangular()) for side in (widget.width(), widget.height())))


def meddle(app, chance):
    screen, kind = app.screen, chance.random()
    board = screen.focusProxy()
    if kind < 0.55:
        app.press(chance.choice(KEYS))
    elif kind < 0.7 or app.card:
        buttons = (app.card or screen).findChildren(QAbstractButton)
        QTest.mouseClick(chance.choice([button for button in buttons if button.isVisible()]), LEFT)
    elif kind < 0.88:
        QTest.mouseClick(board, LEFT, pos=somewhere(board, chance))
    else:
        source = chance.choice(
            [board, *(w for w in screen.findChildren(QWidget) if w is getattr(screen, "rack", None))]
        )
        app.drag(source, somewhere(source, chance), board, somewhere(board, chance))


COMMANDS = [command for menu in MENUS.values() for command in menu if command.keys and command.name != "quit"]
AWKWARD = ["<b>Zoë</b>", "A&B", "../x", "李雷", "swan, ice cream", "-12", " ", "{name}", "%s"]


def meddle_anywhere(app, chance):
    kind = chance.random()
    app.wait_for_screen()
    front = app.card or app.screen
    widgets = [w for w in (front, *front.findChildren(QWidget)) if w.isVisible() and not w.isWindow()]
    widget, buttons = chance.choice(widgets), [w for w in widgets if isinstance(w, QAbstractButton)]
    if kind < 0.35:
        app.press(chance.choice([*KEYS, "Tab", "Tab", "Shift+Tab", "End", "PgDown", "Delete"]))
    elif kind < 0.4:
        app.press(chance.choice(COMMANDS).shortcuts[0])
    elif kind < 0.55 and QApplication.focusWidget():
        app.type(chance.choice(AWKWARD))
    elif kind < 0.75 and buttons:
        QTest.mouseClick(chance.choice(buttons), LEFT)
    elif kind < 0.92:
        QTest.mouseClick(widget, chance.choice([LEFT, LEFT, RIGHT]), pos=somewhere(widget, chance))
    else:
        app.drag(widget, somewhere(widget, chance), widget, somewhere(widget, chance))


@pytest.mark.parametrize("stop", STOPS)
def test_whatever_is_done_on_any_screen_the_way_home_is_open(app, stop, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)
    chance = Random(f"{stop} {os.environ.get('MONKEY_SEED')}")
    STOPS[stop](app)
    for _ in range(int(os.environ.get("MONKEY_STEPS", 30))):
        meddle_anywhere(app, chance)
        for window in QApplication.topLevelWidgets():
            # Closing one window can delete another that is later in the list.
            if isValid(window) and window.isVisible() and window is not app.window:
                window.close()
                app.window.activateWindow()
        app.settle()
    app.press(*["Escape"] * len(app.window.cards), "Ctrl+W")
    assert isinstance(app.screen, HomeScreen)


@pytest.mark.parametrize("game", ["snake", "wordsnap"])
@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_done_the_save_matches_the_screen(app, game, seed):
    chance = Random(seed)
    for _ in range(250):
        for dialog in app.window.findChildren(QDialog):
            dialog.reject()
        if not isinstance(app.screen, GameScreen):
            start(app, game, seed)
        meddle(app, chance)
        if isinstance(app.screen, GameScreen):
            assert open_game(app.screen.game.slot.find()).resume().state == app.state
