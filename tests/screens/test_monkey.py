"""A seeded monkey clicks, drags and types. pytest-qt fails the test if any slot raises."""

from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QDialog, QWidget

from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.screens.game_screen import GameScreen
from lettergames.storage.saves import open_game
from tests.support.playing import open_snake, open_wordsnap
from tests.support.window import LEFT

KEYS = [
    *"AEIOSTN34?/",
    *["Return", "Space", "Backspace", "Left", "Right", "Up", "Down"] * 2,
    "Escape",
    "Tab",
    "F2",
]
KEYS += ["Shift+Left", "Ctrl+Z", "Ctrl+Y", "Ctrl+E", "Ctrl+G", "Ctrl+K", "F3"]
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
            assert open_game(app.screen.game.slot.find()).history.state == app.state
