from dataclasses import replace

from PySide6.QtTest import QTest

from tests.support.window import LEFT


def enter(app, *turns):
    for turn in turns:
        app.type(turn)
        app.press("Return")


def test_points_are_added_up_undone_and_survive_a_restart(app):
    app.click("Score pad")
    enter(app, "12", "30", "-5", "99")
    app.click("Undo")
    app.restart()
    app.click("Score pad")
    assert "Player 1\n7\nPlayer 2\n30" in app.text()
    assert "What did Player 2 play?" in app.text()


def test_words_are_added_up_with_their_wilds_and_the_bonus(app):
    app.click("Score pad")
    entry = app.screen.entry
    app.type("rainbows owls")
    QTest.mouseClick(entry.tiles, LEFT, pos=entry.tiles.cell(9).area.center())
    app.click("Used all 8 tiles")
    assert [points for _, points in entry.sum.lines] == ["13", "6", "+19", "38"]
    app.click("Add 38")
    enter(app, "qu?iz")
    assert "Player 1\n38\nPlayer 2\n42" in app.text()


def test_leftover_tiles_are_taken_off_and_the_winner_is_named(app):
    app.click("Score pad")
    enter(app, "20", "15")
    app.click("Finish and count up")
    enter(app, "q?e")
    assert "Player 1\n9\nPlayer 2\n15" in app.text()
    app.restart()
    app.click("Score pad")
    assert "Player 2 wins!" in app.text()
    app.click("Undo")
    assert "Player 1\n20" in app.text()


def test_renaming_keeps_the_scores(app):
    app.click("Score pad")
    enter(app, "7")
    app.click("Rename")
    enter(app, "Ann")
    assert "Ann\n7\nPlayer 2\n0" in app.text()


def test_a_stored_player_is_picked_with_a_click_and_keeps_their_scores_under_a_new_name(app):
    app.window.roster.include(["Ann"])
    app.window.roster.choose("Ann")
    app.click("Score pad")
    app.click("New game")
    app.click("Player 1")
    app.click("Ann")
    app.click("Start")
    enter(app, "7", "9")
    app.leave_everything()
    app.window.roster.edit("Ann", replace(app.window.roster.current, name="Annie"))
    app.click("Score pad")
    assert "Player 2\n7\nAnnie\n9" in app.text()
