"""The keyboard alone, with 200% text on a laptop."""

import pytest
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from lettergames.core.profiles import COLOURS, COMPUTERS, PORTRAITS
from lettergames.core.snake.squares import Square
from lettergames.render.theme import LIGHT, THEMES
from lettergames.widgets.snake.sheet_grid import SheetGrid
from tests.render.test_themes import contrast
from tests.support import tour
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


def focused():
    return QApplication.focusWidget().accessibleName()


def tab_to(app, name):
    """Returns how many presses it took."""
    for count in range(40):
        if focused().startswith(name):
            return count
        app.press("Tab")
    raise AssertionError(f"Tab does not reach {name}")


def test_statistics_open_with_the_focus_on_the_player(app):
    app.window.run("statistics")
    app.wait_for_screen()
    assert focused() == "Player 1"


def test_tiles_to_swap_are_picked_by_the_arrows_and_space(app):
    open_wordsnap(app, "RAINBOWS" + "E" * 60, ("Ann",))
    app.window.run("exchange")
    assert focused().startswith("Rack")
    rack = QApplication.focusWidget()
    before = rack.grab().toImage()
    app.press("Right")
    assert rack.grab().toImage() != before
    app.press("Space", "W")
    assert [index for index in range(8) if "chosen" in rack.cell(index).name] == [1, 6]


@pytest.mark.parametrize(
    ("stop", "button", "answer"),
    [
        ("home", "New player", "Escape"),
        ("home", "New player", "Return"),
        ("home", "Look up", "Escape"),
        ("snake set-up", "Seat 1", "Escape"),
        ("wordsnap", "Swap", "Escape"),
    ],
)
def test_a_closed_card_returns_the_focus(app, stop, button, answer):
    STOPS[stop](app)
    tab_to(app, button)
    app.press("Return")
    assert app.card
    app.press(answer)
    assert focused().startswith(button)


def test_faces_and_colours_are_one_stop_each_with_arrows_inside(app):
    STOPS["new player"](app)
    assert tab_to(app, "Done") == 4
    app.press("Tab", "Tab")
    first = focused()
    app.press("Right")
    face = focused()
    app.press("Down", "Left")
    colour = focused()
    tab_to(app, "Done")
    app.press("Return")
    player = app.window.roster.current
    assert first != face
    assert (PORTRAITS[player.portrait], COLOURS[player.colour]) == (face, colour)


@pytest.mark.parametrize("stop", ["home", "home with games"])
def test_both_games_can_be_started_without_scrolling(app, stop):
    STOPS[stop](app)
    assert [is_whole(play) for play in app.named("Play ")] == [True, True]


def test_the_computers_are_in_view_and_a_few_keys_from_play(app):
    STOPS["snake set-up"](app)
    assert all(is_whole(app.named(computer.name)[0]) for computer in COMPUTERS.values())
    assert tab_to(app, "Pip") <= 7
    app.press("Right", "Right", "Space")
    assert app.named("Seat 3: Bolt")
    assert tab_to(app, "Play on") <= 4


def test_a_sheets_title_is_not_cut(app, monkeypatch):
    STOPS["snake set-up"](app)
    drawn = []
    monkeypatch.setattr(QPainter, "drawText", lambda painter, *arguments: drawn.append(arguments[-1]))
    app.named("Walled Garden")[0].grab()
    assert "Walled Garden" in " ".join(drawn)


def test_a_name_stays_beside_its_place_in_a_result(app, monkeypatch):
    monkeypatch.setattr(tour, "NAMES", ("Ann", "Morgan"))
    STOPS["snake result"](app)
    (line,) = [line for line in app.screen.findChildren(QLabel) if line.text() == "2. Morgan"]
    assert line.width() >= line.fontMetrics().horizontalAdvance(line.text())
