"""Whole games of the computer's making, played again by one kind of input alone."""

import json

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from lettergames.core.wordsnap.actions import Play
from lettergames.models.wordsnap.table_spots import towards
from lettergames.storage.formats.game_file import parse_game
from tests.support.playing import at_rest, on_table, rack_position
from tests.support.tour import played
from tests.support.window import LEFT

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Keyboard:
    """Plays by keys alone."""

    def __init__(self, app):
        self.app = app

    def uncover(self):
        self.app.press("Return", "Space")

    def play(self, play):
        app, table = self.app, self.app.state.table
        if table:
            app.press("Right")
            self._go_to([place for place in play.places if place in table or table.touches(place)])
        for _ in range(4):
            app.press("Space")
            if app.screen.table.scene.direction == play.direction:
                break
        app.type(
            "".join(
                mark * (mark in "?/") + letter for letter, mark in zip(play.word, play.tiles, strict=True)
            )
        )
        app.press("Return")

    def other(self, action):
        self.app.press("Ctrl+G", "Return")

    def _go_to(self, goals):
        """By the fewest arrow keys to a tile of the word, or else to a neighbour and one step out from it."""
        app, table = self.app, self.app.state.table
        routes = {app.screen.table.scene.cursor: []}
        for place in (queue := list(routes)):
            for key, way in ARROWS.items():
                if (there := towards(table, place, *way)) not in routes and table.touches(there):
                    routes[there] = [*routes[place], key]
                    queue.append(there)
        assert set(table) <= set(routes)
        if goal := next(
            (place for place in sorted(goals, key=lambda at: at not in table) if place in routes), None
        ):
            app.press(*routes[goal])
            return
        tile = next(place for place in goals[0].neighbours() if place in table)
        app.press(*routes[tile])
        while not (steps := tile.steps_to(goals[0], app.screen.table.scene.direction)):
            app.press("Space")
        app.press("Shift+Right" if steps > 0 else "Shift+Left")


class Mouse:
    """Plays by clicks and drags."""

    def __init__(self, app):
        self.app = app

    def stroke(self, *stops):
        window, points = self.app.window.windowHandle(), self._in_window(stops)
        QTest.mousePress(window, LEFT, pos=points[0], delay=1)
        for point in points[1:]:
            QTest.mouseMove(window, point)
        QTest.mouseRelease(window, LEFT, pos=points[-1])
        QTest.qWait(1)

    def tap(self, name):
        app = self.app
        (button, *_) = (
            each for each in app.named(name, QAbstractButton) if len(name) > 1 or each.text() == name
        )
        self.stroke((button, button.rect().center()))

    def uncover(self):
        if self.app.named("Hide my tiles"):
            self.tap("Hide my tiles")
        self.tap("Start ")

    def play(self, play):
        app, table = self.app, self.app.state.table
        first = next((place for place in play.laid if table.touches(place)), play.at)
        for place in sorted(play.laid, key=lambda at: abs(first.steps_to(at, play.direction))):
            tile = play.laid[place]
            assert at_rest(app).rect().contains(on_table(app, *place))
            self.stroke(
                (app.screen.rack, rack_position(app, tile.mark)), (app.screen.table, on_table(app, *place))
            )
            if tile.wild:
                self.tap(tile.letter)
        self.tap("Play for")

    def other(self, action):
        self.tap("Pass")
        self.tap("Yes, pass")

    def _in_window(self, stops):
        return [widget.mapTo(self.app.window, position) for widget, position in stops]


class Finger(Mouse):
    """Plays by touch."""

    def __init__(self, app):
        super().__init__(app)
        self._device = QTest.createTouchDevice()

    def stroke(self, *stops):
        window, points = self.app.window.windowHandle(), self._in_window(stops)
        QTest.touchEvent(window, self._device).press(0, points[0], window).commit()
        for point in points[1:]:
            QTest.touchEvent(window, self._device).move(0, point, window).commit()
        QTest.touchEvent(window, self._device).release(0, points[-1], window).commit()
        QTest.qWait(1)


@pytest.fixture
def no_double_clicks(qapp):
    """Tests click so quickly that any two clicks would count as one double click."""
    usual = qapp.doubleClickInterval()
    qapp.setDoubleClickInterval(0)
    yield
    qapp.setDoubleClickInterval(usual)


@pytest.mark.usefixtures("no_double_clicks")
@pytest.mark.parametrize("kind", [Keyboard, Mouse, Finger])
def test_a_whole_game_of_a_hundred_tiles(app, kind):
    record, hands = json.loads(played("wordsnap")), kind(app)
    original = parse_game(played("wordsnap")).resume()
    app.window.resize(1366, 768)
    app.open_game(**{**record, "players": ["Ann", "Bo"], "actions": []})
    for action, after in zip(original.actions, original.states[1:], strict=True):
        hands.uncover()
        (hands.play if isinstance(action, Play) else hands.other)(action)
        assert dict(app.state.table) == dict(after.table), action
    assert app.screen.ending.isVisible()
