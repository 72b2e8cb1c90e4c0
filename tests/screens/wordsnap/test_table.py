"""The table stays readable, and shows what has happened on it."""

from itertools import combinations

import pytest
from PySide6.QtCore import QLineF, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lettergames.render.players.colours import player_colour
from lettergames.render.wordsnap.table_markers import ARROW_RADIUS, arrow_positions, badge_radius
from tests.support.playing import (
    CAT,
    after_cat,
    at_rest,
    on_table,
    open_wordsnap,
)
from tests.support.tour import open_played
from tests.support.window import LEFT


@pytest.fixture
def laptop(app):
    app.window.resize(1366, 768)
    return app


def lay_the_hint(app):
    app.press("F2")
    app.wait_for("Hint: There is")
    app.press("F2", "F2")


def test_a_whole_game_is_in_view_with_tiles_of_26_pixels(laptop):
    open_played(laptop, "wordsnap")
    laptop.settle()
    table = at_rest(laptop)
    assert table.height() == laptop.window.centralWidget().height()
    assert table.rect().contains(table.area_of(list(laptop.state.table)))
    assert table.tile_width >= 26


def test_the_view_moves_in_on_a_word_being_laid_and_out_again(laptop):
    open_played(laptop, "wordsnap", 0.85)
    table = at_rest(laptop)
    whole = table.tile_width
    lay_the_hint(laptop)
    assert whole < 44 <= at_rest(laptop).tile_width
    assert table.rect().contains(table.area_of(list(table.scene.laid)))
    laptop.press("Escape")
    assert at_rest(laptop).tile_width == whole


def test_a_zoom_that_the_player_chose_is_kept(laptop):
    open_played(laptop, "wordsnap", 0.85)
    laptop.click("Zoom out")
    chosen = at_rest(laptop).tile_width
    lay_the_hint(laptop)
    assert at_rest(laptop).tile_width == chosen
    laptop.press("Return")
    assert at_rest(laptop).tile_width == chosen
    laptop.click("Show the whole table")
    assert at_rest(laptop).tile_width > chosen


def test_the_table_pans_zooms_and_fits_itself(app):
    after_cat(app, "S")
    table, home, width = app.screen.table, on_table(app, 0, 0, 0, 0), app.screen.table.tile_width
    app.drag(table, QPoint(200, 100), table, QPoint(260, 130))
    assert on_table(app, 0, 0, 0, 0) - home == QPoint(60, 30)
    wheel = QPointF(), QPointF(), QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton
    QApplication.sendEvent(
        table, QWheelEvent(*wheel, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
    )
    assert table.tile_width > width
    app.press("Ctrl+0")
    assert (on_table(app, 0, 0, 0, 0), table.tile_width) == (home, width)


def test_a_dragged_tile_shrinks_to_the_tables_scale_and_shows_the_free_places_near_it(laptop):
    open_played(laptop, "wordsnap", 0.85)
    rack, table, opening = laptop.screen.rack, at_rest(laptop), laptop.state.table.openings[0]
    QTest.mousePress(rack, LEFT, pos=rack.position_of(0))
    QTest.mouseMove(rack, rack.mapFromGlobal(table.mapToGlobal(table.position_of(opening))))
    assert laptop.screen.drag.floating.tile_width == table.tile_width < rack.tile_width
    assert table.scene.target == opening
    assert opening in table.scene.free
    assert len(table.scene.free) < len(laptop.state.table.openings) / 2
    QTest.mouseRelease(rack, LEFT, pos=rack.position_of(0))


def test_arrows_stay_apart_on_the_smallest_tiles(app):
    open_wordsnap(app, "CAT")
    app.press(*["Ctrl+-"] * 9)
    table = at_rest(app)
    arrows = arrow_positions(table.scene, table.view.camera).values()
    assert (table.tile_width, len(arrows)) == (12, 4)
    assert all(QLineF(*pair).length() >= 2 * ARROW_RADIUS for pair in combinations(arrows, 2))


@pytest.mark.parametrize("zoom", ["Ctrl+0", "Ctrl+-", "Ctrl+="])
def test_badges_neither_overlap_nor_leave_the_table(app, zoom):
    after_cat(app, "AEST", options={"finds_places": [0]})
    app.press(*[zoom] * 8, *"EAST")
    table, radius = at_rest(app), round(badge_radius())
    inside = table.rect().adjusted(radius, radius, -radius, -radius)
    assert [inside.contains(badge.toPoint()) for badge in table.badges()] == [True] * 5
    assert all(QLineF(*pair).length() >= 2 * radius for pair in combinations(table.badges(), 2))


def test_every_play_since_your_last_turn_is_marked_in_its_players_colour_and_named(app):
    down = {**CAT, "at": [2, 0, 0, 0], "direction": "down", "word": "TOP", "tiles": ".OP"}
    open_wordsnap(app, "CATVVVVV" + "OPVVVVVV" + "V" * 20, ("Ann", "Bo", "Cy"), actions=[CAT, down])
    app.press("Space")
    ann, bo, _ = map(player_colour, app.screen.model.profiles)
    assert list(app.screen.table.scene.recent.values()) == [ann] * 3 + [bo] * 2
    assert app.prompt.startswith("Ann played CAT for 5. Bo played TOP for 5.")


def test_a_turn_in_the_list_is_shown_on_the_table(app):
    open_played(app, "wordsnap", 0.6)
    turns, turn = app.screen.status.turns, app.state.turns[-2]
    QTest.mouseClick(turns.viewport(), LEFT, pos=turns.visualRect(turns.model().index(1)).center())
    assert set(app.screen.table.scene.spotlight) == set(turn.main_word)
    app.click("What does it mean")
    assert turn.score.words[0].word in app.text()
    app.press("Escape", "Escape")
    assert not app.screen.table.scene.spotlight
