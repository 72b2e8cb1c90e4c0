import pytest
from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lettergames.render.theme import CONTRAST_DARK, CONTRAST_LIGHT, DARK, LIGHT
from lettergames.widgets.game.scoreboard import Scoreboard
from tests.support.playing import click_square, open_snake, open_wordsnap
from tests.support.tour import STOPS


def desk(app):
    app.settle()
    return app.window.grab().toImage().pixelColor(2, 300)


@pytest.fixture
def system(monkeypatch):
    """The offscreen platform has no settings to change, so its answers and signals are played here."""
    hints = QApplication.styleHints()
    access = hints.accessibility()

    def change(scheme, contrast=Qt.ContrastPreference.NoPreference):
        monkeypatch.setattr(type(hints), "colorScheme", lambda _: scheme)
        hints.colorSchemeChanged.emit(scheme)
        monkeypatch.setattr(type(access), "contrastPreference", lambda _: contrast)
        access.contrastPreferenceChanged.emit(contrast)

    return change


def test_the_theme_follows_the_system_until_one_is_chosen(app, system):
    assert desk(app) == QColor(LIGHT.desk)
    system(Qt.ColorScheme.Dark)
    assert desk(app) == QColor(DARK.desk)
    system(Qt.ColorScheme.Dark, Qt.ContrastPreference.HighContrast)
    assert desk(app) == QColor(CONTRAST_DARK.desk)
    system(Qt.ColorScheme.Light, Qt.ContrastPreference.HighContrast)
    assert desk(app) == QColor(CONTRAST_LIGHT.desk)
    app.click("Settings")
    app.choose("Theme", "Dark")
    system(Qt.ColorScheme.Light)
    assert desk(app) == QColor(DARK.desk)


def test_a_game_under_the_settings_looks_as_if_it_had_opened_with_them(app):
    # Small squares, since Qt does not draw a letter of over 64 pixels in exactly the same place each time.
    grid = "L O E P S A G R T N\n" * 10
    open_snake(app, "4", grid=grid, things='coin = ["D1"]', objective='kind = "collect"\nthing = "coin"')
    click_square(app, "A1")
    app.press("Ctrl+,")
    app.choose("Theme", "High contrast, dark")
    app.choose("Text size", "150%")
    app.press("Escape")
    app.settle()
    changed = app.window.grab().toImage()
    app.restart()
    app.click("Continue")
    app.settle()
    assert app.screen.prompt.line.font().pixelSize() == 26
    assert app.window.grab().toImage() == changed


@pytest.mark.parametrize("animated", [True, False])
def test_motion_can_be_turned_off(app, animated):
    app.click("Settings")
    if not animated:
        app.click("Animations")
    open_snake(app, "4")
    click_square(app, "A1")
    started = []
    for motion in app.screen.findChildren(QVariantAnimation):
        motion.valueChanged.connect(started.append)
    app.press("Return", *"LAMP", "Return")
    QTest.qWait(60)
    assert any(progress < 1 for progress in started) == animated


@pytest.fixture
def cramped(app):
    app.window.preferences.update(text_size=200, motion=False)
    app.window.resize(1024, 640)
    return app


def in_sight(widget, point=None):
    QTest.qWait(50)
    return widget.visibleRegion().contains(point or widget.rect().center())


def test_with_large_text_the_designer_follows_its_cursor(cramped):
    STOPS["designer"](cramped)
    cramped.press(*["Down"] * 9)
    grid = cramped.screen.grid
    assert in_sight(grid, grid.position_of(grid.at))


def test_with_large_text_the_essentials_of_a_turn_stay_in_view(cramped):
    STOPS["snake"](cramped)
    turn, side = cramped.screen.turn, cramped.screen.side
    while not side.scoreboard.hasFocus():
        cramped.press("Tab")
    assert all(map(in_sight, (turn.banner.die, turn.slots, turn.main, turn.hearts, side.goal_chips)))


@pytest.mark.parametrize("game", ["snake", "wordsnap"])
def test_on_a_laptop_every_score_stays_in_view_at_any_size_of_text(app, game):
    app.window.resize(1366, 705)  # what a title bar and a task bar leave of 768
    names = ("Ann", "Bo", "Christopher", "Dee", "Eve", "Flo")
    if game == "snake":
        open_snake(app, "4", players=names[:4])
    else:
        open_wordsnap(app, "RAINBOWS" + "E" * 60, names)
        app.press("Space", *"RAINBOWS")
    board = app.screen.findChild(Scoreboard)
    for size in (150, 200, 100):
        app.window.preferences.update(text_size=size)
        app.settle()
        for seat in range(board.model().rowCount()):
            row = board.visualRect(board.model().index(seat))
            assert board.viewport().visibleRegion().boundingRect().contains(row), (size, seat)


def test_with_large_text_the_tiles_stay_legible(cramped):
    STOPS["wordsnap"](cramped)
    table = cramped.screen.table
    assert table.tile_width >= 45
    assert in_sight(table, table.position_of(cramped.state.turns[-1].laid[0]))


def test_text_that_scrolls_can_be_read_by_keyboard(cramped):
    STOPS["statistics"](cramped)
    cramped.press("PgDown")
    assert cramped.screen.frame.verticalScrollBar().value() > 0
