from PySide6.QtGui import QImage

from lettergames.core.wordsnap.tiles import FULL_SET
from lettergames.models.wordsnap.lessons import WORDSNAP_LESSONS
from lettergames.widgets.wordsnap.tile_rack import TileRack
from tests.support.playing import open_wordsnap, rack, scores
from tests.support.tour import open_played

ROBOT = {"name": "Robot", "level": 3}


class FakeTime:
    def __init__(self, clock):
        self.clock, self.now = clock, 0.0
        clock.now = lambda: self.now

    def go_by(self, seconds):
        for _ in range(seconds):
            self.jump(1)

    def jump(self, seconds):
        self.now += seconds
        self.clock.tick()


def test_a_computer_answers_and_its_play_is_shown_landing(app):
    open_wordsnap(app, "CATVVVVV" + "SOREDINE" + "V" * 12, ("Ann", ROBOT))
    app.press(*"CAT", "Return")
    assert (app.prompt, rack(app)) == ("Robot is thinking…", "V" * 8)
    with app.qtbot.waitSignal(app.screen.table.landing.finished, timeout=30_000):
        app.wait_until(lambda: len(app.state.turns) == 2)
    assert app.state.turns[1].laid
    app.press("Ctrl+Z")
    assert (app.card, app.state.turns) == (None, ())


def test_hints_end_with_the_play_laid_out(app):
    open_wordsnap(app, "QUIZVVVVV")
    app.press("F2")
    app.wait_for("scores 22 points")
    app.press("F2")
    assert "4 letters" in app.prompt
    assert "QUIZ" not in app.prompt.upper()
    app.press("Q", "U", "I")
    assert not app.prompt.startswith("Hint")
    app.press("F2", "Return")
    assert scores(app) == ["22"]


def test_the_egg_timer_passes_and_loses_no_time_to_pauses_covers_or_sleep(app):
    open_wordsnap(app, "CAT" * 7, ("Ann", "Bo"), options={"seconds": 30})
    time = FakeTime(app.screen.controller.clock)
    time.go_by(40)
    app.press("Space", *"CAT")
    time.go_by(10)
    time.jump(3600)
    for away, back in (("F3", "Space"), ("F1", "Escape Space")):
        app.press(away)
        time.go_by(40)
        app.press(*back.split())
    assert app.screen.time.text() == "0:20"
    time.go_by(20)
    assert ([turn.passed for turn in app.state.turns], len(app.state.table)) == ([True], 0)
    assert app.prompt.startswith("Time ran out")


def test_the_egg_timer_runs_while_a_player_thinks_over_an_exchange(app):
    open_wordsnap(app, "CAT" * 7, ("Ann", "Bo"), options={"seconds": 30})
    time = FakeTime(app.screen.controller.clock)
    app.press("Space", "Ctrl+E")
    time.go_by(30)
    assert (app.card, len(app.state.turns)) == (None, 1)
    app.press("Ctrl+Z", "Return")
    assert app.prompt.startswith("Pass the game to Ann.")


def test_speed_has_one_clock_that_survives_a_restart(app):
    app.click("Play WordSnap")
    app.click("Speed: 3")
    app.click("Play")
    time = FakeTime(app.screen.controller.clock)
    assert rack(app) == ""
    app.press("Space")
    time.go_by(58)
    app.click("Pass")
    time.go_by(2)
    app.window.close()
    app.restart()
    app.click("Continue")
    time = FakeTime(app.screen.controller.clock)
    app.press("Space")
    assert app.screen.time.text() == "2:00"
    time.go_by(120)
    assert "0 points!" in app.text()
    assert "Time is up." in app.text()
    assert (app.screen.time.text(), app.screen.scoreboard.scores.detail(0)) == ("0:00", "")
    app.press("Escape", "Ctrl+Z")
    assert app.state.over


def test_solo_is_measured_against_your_record_and_the_computer(app):
    open_wordsnap(app, "ACT")
    app.press(*"AT", "Return", "Ctrl+G")
    assert "the one to beat" in app.text()
    app.click("Rematch")
    app.press(*"CAT", "Return")
    assert "A new record! The old one was −1." in app.text()
    app.wait_for("the computer at level 3 scores 5.")


def test_the_review_shows_what_was_missed_and_a_picture_can_be_saved(app):
    open_wordsnap(app, "QUIZAT")
    app.press(*"AT", "Return", "Ctrl+G")
    app.click("Save a picture")
    app.pick_file(app.folder / "table.png")
    assert QImage(str(app.folder / "table.png")).width() > 200
    app.click("Review the game")
    app.wait_for("Missed: QUIZ for 22")
    assert "Ann: AT for 2" in app.text()
    app.press("Right")
    assert "Ann: Passed" in app.text()


def test_the_second_window_follows_the_table_and_has_no_rack(app):
    open_wordsnap(app, "CATVVVVVV")
    app.press(*"CAT")
    app.window.run("tv")
    spectator = app.screen.spectator
    assert (spectator.table.scene.laid, spectator.findChildren(TileRack)) == ({}, [])
    app.click("Play for 5")
    assert len(spectator.table.scene.tiles) == 3


def test_the_tutorial_can_be_typed_to_its_end(app):
    app.click("Learn to play", 1)
    for lesson in WORDSNAP_LESSONS:
        assert app.prompt == lesson.text
        app.press(*lesson.move.word, "Return")
    assert app.state.turns[-1].score.full_rack
    assert "That is all there is to it" in app.text()


def test_your_own_tiles_are_used_by_new_games(app):
    app.click("Your tiles")
    app.fill("How many Q", "4")
    app.fill("Value of Q", "9")
    app.restart()
    app.click("Play WordSnap")
    app.press("Return", "Return")
    assert (app.saved.setup["bag"].count("Q"), app.state.values["Q"]) == (4, 9)


def test_the_score_pad_adds_up_undoes_and_survives_a_restart(app):
    app.click("Score pad")
    for points in ("12", "30", "-5", "99"):
        app.type(points)
        app.press("Return")
    app.click("Undo")
    app.restart()
    app.click("Score pad")
    assert "Player 1\n7\nPlayer 2\n30" in app.text()
    assert "What did Player 2 score?" in app.text()


def test_rows_wrap_anew_when_their_list_narrows(app):
    open_played(app, "wordsnap", 0.6)
    turns = app.screen.turns
    turns.setFixedWidth(130)
    app.settle()
    heights = [turns.visualRect(turns.model().index(row)).height() for row in range(len(turns.rows))]
    assert heights == [turns.sizeHintForRow(row) for row in range(len(turns.rows))]


def test_a_hinted_play_that_is_recalled_is_no_longer_offered(app):
    open_wordsnap(app, "QUIZVVVVV")
    app.press("F2")
    app.wait_for("scores 22 points")
    app.press("F2", "F2", "Escape")
    assert app.prompt.startswith("Type the first word")


def test_a_key_that_was_meant_for_a_turn_that_ran_out_does_not_lift_the_cover(app):
    open_wordsnap(app, "CAT" * 7, ("Ann", "Bo"), options={"seconds": 30})
    time = FakeTime(app.screen.controller.clock)
    app.press("Space")
    time.go_by(30)
    app.screen.space_pressed()
    assert rack(app) == ""
    app.wait_until(app.named("Show my tiles")[0].isEnabled)
    app.press("Space")
    assert len(rack(app)) == 8


def test_a_pause_hides_the_places_of_a_typed_word(app):
    open_wordsnap(app, "CAT" * 7, ("Ann", "Bo"), options={"seconds": 30})
    app.press("Space", *"CAT", "Return", "Space", *"ACT")
    assert app.screen.places.rows
    app.press("F3")
    assert not app.screen.places.rows


def test_the_scoreboard_names_levels_and_head_starts(app):
    open_wordsnap(app, "CAT" * 7, ({"name": "Zoë", "head_start": 20}, ROBOT))
    assert list(map(app.screen.scoreboard.scores.detail, (0, 1))) == ["Head start of 20", "keen"]


def test_your_own_tiles_are_given_up_only_after_a_question(app):
    app.click("Your tiles")
    app.fill("Value of Q", "9")
    app.click("Back to the usual set")
    app.press("Escape")
    assert app.window.preferences.settings.values["Q"] == 9
    app.click("Back to the usual set")
    app.double_click("Use the usual set")
    assert app.window.preferences.settings.tiles == FULL_SET
    assert app.window.preferences.settings.values["Q"] == 10


def test_the_score_pad_renames_and_keeps_the_scores(app):
    app.click("Score pad")
    app.press("7", "Return")
    app.click("Rename")
    app.type("Ann")
    app.press("Return")
    assert "Ann\n7\nPlayer 2\n0" in app.text()


def test_the_judge_outside_a_game_takes_any_dictionary(app):
    app.click("Score pad")
    app.click("Judge a word")
    app.type("paris")
    assert "PARIS is not in the standard dictionary." in app.text()
    app.choose("Dictionary", "Extended")
    app.click("Proper names count")
    assert "PARIS is in the extended dictionary with proper names." in app.text()
