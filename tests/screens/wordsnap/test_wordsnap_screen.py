import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from lettergames.core.wordsnap.places import Place
from tests.support.playing import (
    CAT,
    after_cat,
    click_arrow,
    click_place,
    click_tile,
    drag_tile,
    laid,
    on_table,
    open_wordsnap,
    pass_turn,
    rack,
    rack_position,
    scores,
    sum_lines,
)
from tests.support.window import LEFT

TWO = ("Ann", "Bo")
FINDING = {"finds_places": [0]}


def play_button(app):
    return app.named("Play")[-1]


def test_set_up_draws_for_the_first_player(app):
    app.click("Play WordSnap")
    app.seat("Ann", "Bo")
    app.click("Seat 2")
    app.choose("Head start", "Starts on 50")
    app.click("Done")
    app.click("Play")
    first = app.card.title.text().removesuffix(" goes first")
    app.press("Return")
    assert app.state.names[0] == first
    assert {player.name: player.points for player in app.state.players} == {"Ann": 0, "Bo": 50}
    assert app.screen.status.bag.text() == "84 in the bag"


def test_nothing_private_shows_outside_its_owners_turn(app):
    def assert_covered():
        names = [widget.accessibleName() + widget.toolTip() for widget in app.window.findChildren(QWidget)]
        assert not any("J, J" in name or "Q, Q" in name for name in names)
        assert (rack(app), app.screen.table.scene.laid, app.screen.table.scene.hinted) == ("", {}, None)
        assert not app.prompt.startswith("Hint")

    open_wordsnap(app, "CATQQQQQ" + "J" * 12, TWO)
    assert_covered()
    app.press("Space", "F2")
    app.wait_for("Hint: There is a word")
    app.press("Ctrl+E", "Q", "Return", "Return", "F2", "Ctrl+U", "Ctrl+E")
    assert_covered()
    assert [row.title for row in app.screen.status.turns.rows] == ["Ann: Swapped 1 tile"]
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
    assert sum_lines(app) == ["CAN 5"]
    assert app.screen.controller.view.draft.preview.play.direction.value == "down"


def test_a_refused_play_says_where_and_stays_on_the_table(app):
    after_cat(app, "RM")
    drag_tile(app, "R", 1, 0, 1, 0)
    drag_tile(app, "M", 3, 0, 0, 0)
    assert not play_button(app).isEnabled()
    app.press("Return")
    assert (app.prompt, laid(app)) == ("The tiles of one play go in one straight line.", "RM")
    table = app.screen.table
    app.drag(table, on_table(app, 3, 0, 0, 0), table, on_table(app, 1, 0, 2, 0))
    assert sum_lines(app) == ["ARM 5"]


def test_a_tile_held_where_there_is_no_room_shows_what_it_would_hit(app):
    after_cat(app, "R")
    tiles, table, crowded = app.screen.rack, app.screen.table, Place(1, 1, 0, 1)
    over = tiles.mapFromGlobal(table.mapToGlobal(on_table(app, *crowded)))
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
    assert sum_lines(app) == ["CATS (a wild doubles 5) 10"]
    app.click("Take back")
    drag_tile(app, "?", 3, 0, 0, 0)
    assert app.prompt.startswith("Which letter is the wild?")


def test_typing_uses_a_wild_only_where_needed_and_a_dropped_wild_takes_a_letters_place(app):
    open_wordsnap(app, "CA??VVVVV")
    app.type("cat")
    assert laid(app) == "CA?"
    drag_tile(app, "?", 0, 0, 0, 0)
    assert (laid(app), sum_lines(app)) == ("?A?", ["CAT (wilds: 1 × 4) 4"])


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


def test_an_exchange_cannot_be_larger_than_the_bag(app):
    open_wordsnap(app, "QZEEEEEEA")
    app.click("Swap")
    app.type("qz")
    app.press("Return")
    assert "The bag holds only 1 tile." in app.text()
    app.press("Backspace", "Return")
    assert (rack(app), app.state.bag) == ("ZEEEEEEA", "Q")


def test_the_last_play_and_open_wilds_are_marked_and_unseen_tiles_counted(app):
    open_wordsnap(app, "C?TVVVVVXXXQQ")
    app.press(*"CAT", "Return")
    scene = app.screen.table.scene
    assert (len(scene.recent), list(scene.open_wilds)) == (3, [Place(1, 0, 0, 0)])
    app.click("2 in the bag")
    assert "2 tiles are still to come" in app.text()


def test_when_nobody_can_play_the_app_offers_to_end(app):
    open_wordsnap(app, "CATQQQQQ" + "QQ", TWO, actions=[CAT])
    app.press("Space")
    app.wait_for("nobody can make a word")
    app.click("Count up")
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
    point = app.screen.cover
    QTest.mouseDClick(app.window.windowHandle(), LEFT, pos=point.mapTo(app.window, point.rect().center()))
    assert (len(rack(app)), app.screen.drafting) == (8, False)


def test_neither_pass_nor_undo_costs_a_turn_while_a_word_is_laid(app):
    after_cat(app, "S")
    click_place(app, 2, 0, 0, 0)
    app.type("cats")
    app.click("Pass")
    app.press("Return")
    assert (laid(app), len(app.state.turns)) == ("S", 1)
    app.click("Undo")
    assert (laid(app), len(app.state.turns)) == ("", 1)


def test_the_turn_that_would_end_the_game_says_so(app):
    warning = "Without a word this turn, the game ends."
    open_wordsnap(app, "V" * 20)
    pass_turn(app)
    assert warning not in app.prompt
    pass_turn(app)
    assert app.prompt.endswith(warning)
    app.click("Swap")
    assert warning in app.text()


def test_a_wild_can_be_typed_for_a_letter_that_is_on_the_rack(app):
    after_cat(app, "OPS?")
    click_place(app, 2, 0, 0, 0)
    app.type("to/")
    assert app.prompt == "You have no diagonal wild on your rack."
    app.type("?")
    assert app.prompt.endswith("Type the letter that the wild stands for.")
    app.type("ps")
    assert laid(app) == "O?S"
    app.press("Backspace", "Backspace")
    app.type("ps")
    assert laid(app) == "OPS"


def test_typing_a_word_does_not_find_it_a_place(app):
    after_cat(app, "OPS")
    app.type("tops")
    assert (laid(app), app.screen.table.scene.found, play_button(app).isEnabled()) == ("", [], False)
    app.press("Return")
    assert (app.prompt, len(app.state.turns)) == ("Where does TOPS go? Choose its place first.", 1)
    click_place(app, 2, 0, 0, 0)
    app.press("Return")
    assert (len(app.state.turns), app.saved.options.helped) == (2, False)


def test_a_word_can_start_out_on_the_felt_and_run_up_to_the_tiles(app):
    after_cat(app, "DOGS")
    QTest.mouseClick(app.screen.table, LEFT, pos=on_table(app, 3, 0, -3, 0))
    app.type("dogs")
    assert sum_lines(app) == ["DOGS 6", "CATS 6", "Total 12"]


def test_find_places_for_me_shows_the_best_five_and_counts_as_help(app):
    after_cat(app, "AEST", options=FINDING)
    assert not app.saved.options.helped
    app.type("east")
    table = app.screen.table
    found = table.scene.found
    assert [each.points for each in found] == sorted((each.points for each in found), reverse=True)
    assert len(found) == 5
    app.press("Right")
    assert table.scene.found[1].chosen
    on_table(app, 0, 0, 0, 0)
    QTest.mouseClick(table, LEFT, pos=table.badges()[2].toPoint())
    app.press("Return")
    assert (app.state.turns[-1].laid, app.saved.options.helped) == (found[2].places, True)


def test_places_are_found_only_for_the_seat_that_asked(app):
    open_wordsnap(app, "CATAESTV" + "AESTVVVV" + "V" * 9, TWO, actions=[CAT], options=FINDING)
    app.press("Space", *"EAST")
    assert not app.screen.table.scene.found
    app.press("Ctrl+F", *"EAST")
    assert app.screen.table.scene.found


def test_an_unfinished_word_is_not_an_error(app):
    open_wordsnap(app, "CATSPINE" + "V" * 9, actions=[{**CAT, "word": "CATS", "tiles": "CATS"}])
    drag_tile(app, "P", 3, 0, 1, 0)
    assert (app.screen.table.scene.faults, app.prompt) == ((), "SP is not a word yet. Keep going.")
    drag_tile(app, "E", 3, 0, 4, 0)
    assert (app.screen.table.scene.faults, play_button(app).isEnabled()) == ((), False)
    drag_tile(app, "I", 3, 0, 2, 0)
    drag_tile(app, "N", 3, 0, 3, 0)
    app.click("Play for 7")
    assert scores(app) == ["13"]


def test_a_tile_that_is_clicked_before_its_place_is_lifted(app):
    after_cat(app, "OP")
    click_tile(app, "O")
    assert Place(2, 0, 1, 0) in app.screen.table.scene.free
    click_place(app, 2, 0, 1, 0)
    click_tile(app, "P")
    assert sum_lines(app) == ["TOP 5"]


def test_the_arrow_that_was_clicked_is_the_way_that_tiles_go(app):
    after_cat(app, "OP")
    click_place(app, 2, 0, 0, 0)
    click_arrow(app, "up-right")
    for mark in "OP":
        click_tile(app, mark)
    assert set(app.screen.table.scene.laid) == {Place(2, 1, 0, -1), Place(2, 2, 0, -2)}


def test_a_player_sees_their_new_tiles_and_nobody_elses(app):
    open_wordsnap(app, "CATVVVVV" + "J" * 8 + "XYZQQ", TWO)
    app.press("Space", *"CAT", "Return")
    assert (rack(app), app.prompt[:44]) == ("VVVVVXYZ", "Ann played CAT for 5. Here are your new tile")
    app.press("Space", "Space", "Return")
    assert (rack(app), app.screen.cover.player.name) == ("", "Bo")


def test_pass_asks_first(app):
    open_wordsnap(app, "V" * 20)
    app.click("Pass")
    app.click("Keep playing")
    assert not app.state.turns
    app.press("Ctrl+G", "Return")
    assert app.state.turns[0].passed


def test_finishing_early_asks_the_table_and_deducts_the_racks(app):
    open_wordsnap(app, "CATVVVVV" + "E" * 20, TWO, actions=[CAT])
    app.click("Finish now")
    assert "Is that all right with everyone?" in app.text()
    app.press("Return")
    assert not app.state.over
    app.click("Finish now")
    app.click("Yes, count up")
    assert (scores(app), app.screen.ending.title.text()) == (["−18", "−8"], "Bo wins!")
    assert "Ann: 5 − 23 = −18" in app.text()
    app.click("Look back")
    assert app.screen.chart.scores == [[0, 0], [5, 0], [-18, -8]]


def test_the_next_player_is_not_called_while_the_last_ones_tiles_show(app):
    open_wordsnap(app, "CAT" * 9, TWO, options={"seat_seconds": [0, 15]})
    screen = app.screen
    app.press("Space", *"CAT", "Return")
    assert "your new tiles, Ann." in app.prompt
    assert (screen.scoreboard.marked, screen.status.timer.isVisible()) == (0, False)
    app.press("Return")
    assert (screen.scoreboard.marked, screen.status.timer.isVisible()) == (1, True)


def test_a_whole_word_in_the_wrong_place_is_told_to_move(app):
    after_cat(app, "DOG")
    app.press(*"DOG", "Right")
    assert app.prompt == "Here DOG makes TDOG. Try another place, or keep going."


def test_with_large_text_the_tiles_grow(app):
    app.window.preferences.update(text_size=200, motion=False)
    app.window.resize(1366, 768)
    open_wordsnap(app, "CAT" * 12, ("Ann", "Bo", "Cy"))
    app.press("Space", *"CAT")
    assert app.screen.table.tile_width >= 72


def test_with_large_text_the_page_keys_scroll_the_ending(app):
    app.window.preferences.update(text_size=200, motion=False)
    app.window.resize(1366, 768)
    open_wordsnap(app, "CAT" * 12, ("Ann", "Bo", "Cy"), actions=[CAT, {"type": "finish"}])
    app.named("Play again")[0].setFocus()
    title = app.screen.ending.title
    app.press("PgDown")
    assert title.visibleRegion().isEmpty()
    app.press("PgUp")
    assert not title.visibleRegion().isEmpty()


@pytest.mark.parametrize("tiles", ["DRYNORRV", "CATSEVVV", "HOUSEVVV"])
def test_the_beginner_opens_with_a_word_across(app, tiles):
    open_wordsnap(app, tiles + "E" * 20, [{"name": "Pip", "level": 1}, "Ann"])
    app.wait_until(lambda: bool(app.state.table))
    assert app.screen.model.history.actions[0].direction.value == "across"
