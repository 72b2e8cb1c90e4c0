"""The keyboard alone, with 200% text on a laptop."""

import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lettergames.core.snake.squares import Square
from lettergames.render.theme import LIGHT, THEMES
from lettergames.widgets.snake.sheet_grid import SheetGrid
from tests.render.test_themes import contrast
from tests.support.playing import open_snake, open_wordsnap
from tests.support.tour import STOPS


@pytest.fixture
def app(app):
    app.window.preferences.update(text_size=200, motion=False)
    app.window.resize(1280, 728)
    return app


def is_whole(widget):
    QTest.qWait(50)
    return widget.visibleRegion().boundingRect() == widget.rect()


def clear_changes(before: QImage, after: QImage, pixels) -> int:
    """How many of these pixels changed by a contrast of 3 to 1."""
    return sum(contrast(before.pixelColor(*at), after.pixelColor(*at)) >= 3 for at in pixels)


@pytest.mark.parametrize("theme", THEMES)
def test_the_focus_stands_out_on_a_filled_button_and_on_the_table(app, theme):
    app.window.preferences.update(theme=theme)
    STOPS["wordsnap result"](app)
    for widget in (app.screen.table, *app.named("Play again")):
        app.named("Home")[0].setFocus()
        before = widget.grab().toImage()
        while not widget.hasFocus():
            app.press("Tab")
        top_edge = [(widget.width() // 2, y) for y in range(10)]
        assert clear_changes(before, widget.grab().toImage(), top_edge) >= 3


def test_the_cursor_stands_out_on_a_tile(app):
    open_wordsnap(app, "RAINBOWS" + "E" * 60, ("Ann",))
    app.press(*"RAIN", "Return", "Left")
    table = app.screen.table
    middle, after = table.position_of(table.scene.cursor), table.grab().toImage()
    on_the_tile = [(int(middle.x()), int(middle.y()) - y) for y in range(int(table.tile_width / 2))]
    app.press("Right")
    assert clear_changes(table.grab().toImage(), after, on_the_tile) >= 2


def test_the_start_and_a_step_say_how_to_use_the_keys(app):
    open_snake(app, "1")
    assert "arrow keys" in app.prompt
    app.press("Right", "Return", "Return")
    assert "step there, or use the arrow keys" in app.prompt


@pytest.mark.parametrize(
    ("stop", "replay"), [("snake result", "All the sheets"), ("wordsnap result", "Look back")]
)
def test_escape_goes_back_from_a_replay_to_its_button_and_then_home(app, stop, replay):
    STOPS[stop](app)
    (button,) = app.named(replay)
    while not button.hasFocus():
        app.press("Tab")
    app.press("Return")
    app.press("Escape")
    assert button.hasFocus()
    app.press("Escape")
    assert len(app.window.screens) == 1


def test_escape_on_the_board_of_a_finished_game_keeps_the_result_in_view(app):
    STOPS["wordsnap result"](app)
    app.screen.table.setFocus()
    app.press("Escape")
    assert QApplication.focusWidget().accessibleName() == "Play again"


def test_looking_back_shows_both_plays(app):
    STOPS["wordsnap review"](app)
    assert is_whole(app.screen.plays)
    assert app.screen.plays.verticalScrollBar().maximum() == 0


def test_a_new_players_buttons_are_in_view(app):
    STOPS["new player"](app)
    assert is_whole(app.named("Done")[0])


def test_two_seats_are_in_view(app):
    STOPS["wordsnap set-up"](app)
    assert [is_whole(seat) for seat in app.named("Seat ")] == [True, True]


def test_a_sheets_letters_and_coordinates_are_dark_and_large(app):
    app.window.preferences.update(theme="light")
    STOPS["snake"](app)
    (grid,) = app.screen.findChildren(SheetGrid)
    app.wait_until(lambda: grid.grab() and grid.scenery.is_ready)
    picture, capital = grid.grab().toImage(), app.window.fontMetrics().capHeight()

    def ink_height(middle):
        across, down = (range(at - 14, at + 15) for at in middle.toTuple())
        return sum(any(picture.pixelColor(x, y) == QColor(LIGHT.ink) for x in across) for y in down)

    letter, below = grid.position_of(Square(1, 0)), grid.position_of(Square(1, 1))
    assert ink_height(letter) >= capital - 1
    assert ink_height(letter - (below - letter) * 0.85) >= capital * 0.6
