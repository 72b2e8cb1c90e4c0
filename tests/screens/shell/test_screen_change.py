"""A change of screen takes several turns of the event loop, and nothing may show it."""

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest

from lettergames.registry import Lazy
from lettergames.screens.shell import routes


class Paintings(QObject):
    """Notes how things stand each time that a widget is painted."""

    def __init__(self, widget, describe):
        super().__init__(widget)
        self.seen, self._describe = [], describe
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.seen.append(self._describe())
        return False


def test_keys_typed_during_a_change_reach_the_new_screen(app):
    app.window.run("tiles")
    assert not app.screen.isVisible()
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Up):
        QTest.keyClick(app.window.windowHandle(), key)
    usual = type(app.window.preferences.settings)().tiles.count("A")
    assert app.window.preferences.settings.tiles.count("A") == usual + 2


def test_a_shortcut_during_a_change_is_the_new_screens(app):
    app.window.run("tiles")
    app.press("Ctrl+W")
    assert app.screen is app.window.screens[0]
    assert app.screen.isVisible()


def test_nothing_is_painted_until_the_new_screen_is_in_place(app):
    app.window.run("daily")
    app.settle()
    stack = app.window.stack
    paintings = Paintings(stack, lambda: (stack.currentWidget().widget().title, stack.count()))
    app.window.run("campaign")
    app.wait_until(lambda: paintings.seen)
    assert set(paintings.seen) == {("Campaign", 2)}


def test_a_screen_that_fails_to_open_leaves_the_home_screen_in_view(app, monkeypatch):
    app.window.run("daily")
    app.settle()
    monkeypatch.setitem(routes.FROM_HOME, "campaign", Lazy("screens.shell.routes:Missing"))
    with pytest.raises(AttributeError):
        app.window.run("campaign")
    assert app.window.screens[0].isVisible()
    assert app.window.stack.count() == 1
