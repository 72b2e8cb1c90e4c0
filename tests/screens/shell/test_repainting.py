"""Boards repaint only what has changed, so nothing stale may be left behind."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from lettergames.controllers.background.steps import Steps
from lettergames.models.wordsnap.input import SnapInput
from lettergames.widgets.motion.effects import Effect
from lettergames.widgets.snake.sheet_preview import SheetPreview
from tests.support.games import LEAPS
from tests.support.playing import click_square, open_snake
from tests.support.tour import STOPS, open_played
from tests.support.window import LEFT

ROUNDING = 40  # of 255: a clipped edge may be blended a little differently


def on_screen(app):
    app.settle()
    picture = app.window.screen().grabWindow(app.window.winId()).toImage()
    picture.convertTo(QImage.Format.Format_Grayscale8)  # in place: the bits do not keep a copy alive
    return bytes(picture.constBits())


def assert_nothing_is_stale(app):
    shown = on_screen(app)
    app.window.update()
    whole = on_screen(app)
    assert len(set(whole[::97])) > 10
    assert shown == whole or max(abs(a - b) for a, b in zip(shown, whole, strict=True)) < ROUNDING


@pytest.fixture(autouse=True)
def without_motion(app):
    app.window.preferences.update(motion=False)


def test_typing_and_pointing_on_a_sheet(app):
    open_snake(app, "6", things='coin = ["D1", "B3"]')
    click_square(app, "A1")
    for key in ["Return", *"LAMP", "Down", "Backspace", "Q", "Return", "Escape", "Right", "Right", "Return"]:
        app.press(key)
        assert_nothing_is_stale(app)


def test_a_snake_that_slides_and_leaps(app):
    app.window.preferences.update(motion=True)
    open_snake(app, "4412", **{**LEAPS, "extra": "[house_rules]\nleap_on = [2]"})
    click_square(app, "A1")
    for keys in (
        "Return L I M P Return",
        "Return P A I L Return",
        "Return Left Return",
        "Return S W A N Return",
    ):
        app.press(*keys.split())
        QTest.qWait(700)
        for effect in app.window.findChildren(Effect):
            effect.hide()
        assert_nothing_is_stale(app)
    assert len(app.state.players[0].words) >= 2


def test_designing(app):
    STOPS["designer"](app)
    app.screen.reviewer.set_active(False)
    for key in [*"AB#", "Down", "Backspace", "Ctrl+Z", "Ctrl+Z"]:
        app.press(key)
        assert_nothing_is_stale(app)


def test_laying_and_playing_words_on_the_table(app):
    open_played(app, "wordsnap")
    actions = app.screen.model.history.actions
    open_played(app, "wordsnap", 0.6)
    next_play = actions[len(app.state.turns)]
    app.screen.table.zoom_out()  # a chosen zoom holds the view still, so that only the changes are painted
    letters = [mark for mark in app.screen.rack.slots if mark.isalpha()][:2]
    for key in ["Right", "Down", *letters, "Space", "Return", "Backspace", "Escape", "Escape"]:
        app.press(key)
        assert_nothing_is_stale(app)
    turns = len(app.state.turns)
    app.screen.controller.gesture(SnapInput.lay_out, next_play)
    assert_nothing_is_stale(app)
    app.press("Return")
    assert len(app.state.turns) == turns + 1
    assert_nothing_is_stale(app)


def test_the_letter_pad_shows_whether_it_is_on_and_which_key_is_pointed_at(app):
    open_snake(app, "4")
    pad, handle = app.screen.turn.pad, app.window.windowHandle()
    off = pad.grab().toImage()
    click_square(app, "A1")
    app.press("Return")
    on = pad.grab().toImage()
    QTest.mouseMove(handle, pad.mapTo(app.window, QPoint(10, 10)))
    assert off != on != pad.grab().toImage()
    QTest.mouseMove(handle, QPoint(1, 1))
    assert pad.grab().toImage() == on
    assert_nothing_is_stale(app)


def test_the_map_shows_the_next_sheet_without_a_wait(app):
    STOPS["campaign"](app)
    preview = app.screen.findChild(SheetPreview)
    QTest.qWait(500)
    app.wait_until(lambda: not preview.findChildren(Steps))
    first = preview.grab().toImage()
    QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_Down)
    second = preview.grab().toImage()
    assert first != second
    assert all(len(set(bytes(each.constBits()))) > 100 for each in (first, second))


def test_dragging_a_tile(app):
    open_played(app, "wordsnap", 0.6)
    rack, table, chance = app.screen.rack, app.screen.table, Random(1)
    QTest.mousePress(rack, LEFT, pos=rack.position_of(0))
    for _ in range(12):
        at = table.rect().center() + QPoint(chance.randint(-200, 200), chance.randint(-200, 200))
        QTest.mouseMove(rack, rack.mapFromGlobal(table.mapToGlobal(at)))
        assert_nothing_is_stale(app)
    QTest.mouseRelease(rack, LEFT, pos=rack.position_of(0))
