import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from lettergames.core.wordsnap.places import ORIGIN, Place
from lettergames.render.table import badge_points
from lettergames.render.tiles import point_of
from tests.support.playing import (
    click_arrow,
    click_place,
    drag_tile,
    on_table,
    open_wordsnap,
    rack,
    rack_position,
    scores,
)
from tests.support.window import LEFT

TWO = ("Ann", "Bo")
CAT = {"type": "play", "at": [0, 0, 0, 0], "direction": "across", "word": "CAT", "tiles": "CAT"}


def after_cat(app, tiles, **game):
    open_wordsnap(app, "CAT" + tiles.ljust(12, "V"), actions=[CAT], **game)


def laid(app):
    tiles = app.screen.table.scene.laid
    return "".join(tiles[place].mark for place in sorted(tiles, key=lambda place: place.point))


def test_a_whole_game_for_two_with_the_keyboard_alone(app):
    open_wordsnap(app, "QUESTION" + "APZKVVVV" + "S", TWO)
    app.press("Space", *"QUESTION")
    assert app.prompt.startswith("QUESTION 17, doubled for 8 tiles.")
    app.press("Return", "Space", "Right", "Space", *"NAP")
    assert app.screen.table.scene.direction.value == "down-right"
    app.press("Return", "Space", *"NAPS", "Return")
    assert scores(app) == ["40", "−26"]
    assert "Ann wins!" in app.text()
    assert "−31" in app.text()


def test_a_whole_game_for_two_with_the_mouse_alone(app):
    open_wordsnap(app, "CATVVVVV" + "O?KKKKKK", TWO)
    app.click("Show my tiles")
    for step, mark in enumerate("CAT"):
        drag_tile(app, mark, step, 0, 0, 0)
    app.click("Play for 5")
    app.click("Show my tiles")
    click_place(app, 2, 0, 0, 0)
    click_arrow(app, "up-right")
    for mark in "O?":
        QTest.mouseClick(app.screen.rack, LEFT, pos=rack_position(app, mark))
    app.click("P")
    assert app.prompt.startswith("TOP 2 × 2 wild.")
    app.click("Play for 4")
    for _ in TWO:
        app.click("Show my tiles")
        app.click("Pass")
    assert scores(app) == ["−15", "−26"]
    assert "everyone has passed" in app.text()


def test_a_whole_game_by_touch_alone(app):
    open_wordsnap(app, "AT")
    finger = QTest.createTouchDevice()

    def touch(*stops):
        points = [widget.mapTo(app.window, position) for widget, position in stops]
        window = app.window.windowHandle()
        QTest.touchEvent(window, finger).press(0, points[0], window).commit()
        for point in points[1:]:
            QTest.touchEvent(window, finger).move(0, point, window).commit()
        QTest.touchEvent(window, finger).release(0, points[-1], window).commit()
        QTest.qWait(1)

    touch((app.screen.rack, rack_position(app, "A")), (app.screen.table, on_table(app, point_of(ORIGIN))))
    touch((app.screen.rack, rack_position(app, "T")))
    (play,) = app.named("Play for 2")
    touch((play, play.rect().center()))
    assert "2 points!" in app.text()


def test_set_up_draws_for_the_first_player(app):
    app.click("Play WordSnap")
    app.seat("Ann", "Bo")
    app.click("Seat 2")
    app.choose("Head start", "starts on 50")
    app.click("Done")
    app.click("Play")
    first = app.card.title.text().removesuffix(" goes first")
    app.press("Return")
    assert app.state.names[0] == first
    assert {player.name: player.points for player in app.state.players} == {"Ann": 0, "Bo": 50}
    assert app.screen.bag.text() == "84 in the bag"


def test_nothing_private_shows_outside_its_owners_turn(app):
    def assert_covered():
        names = [widget.accessibleName() + widget.toolTip() for widget in app.window.findChildren(QWidget)]
        assert not any("J, J" in name or "Q, Q" in name for name in names)
        assert (rack(app), app.screen.table.scene.laid, app.screen.table.scene.hinted) == ("", {}, None)
        assert not app.prompt.startswith("Hint")

    open_wordsnap(app, "CATQQQQQ" + "J" * 12, TWO)
    assert_covered()
    app.press("Space", "F2")
    app.wait_for("Hint: An everyday word")
    app.press("Ctrl+E", "Q", "Return", "Return", "F2", "Ctrl+U", "Ctrl+E")
    assert_covered()
    assert [(row.title, row.detail) for row in app.screen.turns.rows] == [("Exchanged 1 tile", "Ann")]
    app.press("Space", "Ctrl+Z")
    assert "Take back Ann’s last move?" in app.text()
    assert "Is that all right with everyone?" in app.text()
    app.press("Return")
    assert_covered()
    app.restart()
    app.click("Continue")
    assert_covered()


@pytest.mark.parametrize("typed", ["ham", "HAM"])
def test_a_typed_word_goes_through_the_clicked_tile(app, typed):
    after_cat(app, "HM")
    click_place(app, 1, 0, 0, 0)
    app.type(typed)
    assert set(app.screen.table.scene.laid) == {Place(1, 0, -1, 0), Place(1, 0, 1, 0)}


def test_a_direction_that_nobody_chose_gives_way(app):
    open_wordsnap(app, "CATAN" + "V" * 9, actions=[{**CAT, "direction": "up-right"}])
    click_place(app, 0, 0, 0, 0)
    assert app.screen.table.scene.direction.value == "across"
    app.type("can")
    assert app.prompt.startswith("CAN 5.")
    assert app.screen.controller.view.draft.preview.play.direction.value == "down"


def test_a_word_typed_anywhere_shows_each_place_with_its_score(app):
    after_cat(app, "OPS")
    app.type("tops")
    scene = app.screen.table.scene
    assert len(scene.ghosts) >= 3
    assert [ghost.points for ghost in scene.ghosts] == sorted((g.points for g in scene.ghosts), reverse=True)
    assert [row.value for row in app.screen.places.rows] == [str(ghost.points) for ghost in scene.ghosts]
    app.press("Right")
    assert app.screen.table.scene.ghosts[1].chosen
    QTest.mouseClick(app.screen.table, LEFT, pos=on_table(app, badge_points(scene)[2]))
    app.press("Return")
    assert app.state.last_play == scene.ghosts[2].places


def test_a_refused_play_says_where_and_stays_on_the_table(app):
    after_cat(app, "RM")
    drag_tile(app, "R", 1, 0, 1, 0)
    drag_tile(app, "M", 3, 0, 0, 0)
    app.click("Play")
    assert (app.prompt, laid(app)) == ("The tiles of one play go in one straight line.", "RM")
    table = app.screen.table
    app.drag(
        table, on_table(app, point_of(Place(3, 0, 0, 0))), table, on_table(app, point_of(Place(1, 0, 2, 0)))
    )
    assert app.prompt.startswith("ARM 5.")


def test_a_tile_held_where_there_is_no_room_shows_what_it_would_hit(app):
    after_cat(app, "R")
    tiles, table, crowded = app.screen.rack, app.screen.table, Place(1, 1, 0, 1)
    over = tiles.mapFromGlobal(table.mapToGlobal(on_table(app, point_of(crowded))))
    QTest.mousePress(tiles, LEFT, pos=rack_position(app, "R"))
    QTest.mouseMove(tiles, over)
    assert (table.scene.no_room, table.scene.faults) == (crowded, [Place(2, 0, 0, 0)])
    QTest.mouseRelease(tiles, LEFT, pos=over)
    assert all(map(app.state.table.has_room, table.scene.laid))
    assert laid(app) == "R"


def test_a_wild_asks_for_its_letter_can_be_reassigned_and_forgets_it(app):
    after_cat(app, "?")
    drag_tile(app, "?", 3, 0, 0, 0)
    assert app.prompt.startswith("Which letter is the wild?")
    app.type("x")
    click_place(app, 3, 0, 0, 0)
    app.type("s")
    assert app.prompt.startswith("CATS 5 × 2 wild.")
    app.click("Recall")
    drag_tile(app, "?", 3, 0, 0, 0)
    assert app.prompt.startswith("Which letter is the wild?")


def test_typing_uses_a_wild_only_where_needed_and_a_dropped_wild_takes_a_letters_place(app):
    open_wordsnap(app, "CA??VVVVV")
    app.type("cat")
    assert laid(app) == "CA?"
    drag_tile(app, "?", 0, 0, 0, 0)
    assert (laid(app), app.prompt[:20]) == ("?A?", "CAT 1 × 4 wilds. Pre")


def test_the_rack_can_be_reordered_shuffled_and_sorted_and_keeps_its_order(app):
    open_wordsnap(app, "?HGFEDCBA")
    tiles = app.screen.rack
    app.click("Shuffle")
    assert rack(app) != "?HGFEDCB"
    app.click("Sort")
    app.drag(tiles, tiles.position_of(0), tiles, tiles.position_of(3))
    assert rack(app) == "CDEBFGH?"
    app.restart()
    app.click("Continue")
    assert rack(app) == "CDEBFGH?"


def test_the_table_pans_zooms_and_fits_itself(app):
    after_cat(app, "S")
    table, home, scale = app.screen.table, on_table(app, QPointF()), app.screen.table.scale
    app.drag(table, QPoint(200, 100), table, QPoint(260, 130))
    assert on_table(app, QPointF()) - home == QPoint(60, 30)
    wheel = QPointF(), QPointF(), QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton
    QApplication.sendEvent(
        table, QWheelEvent(*wheel, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
    )
    assert table.scale > scale
    app.press("Ctrl+0")
    assert (on_table(app, QPointF()), table.scale) == (home, scale)


def test_an_exchange_cannot_be_larger_than_the_bag(app):
    open_wordsnap(app, "QZEEEEEEA")
    app.click("Exchange")
    app.type("qz")
    app.press("Return")
    assert "The bag holds only 1 tile." in app.text()
    app.press("Backspace", "Return")
    assert (rack(app), app.state.bag) == ("ZEEEEEEA", "Q")


def test_the_last_play_and_open_wilds_are_marked_and_unseen_tiles_counted(app):
    open_wordsnap(app, "C?TVVVVVXXXQQ")
    app.press(*"CAT", "Return")
    scene = app.screen.table.scene
    assert (len(scene.last_play), list(scene.open_wilds)) == (3, [Place(1, 0, 0, 0)])
    app.click("Unseen")
    assert "2 unseen tiles" in app.text()


def test_when_nobody_can_play_the_app_offers_to_end(app):
    open_wordsnap(app, "CATQQQQQ" + "QQ", TWO, actions=[CAT])
    app.press("Space")
    app.wait_for("nobody can make a word")
    app.click("End the game")
    assert app.state.over


def test_the_rack_is_hidden_while_the_table_is_asked_something(app):
    open_wordsnap(app, "ZORBQQQQ" + "J" * 12, TWO)
    app.press("Space", *"ZORB", "Return")
    app.click("Allow this word")
    assert (rack(app), laid(app)) == ("", "ZORB")
    app.press("Escape")
    assert (rack(app), app.prompt[:21]) == ("", "Pass the game to Ann.")
    app.press("Space")
    assert rack(app) == "____QQQQ"
    app.press("Return")
    app.click("Allow this word")
    app.click("Yes, for this game")
    assert (len(app.state.table), rack(app)) == (4, "")


def test_a_double_click_on_the_cover_touches_no_tile(app):
    after_cat(app, "S" * 20, players=TWO)
    point = app.named("Show my tiles")[0]
    QTest.mouseDClick(app.window.windowHandle(), LEFT, pos=point.mapTo(app.window, point.rect().center()))
    assert app.prompt.startswith("Type a word")


def test_neither_pass_nor_undo_costs_a_turn_while_a_word_is_laid(app):
    after_cat(app, "S")
    app.type("cats")
    app.click("Pass")
    app.press("Return")
    assert (laid(app), len(app.state.turns)) == ("S", 1)
    app.click("Undo")
    assert (laid(app), len(app.state.turns)) == ("", 1)


def test_the_turn_that_would_end_the_game_says_so(app):
    warning = "Without a word this turn, the game ends."
    open_wordsnap(app, "V" * 20)
    app.click("Pass")
    assert warning not in app.prompt
    app.click("Pass")
    assert app.prompt.endswith(warning)
    app.click("Exchange")
    assert warning in app.text()


def test_a_wild_can_be_typed_for_a_letter_that_is_on_the_rack(app):
    after_cat(app, "OPS?")
    app.type("to/")
    assert app.prompt == "You have no diagonal wild on your rack."
    app.type("?")
    assert app.prompt.endswith("Type the letter that the wild stands for.")
    app.type("ps")
    assert {play.tiles for play, _ in app.screen.controller.view.draft.fits} == {".O?S"}
    app.press("Backspace", "Backspace")
    app.type("ps")
    assert ".OPS" in {play.tiles for play, _ in app.screen.controller.view.draft.fits}
