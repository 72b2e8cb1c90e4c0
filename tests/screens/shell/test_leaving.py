"""No way out of a screen loses work without asking."""

import pytest

from lettergames.screens.shell import routes
from lettergames.screens.shell.screen import Screen
from lettergames.storage.resources import resource
from tests.support.playing import open_wordsnap

LOSS = "The picture would be lost."


class Unsaved(Screen):
    """A screen that always has work to lose."""

    title = "Unsaved"

    def would_lose(self):
        return LOSS


ROUTES = {
    **{key: lambda app, key=key: app.press(key) for key in ("Escape", "Ctrl+W", "Ctrl+1", "Ctrl+2")},
    **{
        name: lambda app, name=name: app.window.run(name)
        for name in (*routes.FROM_HOME, "snake_tutorial", "wordsnap_tutorial")
    },
    "the button": lambda app: app.click("Home"),
    "a sheet": lambda app: app.window.open_file(resource("sheets", "1-coin-hunt.snake")),
    "a game": lambda app: open_wordsnap(app, "V" * 12),
}


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_asks_first(app, route):
    app.window.push(screen := Unsaved(app.window))
    ROUTES[route](app)
    assert LOSS in app.text()
    app.press("Return")
    assert (app.screen, app.card) == (screen, None)
    ROUTES[route](app)
    app.click("Leave")
    assert screen not in app.window.screens


@pytest.mark.parametrize("key", ["Ctrl+W", "Ctrl+Q"])
def test_a_screen_under_another_is_asked_about_too(app, key):
    app.window.push(screen := Unsaved(app.window))
    app.press("F1", key)
    assert LOSS in app.text()
    app.press("Escape", "Escape")
    assert (app.screen, app.card, app.window.isVisible()) == (screen, None, True)
