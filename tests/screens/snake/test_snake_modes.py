from datetime import date

from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from lettergames.controllers.snake.ending import same_rolls
from lettergames.core.word_judge import Agreement
from lettergames.storage.formats.game_file import read_game
from lettergames.storage.formats.seats import Seat
from lettergames.storage.formats.sheet_file import parse_sheet
from lettergames.storage.home.library import add_to_library
from tests.support.games import sheet_text
from tests.support.playing import click_square, inked_words, open_snake
from tests.support.window import LEFT

ONE_WORD = 'kind = "words"\ncount = 1'


def win(app, *before):
    open_snake(app, "45", objective=ONE_WORD)
    click_square(app, "A1")
    app.press("Return", *before, *"LAMP", "Return")


def test_the_tutorial_teaches_the_chain_and_earns_its_stars(app):
    app.click("Campaign")
    app.press("Return")
    click_square(app, "A1")
    assert app.prompt.startswith("Not this time.")
    click_square(app, str(app.screen.grid.marks.hinted))
    for word in ("LAMP", "PLANS", "SWAN", "NIL", "LAWN"):
        app.press("Return")
        assert word in app.prompt
        app.press(*word, "Return")
    for face in "21":
        app.press("Return")
        assert app.prompt.startswith(f"A {face} ")
        click_square(app, str(app.screen.grid.marks.hinted))
    assert app.prompt.startswith("A heart buys")
    app.press("Return")
    assert app.prompt.startswith("Not this time. A heart buys")
    app.double_click("Spend a heart")
    click_square(app, str(app.screen.grid.marks.hinted))
    assert app.named("3 stars")
    app.click("Next sheet")
    assert app.screen.model.options.mode == "campaign"
    app.restart()
    app.click("Campaign")
    assert app.screen.total.text().startswith("3 of ")


def test_the_daily_sheet_is_played_once_and_its_result_can_be_copied(app):
    app.click("Daily sheet")
    app.wait_until(lambda: not app.card)
    sheet = app.state.sheet
    click_square(app, str(next(filter(sheet.is_plain, sheet.squares()))))
    app.press("Return", "Ctrl+G")
    if app.card:
        app.press("Return")
    app.click("Copy the result")
    assert QGuiApplication.clipboard().text() == (
        f"Letter Snake {date.today()}: out in turn 1 (no hints, no undo). Streak: 0."
    )
    app.restart()
    app.click("Daily sheet")
    assert (app.state.sheet, app.state.over) == (sheet, True)


def test_a_rematch_and_a_challenge_have_the_same_sheet_and_rolls(app):
    win(app)
    rolls = same_rolls(app.screen.model).ahead
    assert [roll.face for roll in rolls] == [4, 5]
    app.click("Challenge a friend")
    app.pick_file(app.folder / "challenge.lgame")
    challenge = read_game(app.folder / "challenge.lgame")
    assert (challenge.actions, challenge.ahead, challenge.opening.sheet) == ((), rolls, app.state.sheet)
    app.click("Same rolls again")
    assert (inked_words(app), app.screen.model.history.ahead) == ([], rolls)


def test_statistics_count_a_game_once_however_often_it_is_finished(app):
    win(app)
    app.press("Escape")
    win(app, *"LIMP", "Return", "Escape", "Ctrl+Z")
    app.restart()
    app.click("Statistics")
    assert "Alone\n2\n2\nLAMP" in app.text()


def test_set_up_remembers_the_players_and_applies_the_house_rules(app):
    app.click("Play Letter Snake")
    app.seat("Zoë", "李雷")
    app.click("Seat 2")
    app.choose("Extra hearts", "2")
    app.click("Done")
    app.click("House rules")
    app.fill("Starting hearts", "1")
    app.click("Nobody is out")
    app.click("Play")
    assert [(player.name, player.hearts) for player in app.state.players] == [("Zoë", 1), ("李雷", 3)]
    assert app.state.sheet.house_rules.nobody_is_out
    app.restart()
    app.click("Play Letter Snake")
    assert [seat.name for seat in app.screen.seating.seats] == ["Zoë", "李雷"]


def test_any_sheet_opens_and_an_objective_that_cannot_be_met_is_named(app):
    (app.folder / "mine.snake").write_text(sheet_text('kind = "length"\nat_least = 9\ncount = 1'))
    app.press("Ctrl+O")
    app.pick_file(app.folder / "mine.snake")
    app.wait_for("wins 0% of games")
    assert "9 or more letters" in app.screen.rating.text()


def test_a_new_sheet_is_generated_and_a_word_that_cannot_fit_is_named(app):
    app.click("Play Letter Snake")
    app.click("New sheet")
    app.choose("Size", "6 × 6")
    app.fill("Words to ink", "cat, don't, hippopotamus, r2d2")
    app.click("Make the sheet")
    app.wait_for("HIPPOPOTAMUS is left out")
    assert "“r2d2” is left out" in app.text()
    assert set(app.screen.sheets.chosen.sheet.listed_words) == {"CAT", "DONT"}


def test_set_up_keeps_the_last_sheet_and_tells_namesakes_apart(app):
    (app.folder / "mine.snake").write_text(sheet_text())
    app.window.open_file(app.folder / "mine.snake")
    app.restart()
    app.click("Play Letter Snake")
    app.seat("Pip", "Ann")
    app.click("Seat 1")
    app.click("Add a twin")
    app.click("Test")
    app.click("Play")
    assert (app.state.sheet.title, app.state.names) == ("Test", ("Pip", "Ann", "Pip 2"))


def test_the_campaign_keeps_to_the_standard_dictionary(app):
    app.window.preferences.update(agreement=Agreement("everyday"))
    app.click("Campaign")
    app.click("2. ")
    assert app.saved.agreement == Agreement()


def test_making_a_sheet_can_be_cancelled(app):
    app.click("Play Letter Snake")
    before = app.screen.sheets.chosen
    app.click("New sheet")
    app.click("Make the sheet")
    app.click("Cancel")
    app.wait_for("A good player wins")
    assert (app.card, app.screen.sheets.chosen) == (None, before)


def test_the_caller_rolls_takes_a_real_die_and_judges_words(app):
    app.click("Caller")
    assert app.window.isFullScreen()
    app.choose("Timer", "30 seconds")
    app.screen.take_focus()
    app.press("Space", "4")
    assert (len(app.screen.rolls), app.screen.meaning) == (2, "Ink a word of 4 letters")
    assert app.screen.timer.clock.running
    app.click("Judge a word")
    app.type("swan")
    assert "SWAN is in the standard dictionary." in app.text()
    app.press("Escape", "Escape")
    assert not app.window.isFullScreen()


def test_the_caller_keeps_its_rolls_and_those_that_were_undone(app):
    app.click("Caller")
    app.press("4", "2", "5", "Ctrl+Z")
    app.restart()
    app.click("Caller")
    assert "It stopped at turn 2." in app.text()
    app.press("Return", "Space")
    assert app.screen.rolls == (4, 2, 5)
    app.press("Escape")
    app.click("Caller")
    app.click("New game")
    app.restart()
    app.click("Caller")
    assert (app.card, app.screen.rolls) == (None, ())


def test_the_caller_rolls_once_for_a_double_click_and_space_rolls_after_the_timer_is_clicked(app):
    app.click("Caller")
    app.double_click("Roll")
    app.double_click("Die showing")
    assert len(app.screen.rolls) == 2
    (timer,) = app.named("Timer", QComboBox)
    QTest.mouseClick(app.window.windowHandle(), LEFT, pos=timer.mapTo(app.window, timer.rect().center()))
    timer.hidePopup()
    app.window.activateWindow()
    app.wait_until(app.window.isActiveWindow)
    app.press("Space")
    assert len(app.screen.rolls) == 3


def test_anyone_at_the_table_can_play_the_campaign_and_sees_what_the_stars_take(app):
    app.window.preferences.update(
        seats={"snake": (Seat("Mum"), Seat("Robot", 3)), "wordsnap": (Seat("Ella"),)}
    )
    app.click("Campaign")
    app.click("Ella")
    app.restart()
    app.click("Campaign")
    app.click("2. ")
    assert app.state.names == ("Ella",)
    assert "Three stars take 9 turns or fewer, and two take 13." in app.text()


def test_set_up_takes_a_sheet_from_my_sheets_and_keeps_the_players(app):
    add_to_library(parse_sheet(sheet_text()))
    app.click("Play Letter Snake")
    app.seat("Zoë")
    app.click("My sheets")
    assert "Saved today at " in app.text()
    app.click("Play")
    app.click("Play")
    assert (app.state.sheet.title, app.state.names) == ("Test", ("Zoë",))
