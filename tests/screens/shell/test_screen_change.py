"""A change of screen takes several turns of the event loop, and nothing may show it."""

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest

from lettergames.registry import Lazy
from lettergames.render.scenery.backdrop import painting_backdrop
from lettergames.screens.shell import routes
from lettergames.widgets.snake import sheet_scenery
from tests.support.big_files import snake_game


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


def test_keys_typed_straight_after_play_reach_the_game(app):
    app.window.run("new_snake")
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Down):
        QTest.keyClick(app.window.windowHandle(), key)
    assert app.screen.grid.marks.cursor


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


def long_game(app, players, turns, lost=0):
    path, text = app.folder / "long.lgame", snake_game(players, turns)
    path.write_text(text[: len(text) - lost])
    return path


def test_a_key_pressed_while_a_game_is_replayed_reaches_the_game(app):
    app.window.open_file(long_game(app, 4, 30))
    assert len(app.window.screens) == 1
    QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_Space)
    assert app.state.round == 31


def test_a_very_long_game_opens_behind_a_progress_bar_that_can_be_cancelled(app):
    app.window.open_file(path := long_game(app, 45, 40))
    assert app.card.accessibleName() == "Opening the game"
    app.press("Escape")
    assert (app.card, len(app.window.screens)) == (None, 1)
    app.window.open_file(path)
    app.wait_until(lambda: len(app.window.screens) == 2)
    assert len(app.state.players) == 45
    assert len(app.saved.actions) == 45 + 40 * 91


@pytest.mark.parametrize("players", [4, 45])
@pytest.mark.parametrize(("lost", "title"), [(500, "This saved game is damaged"), (0, "That did not work")])
def test_a_long_game_that_cannot_be_read_is_explained(app, players, lost, title):
    path = long_game(app, players, 40, lost)
    if not lost:
        path.write_text(path.read_text().replace('"snake"', '"chess"'))
    app.window.open_file(path)
    app.wait_until(lambda: app.card and app.card.accessibleName() == title)
    assert len(app.window.cards) == 1


def test_scenery_that_is_drawn_ahead_is_not_drawn_again_when_it_is_painted(app, monkeypatch):
    drawn_while_held = []

    def noting(painter, backdrop):
        drawn_while_held.append(not app.screen.updatesEnabled())
        return painting_backdrop(painter, backdrop)

    monkeypatch.setattr(sheet_scenery, "painting_backdrop", noting)
    app.window.run("snake_tutorial")
    app.wait_for_screen()
    app.settle()
    assert drawn_while_held == [True]
