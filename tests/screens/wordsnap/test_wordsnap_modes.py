from datetime import date

from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from lettergames.controllers.wordsnap.tasks import hints, puzzle_of
from lettergames.core.records import streak
from lettergames.core.wordsnap.tiles import FULL_SET
from lettergames.widgets.wordsnap.tile_rack import TileRack
from lettergames.widgets.wordsnap.tile_table import TileTable
from tests.support.playing import open_wordsnap, pass_turn, rack, scores
from tests.support.tour import open_played
from tests.support.window import LEFT

ROBOT = {"name": "Robot", "level": 3}


class FakeTime:
    """Moves a game's clock on without waiting."""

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
    assert (app.prompt, rack(app)) == ("Ann played CAT for 5. Robot is thinking…", "V" * 8)
    with app.qtbot.waitSignal(app.screen.table.landing.finished, timeout=30_000):
        app.wait_until(lambda: len(app.state.turns) == 2)
    assert app.state.turns[1].laid
    app.press("Ctrl+Z")
    assert (app.card, app.state.turns) == (None, ())


def test_hints_end_with_the_play_laid_out(app):
    open_wordsnap(app, "QUIZVVVVV")
    app.press("F2")
    app.wait_for("worth 22 points")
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
    app.press("Space", *"CATT")
    time.go_by(10)
    time.jump(3600)
    for away, back in (("F3", "Space"), ("F1", "Escape Space")):
        app.press(away)
        time.go_by(40)
        app.press(*back.split())
    assert time.clock.text() == "0:20"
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
    pass_turn(app)
    time.go_by(2)
    app.window.close()
    app.restart()
    app.click("Continue")
    time = FakeTime(app.screen.controller.clock)
    app.press("Space")
    assert time.clock.text() == "2:00"
    time.go_by(120)
    assert "0 points!" in app.text()
    assert "Time is up." in app.text()
    assert (time.clock.text(), app.screen.scoreboard.scores.detail(0)) == ("0:00", "")
    app.press("Escape", "Ctrl+Z")
    assert app.state.over


def test_the_second_window_follows_the_table_and_has_no_rack(app):
    open_wordsnap(app, "CATVVVVVV")
    app.press(*"CAT")
    app.window.run("tv")
    spectator = app.screen.spectator
    table = spectator.findChild(TileTable)
    assert (table.scene.laid, spectator.findChildren(TileRack)) == ({}, [])
    app.click("Play for 5")
    assert len(table.scene.tiles) == 3


def test_your_own_tiles_are_used_by_new_games(app):
    app.click("Change the tiles")
    app.fill("How many Q", "4")
    app.fill("Points for Q", "9")
    app.restart()
    app.click("Play WordSnap")
    app.press("Return", "Return")
    assert (app.saved.setup["bag"].count("Q"), app.state.values["Q"]) == (4, 9)


def test_rows_wrap_anew_when_their_list_narrows(app):
    open_played(app, "wordsnap", 0.6)
    turns = app.screen.status.turns
    turns.setFixedWidth(130)
    app.settle()
    heights = [turns.visualRect(turns.model().index(row)).height() for row in range(len(turns.rows))]
    assert heights == [turns.sizeHintForRow(row) for row in range(len(turns.rows))]


def test_a_hinted_play_that_is_recalled_is_no_longer_offered(app):
    open_wordsnap(app, "QUIZVVVVV")
    app.press("F2")
    app.wait_for("worth 22 points")
    app.press("F2", "F2", "Escape")
    assert app.prompt.startswith("Type the first word")


def test_a_key_that_was_meant_for_a_turn_that_ran_out_does_not_lift_the_cover(app):
    open_wordsnap(app, "CAT" * 7, ("Ann", "Bo"), options={"seconds": 30})
    time = FakeTime(app.screen.controller.clock)
    app.press("Space")
    time.go_by(30)
    app.screen.space_pressed()
    assert rack(app) == ""
    app.wait_until(lambda: app.press("Space") or len(rack(app)) == 8)


def test_the_scoreboard_names_levels_and_head_starts(app):
    open_wordsnap(app, "CAT" * 7, ({"name": "Zoë", "head_start": 20}, ROBOT))
    assert list(map(app.screen.scoreboard.scores.detail, (0, 1))) == ["Head start of 20", "keen"]


def test_your_own_tiles_are_given_up_only_after_a_question(app):
    app.click("Change the tiles")
    app.fill("Points for Q", "9")
    app.click("Back to the usual set")
    app.press("Escape")
    assert app.window.preferences.settings.values["Q"] == 9
    app.click("Back to the usual set")
    app.double_click("Use the usual set")
    assert app.window.preferences.settings.tiles == FULL_SET
    assert app.window.preferences.settings.values["Q"] == 10


def test_the_judge_outside_a_game_takes_any_dictionary(app):
    app.click("Score pad")
    app.click("Judge a word")
    app.type("paris")
    assert "PARIS is not in the standard dictionary." in app.text()
    app.choose("Dictionary", "Extended")
    app.click("Proper names count")
    assert "PARIS is in the extended dictionary with proper names." in app.text()


def test_a_pause_hides_the_word_that_is_being_laid(app):
    open_wordsnap(app, "CAT" * 7, ("Ann", "Bo"), options={"seconds": 30})
    app.press("Space", *"CAT", "F3")
    assert (app.screen.table.scene.laid, app.screen.sum.lines, rack(app)) == ({}, [], "")


def test_each_player_has_their_own_egg_timer_and_a_laid_word_is_played_when_it_runs_out(app):
    open_wordsnap(app, "CAT" * 9, ("Ann", "Bo"), options={"seat_seconds": [15, 0]})
    time = FakeTime(app.screen.controller.clock)
    app.press("Space", *"CAT")
    assert app.screen.status.timer.isVisible()
    time.go_by(15)
    assert app.prompt.startswith("Time ran out. Ann played CAT for 5.")
    assert (time.clock.limit, app.screen.status.timer.isVisible()) == (0, False)


def test_a_word_that_is_laid_when_a_speed_game_ends_counts(app):
    open_wordsnap(app, "CAT" * 7, options={"mode": "speed", "seconds": 5})
    time = FakeTime(app.screen.controller.clock)
    app.press("Space", *"CAT")
    time.go_by(5)
    assert (app.state.over, scores(app)) == (True, ["5"])


def test_set_up_gives_a_short_game_and_a_seat_its_own_choices_and_a_rematch_keeps_them(app):
    app.click("Play WordSnap")
    app.seat("Ann", "Bo")
    app.click("Seat 2")
    app.choose("Egg timer", "2 minutes")
    app.choose("Find places for me", "Show me places")
    app.click("Done")
    app.click("Short game: about 20 min")
    app.click("Play")
    app.press("Return")
    bags = []
    for _ in range(2):
        options, bo = app.saved.options, app.state.names.index("Bo")
        assert (options.seconds_for(bo), options.seconds_for(1 - bo), options.finds_places) == (120, 0, (bo,))
        assert len(app.state.bag) == 40 - 16
        bags.append(sorted(app.saved.setup["bag"]))
        app.click("Finish now")
        app.click("Yes, count up")
        app.click("Play again")
    assert bags[0] != bags[1]


def test_solo_shows_its_target_and_is_measured_against_it_and_the_record(app):
    open_wordsnap(app, "ACT")
    app.wait_for("Target: 5, which Bolt scores with these tiles.")
    app.press(*"AT", "Return", "Ctrl+G", "Return")
    assert "Bolt scored 5 with these tiles." in app.text()
    assert "the one to beat" in app.text()
    app.click("Play again")
    assert "Your record is −1." in app.text()
    app.press(*"CAT", "Return")
    assert "A new record! The old one was −1." in app.text()


def test_the_daily_puzzle_is_one_play_that_is_compared_with_the_best_everyday_one(app):
    puzzle = puzzle_of(date.today().toordinal(), lambda _: None)
    app.click("Daily puzzle")
    app.wait_for(f"Can you score {puzzle.target}?")
    assert sorted(rack(app)) == sorted(puzzle.rack)
    best = hints(app.state, 0, app.screen.game.words)[-1].move
    for place, tile in best.laid.items():
        app.screen.controller.gesture(type(app.screen.model.inputs[0]).lay, rack(app).index(tile.mark), place)
        app.type(tile.letter * tile.wild)
    app.press("Return")
    assert "You matched the best everyday play!" in app.text()
    assert streak(app.window.roster.current_results, date.today().toordinal(), "wordsnap") == 1
    app.restart()
    app.click("Daily puzzle")
    assert app.state.over


def test_looking_back_shows_what_was_missed_and_a_picture_can_be_saved(app):
    open_wordsnap(app, "QUIZAT")
    app.press(*"AT", "Return", "Ctrl+G", "Return")
    app.click("Save a picture")
    app.pick_file(app.folder / "table.png")
    assert QImage(str(app.folder / "table.png")).width() > 200
    app.click("Look back")
    plays = app.screen.plays
    app.wait_until(lambda: [(row.title, row.value) for row in plays.rows] == [("AT", "2"), ("QUIZ", "22")])
    QTest.mouseClick(plays.viewport(), LEFT, pos=plays.visualRect(plays.model().index(1)).center())
    assert len(app.screen.table.scene.tiles) == 4
    app.screen.stepper.setFocus()
    app.press("Right")
    assert plays.rows[0].title == "Passed"


def test_a_point_on_the_chart_shows_its_word_on_the_table(app):
    open_played(app, "wordsnap")
    turns = app.state.turns
    app.click("Look back")
    chart = app.screen.chart
    QTest.mouseClick(chart, LEFT, pos=QPoint(chart.width() // 2, 40))
    turn = turns[app.screen.stepper.slider.value()]
    assert turn not in (turns[0], turns[-1])
    assert set(app.screen.table.scene.spotlight) == set(turn.main_word)
