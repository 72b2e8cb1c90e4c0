from datetime import date, timedelta

from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from lettergames.controllers.snake.ending import same_rolls
from lettergames.core.modes import Mode
from lettergames.core.records import PlayerResult, Result
from lettergames.core.word_judge import Agreement
from lettergames.models.snake.input import Phase
from lettergames.storage.formats.game_file import read_game
from lettergames.storage.formats.seats import Seat
from lettergames.storage.formats.sheet_file import parse_sheet
from lettergames.storage.home.library import add_to_library
from tests.support.games import sheet_text
from tests.support.playing import click_square, give_up, inked_words, open_snake
from tests.support.window import LEFT

ONE_WORD = 'kind = "words"\ncount = 1'


def win(app, *before):
    open_snake(app, "45", objective=ONE_WORD)
    click_square(app, "A1")
    app.press("Return", *before, *"LAMP", "Return")


def play_by_hints(app):
    """To the end of a game for one."""
    while not app.state.over:
        view = app.screen.controller.view
        if view.no_word_fits and not view.can_skip and view.can_spend_heart:
            app.click("No word fits: use a heart")
            click_square(app, str(app.screen.grid.marks.reachable[-1]))
        elif view.no_word_fits:
            app.click("No word fits")
        else:
            for _ in range(0 if view.phase == Phase.BETWEEN else 3):
                app.press("F2")
                app.wait_until(lambda: "Thinking" not in app.prompt)
            app.press("Return")


def test_the_tutorial_takes_the_players_own_word_and_earns_its_stars(app):
    app.click("Campaign")
    app.press("Return")
    click_square(app, "B2")
    app.press("Return")
    assert app.prompt.startswith("Think of any word of 4 letters")
    app.press(*"LEAP", "Return")
    assert inked_words(app) == ["LEAP"]
    play_by_hints(app)
    assert app.named("3 stars")
    app.click("Next sheet")
    assert app.screen.model.options.mode == "campaign"
    app.restart()
    app.click("Campaign")
    assert (app.screen.total.text(), app.screen.map.current) == ("3 of 60 stars", 1)


def test_the_daily_sheet_has_a_par_a_picture_and_a_tick_at_home(app):
    app.click("Daily sheet")
    app.press("Return")
    app.wait_for("Par is ")
    sheet = app.state.sheet
    click_square(app, str(next(filter(sheet.is_plain, sheet.squares()))))
    app.press("Return")
    give_up(app)
    app.click("Share a picture")
    app.click("Copy")
    assert QGuiApplication.clipboard().image().size().toTuple() == (900, 1000)
    QGuiApplication.clipboard().clear()
    app.click("Save")
    app.pick_file(app.folder / "mine.png")
    assert (app.folder / "mine.png").read_bytes().startswith(b"\x89PNG")
    app.restart()
    app.click("Daily sheet, done today")
    app.click("See today’s game")
    assert (app.state.sheet, app.state.over) == (sheet, True)


def test_a_past_day_is_played_from_the_calendar_and_a_streak_shows_at_home(app):
    for back in (1, 2):
        day, won = date.today().toordinal() - back, (PlayerResult("Player 1", True),)
        app.window.results.record(Result(str(day), "snake", day, Mode.DAILY, "", 1, 12, False, won))
    app.restart()
    app.click("Daily sheet, 2-day streak")
    app.click("The month before")
    app.click("15 ")
    app.wait_for("Par is ")
    assert app.screen.model.options.stage == str((date.today().replace(day=1) - timedelta(1)).replace(day=15))


def test_the_daily_sheet_shows_how_the_rest_of_the_family_did(app):
    app.window.roster.include(["Mum", "Gran"])
    for name, won, turns, helped in ("Mum", False, 7, False), ("Gran", True, 12, True):
        day, people = date.today().toordinal(), (PlayerResult(name, won),)
        app.window.results.record(Result(name, "snake", day, Mode.DAILY, "", 1, turns, helped, people))
    app.window.roster.add(app.window.roster.newcomer())
    app.click("Daily sheet")
    assert "Gran: Won in 12 turns, with help\nMum: Stuck after 7 turns" in app.text()


def test_a_real_die_says_that_it_costs_the_third_star_before_it_does(app):
    app.window.preferences.update(real_die=True)
    app.click("Campaign")
    app.press("Right", "Return")
    click_square(app, "A1")
    app.press("4")
    assert "not the third" in app.text()
    app.press("Return")
    assert (app.state.round, app.screen.model.options.helped) == (0, False)
    app.press("4")
    app.click("Use my die")
    assert (app.state.face, app.screen.model.options.helped) == (4, True)


def test_a_campaign_sheet_can_be_chosen_for_a_family_game(app):
    app.click("Play Letter Snake")
    app.seat("Ann", "Bo")
    app.click("From the campaign")
    app.click("3. ")
    app.click("Use this sheet")
    app.click("Play")
    assert (app.state.sheet.title, app.state.names) == ("Treasure Island", ("Ann", "Bo"))
    assert app.screen.model.options.mode == Mode.FREE


def test_set_up_remembers_that_a_family_plays_without_covers(app):
    app.click("Play Letter Snake")
    app.seat("Ann", "Bo")
    app.click("Cover the sheet")
    app.click("Play")
    app.restart()
    app.click("Play Letter Snake")
    app.click("Play")
    assert not app.screen.model.options.cover


def test_play_again_starts_at_once_with_the_same_table(app):
    win(app)
    app.click("Play again")
    assert (app.state.names, app.state.round, app.screen.model.history.ahead) == (("Ann",), 0, ())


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
    app.click("Play")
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
    app.click("Play")
    assert app.state.names == ("Ella",)
    assert "Win in 9 turns for three stars, or in 13 for two." in app.text()


def test_set_up_takes_a_sheet_from_my_sheets_and_keeps_the_players(app):
    add_to_library(parse_sheet(sheet_text()))
    app.click("Play Letter Snake")
    app.seat("Zoë")
    app.click("My sheets")
    assert "Saved today at " in app.text()
    app.click("Play")
    app.click("Play")
    assert (app.state.sheet.title, app.state.names) == ("Test", ("Zoë",))
