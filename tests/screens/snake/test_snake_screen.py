import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lettergames.core.snake.squares import Square
from lettergames.widgets.common.controls import Button
from tests.support.games import LEAPS
from tests.support.playing import click_square, give_up, inked_words, marked, open_snake
from tests.support.window import LEFT

COINS = {
    "objective": 'kind = "collect"\nthing = "coin"',
    "things": 'coin = ["C1", "D3", "E5"]\nheart = ["E1"]',
}
HEART = {"things": 'heart = ["B1"]'}


def roll_at(app, square, rolls, **setup):
    open_snake(app, rolls, **setup)
    click_square(app, square)
    app.press("Return")


def test_a_whole_game_with_the_mouse_alone(app):
    open_snake(app, "442", **COINS)
    click_square(app, "A1")
    for end, letters in (("D1", "AM"), ("D4", "AI")):
        app.click("Roll the die")
        click_square(app, end)
        for letter in letters:
            app.click(letter)
        app.click("Ink the word")
    assert app.screen.side.goals.rows[0].value == "2/3"
    app.click("Die")
    assert marked(app) == {"C3", "E3", "C5", "E5"}
    click_square(app, "E5")
    assert inked_words(app) == ["LAMP", "PAIL"]
    assert "Ann wins!" in app.text()


def test_a_whole_game_with_the_keyboard_alone(app):
    open_snake(app, "442", **COINS)
    app.press("Left", "Left", "Up", "Up", "Return", "Space")
    for word in ("lamp", "pail"):
        app.type(word)
        app.press("Return", "Return")
    app.press("Right", "Down", "Return")
    app.press("Return")  # out of habit, to roll: it must not close the result
    assert "Every goal done in 3 turns." in app.text()


def test_after_a_roll_the_squares_within_reach_are_marked(app):
    roll_at(app, "A1", "4")
    assert marked(app) == {"D1", "A4", "D4"}


@pytest.mark.parametrize("choose", [lambda app: app.press("Down"), lambda app: click_square(app, "A4")])
def test_a_word_that_fits_in_two_places_lets_you_choose(app, choose):
    roll_at(app, "A1", "4")
    app.type("lamp")
    assert "fits in 2 places" in app.prompt
    choose(app)
    app.press("Return")
    assert str(app.state.players[0].at) == "A4"


@pytest.mark.parametrize("typed", ["am", "amp", "lamp", "Lámp"])
def test_after_picking_a_square_any_part_of_the_word_may_be_typed(app, typed):
    roll_at(app, "A1", "4")
    click_square(app, "D1")
    app.type(typed)
    app.press("Return")
    assert inked_words(app) == ["LAMP"]


def test_an_input_method_can_type(app):
    roll_at(app, "A1", "4")
    event = QInputMethodEvent()
    event.setCommitString("lâ")
    QApplication.sendEvent(QApplication.focusWidget(), event)
    assert app.screen.turn.slots.text == "LA"


def test_a_refused_word_says_why_and_stays_to_be_corrected(app):
    roll_at(app, "A1", "4")
    click_square(app, "D1")
    app.type("lamb")
    app.press("Return")
    assert app.prompt == "LAMB has to end on the P in D1."
    assert app.screen.grid.marks.faults == (Square.named("D1"),)
    app.press("Backspace", "P", "Return")
    assert inked_words(app) == ["LAMP"]


def test_a_heart_steps_anywhere_and_excuses_the_roll(app):
    roll_at(app, "A1", "15", **HEART)
    click_square(app, "B1")
    assert (app.screen.turn.hearts.held, app.prompt) == (1, "Roll the die!")
    app.press("Return", "Ctrl+E")
    click_square(app, "A2")
    app.click("Skip this roll")
    assert (str(app.state.players[0].at), app.screen.turn.hearts.held, app.state.waiting_for) == ("A2", 0, ())


def test_when_no_word_fits_a_heart_is_offered(app):
    roll_at(app, "A1", "15", grid="\nAQQ\nQQQ\nQQQ\n", **HEART)
    click_square(app, "B1")
    app.press("Return")
    assert marked(app) == set()
    app.click("No word fits: use a heart")
    click_square(app, "B2")
    app.click("No word fits: skip this roll")
    assert not app.state.over


def test_when_no_word_fits_and_there_is_no_heart_the_main_button_offers_the_end(app):
    roll_at(app, "A1", "5", grid="\nAQQ\nQQQ\nQQQ\n")
    app.click("No word fits: end my game")
    assert "Your snake got stuck!" in app.text()


def test_the_die_panel_drops_its_instruction_once_the_roll_is_played(app):
    roll_at(app, "A1", "4")
    assert "Ink a word of 4 letters" in app.text()
    app.press(*"LAMP", "Return")
    assert "Ink a word" not in app.text()
    assert "You inked LAMP!" in app.text()


def click_row(rows, number):
    QTest.mouseClick(rows.viewport(), LEFT, pos=rows.visualRect(rows.model().index(number, 0)).center())


def test_a_leap_with_the_mouse_alone(app):
    roll_at(app, "E1", "2", **LEAPS)
    assert "You can leap!" in app.prompt
    click_row(app.screen.side.listed, 0)
    for letter in "LAMP":
        (key,) = (key for key in app.screen.turn.pad.findChildren(Button) if key.text() == letter)
        QTest.mouseClick(key, LEFT)
    click_square(app, "A3")
    assert (inked_words(app), str(app.state.players[0].at)) == (["LAMP"], "A4")
    assert [row.title for row in app.screen.side.words.rows] == ["LÁMP"]


def test_a_listed_word_keeps_its_accent_at_the_end_and_when_it_is_looked_up(app):
    roll_at(app, "E1", "1", **{**LEAPS, "objective": 'kind = "list"\nwords = ["lámp"]'})
    app.press(*"LAMP", "Return")
    assert "Longest word: LÁMP" in app.text()
    click_square(app, "B1", Qt.MouseButton.RightButton)
    assert app.text() == "LÁMP\nA word from the list."


def test_a_leap_with_the_keyboard_alone(app):
    roll_at(app, "E1", "1", **LEAPS)
    app.type("lámp")
    app.press("Down", "Return")
    assert (inked_words(app), str(app.state.players[0].at)) == (["LAMP"], "A4")


def test_a_goal_explains_itself_and_marks_the_words_that_counted(app):
    roll_at(
        app,
        "A1",
        "3",
        grid="\nCQT\nQQQ\nQQQ\n",
        objective='kind = "category"\ncategory = "animals"\ncount = 2',
    )
    app.press(*"CAT")
    assert app.screen.side.goals.rows[0].detail == "+1"
    app.press("Return")
    assert app.screen.side.words.rows[0].detail == "an animal"
    QTest.qWait(400)  # its picture flies to the card
    click_row(app.screen.side.goals, 0)
    assert "Words like" in app.text()


def test_each_handover_takes_one_click_even_with_a_heart_in_hand(app):
    open_snake(app, "44", players=[{"name": name, "hearts": 1} for name in ("Ann", "Bo")])
    click_square(app, "A1")
    app.wait_until(lambda: app.screen.controller.seat == 1)
    click_square(app, "A1")
    for name, word in (("Ann", "LAMP"), ("Bo", "LIMP"), ("Ann", "PAIL")):
        app.wait_until(lambda: app.screen.cover.isVisible())
        app.click(f"Start {name}’s turn")
        app.press(*word, "Return")
    assert (inked_words(app), inked_words(app, 1)) == (["LAMP", "PAIL"], ["LIMP"])


def test_a_late_press_of_pass_does_not_lift_the_next_players_cover(app):
    open_snake(app, "4", players=("Ann", "Bo"))
    click_square(app, "A1")
    app.press("Return")
    click_square(app, "A1")
    app.wait_until(lambda: app.screen.controller.covered)
    app.press("Space")
    assert app.screen.controller.covered


def test_the_game_waits_while_a_heart_could_win_it(app):
    coin = {"objective": 'kind = "collect"\nthing = "coin"', "things": 'coin = ["E1"]'}
    open_snake(app, "4", players=({"name": "Ann", "hearts": 1}, "Bo"), options={"cover": False}, **coin)
    for _ in range(2):
        click_square(app, "A1")
        app.press("Return")
    app.press("Return", *"LAMP", "Return")
    assert "You can win right now" in app.prompt
    QTest.qWait(1500)
    assert app.screen.controller.seat == 0


def test_without_covers_the_other_sheets_lie_alongside(app):
    open_snake(app, "4", players=("Ann", "Bo"), options={"cover": False})
    for _ in range(2):
        click_square(app, "A1")
        app.press("Return")
    app.press("Return", *"LAMP", "Return", "Return")
    assert [sheet.caption for sheet in app.screen.side.others.sheets] == ["Ann: LAMP"]


def test_the_sheet_zooms_and_keeps_the_snake_in_view(app):
    roll_at(app, "E5", "4")
    grid, width = app.screen.grid, app.screen.grid.width()
    app.click("Zoom in")
    app.window.run("zoom_in")
    assert grid.width() > width
    assert grid.visibleRegion().contains(grid.position_of(Square.named("E5")))
    app.window.run("fit")
    assert grid.width() == width


def test_after_a_loss_the_words_that_would_have_worked_are_shown(app):
    roll_at(app, "A1", "4")
    app.click("I’m stuck")
    app.click("Give up")
    assert re.search(r"These would have worked:\n•  L...: \w+", app.text())
    app.click("Watch it again")
    assert app.screen.title == "Replay: Test"


def test_pass_and_play_covers_each_players_own_sheet(app):
    open_snake(app, "4", players=("Ann", "<b>Zoë</b> & co"), objective='kind = "words"\ncount = 1')
    click_square(app, "A1")
    app.click("Pass to <b>Zoë</b> & co")
    assert not app.screen.grid.player.ink
    click_square(app, "D4")
    app.press("Return", "Space", *"LAMP", "Return", "Return", "Return")
    assert (app.screen.grid.cover_text, app.screen.side.words.rows) == (
        "Pass the game to <b>Zoë</b> & co",
        (),
    )
    app.press("Space", *"LIMP", "Return")
    assert "Ann and <b>Zoë</b> & co share the win!" in app.text()
    app.click("All the sheets")
    assert [caption.text()[:4] for caption in app.screen.captions] == ["LAMP", "LIMP"]


def test_undo_brings_the_same_roll_even_after_a_restart(app):
    roll_at(app, "A1", "4")
    app.press(*"LAMP", "Return", "Return")
    face = app.state.face
    app.press("Ctrl+Z", "Ctrl+Y")
    assert app.state.round == 2
    app.press("Ctrl+Z")
    app.restart()
    app.window.chance.seed(5)
    app.click("Continue")
    app.press(*"LIMP", "Return", "Return")
    assert (inked_words(app), app.state.face) == (["LIMP"], face)


def test_a_word_on_the_sheet_can_be_looked_up(app):
    roll_at(app, "A1", "4")
    app.press(*"LAMP", "Return")
    click_square(app, "B1", Qt.MouseButton.RightButton)
    assert "LAMP" in app.text()
    assert "light" in app.text()


def test_hints_give_a_square_then_a_clue_then_the_word(app):
    roll_at(app, "A1", "4")
    app.press("F2")
    app.wait_for("A word can end on")
    assert str(app.screen.grid.marks.hinted) in marked(app)
    app.press("F2")
    assert "It starts with L" in app.prompt
    app.press("F2", "Return")
    assert len(inked_words(app)) == 1
    assert app.saved.options.helped


@pytest.mark.parametrize("roll", "46")
def test_the_letter_that_you_stand_on_may_be_left_out(app, roll):
    roll_at(app, "A1", roll)
    app.press(*"AMP", "Return")
    assert inked_words(app) == ["LAMP"]


def test_a_word_says_how_many_places_it_has(app):
    open_snake(app, "3", ("Ann", "Bo"), options={"cover": False}, grid="\nCAT\nAAA\nTAT\n")
    for _ in range(2):
        click_square(app, "A1")
        app.press("Return")
    app.press("Return", *"CAT")
    assert app.prompt.startswith("CAT fits in 3 places")


def test_enter_takes_a_hinted_start_and_a_hinted_step(app):
    open_snake(app, "1")
    for text in ("is a good place to start", "Step to"):
        app.press("F2")
        app.wait_for(text)
        hinted = app.screen.grid.marks.hinted
        app.press("Return")
        assert app.state.players[0].at == hinted
        app.press("Return")


def test_a_warning_comes_before_a_dead_end(app):
    app.press("Ctrl+,")
    app.click("Letter Snake: warn")
    open_snake(app, "1", grid="\nAQQ\nQQQ\nQQQ\n")
    click_square(app, "A1")
    app.wait_for("You could get stuck")
    assert not app.state.players[0].started
    app.click("Go there")
    app.press("Return")
    click_square(app, "B1")
    app.wait_for("You could get stuck")
    app.click("Think again")
    assert str(app.state.players[0].at) == "A1"
    click_square(app, "B1")
    app.wait_for("Are you sure?")
    app.click("Go there")
    assert str(app.state.players[0].at) == "B1"


def test_a_real_die_can_be_entered_and_corrected(app):
    open_snake(app, "")
    click_square(app, "A1")
    app.press("5")
    assert app.state.round == 0
    app.window.run("real_die")
    app.press("5")
    app.click("Die showing 4", -1)
    assert (app.state.round, app.state.face) == (1, 4)
    app.press(*"LAMP", "Return", "1")
    assert (app.state.round, app.state.face) == (2, 1)


def test_rivals_take_their_turns_and_undo_passes_over_them(app):
    roll_at(app, "A1", "41", players=("Ann", {"name": "Robot", "level": 5}))
    app.wait_until(lambda: app.state.round == 1)
    app.press(*"LAMP", "Return", "Return")
    app.wait_until(lambda: app.state.round == 2 and app.state.waiting_for == (0,))
    app.press("Ctrl+Z")
    assert (app.state.round, inked_words(app)) == (1, [])
    assert app.state.players[1].started


def test_rivals_play_on_to_the_end_when_every_person_is_out(app):
    rivals = [{"name": name, "level": 4} for name in ("R1", "R2")]
    roll_at(app, "A1", "111", players=("Ann", *rivals), objective='kind = "words"\ncount = 1')
    app.wait_until(lambda: app.state.round == 1)
    give_up(app)
    app.wait_until(lambda: app.screen.ending)
    assert app.state.over
    assert app.state.round > 3


def test_the_faces_of_a_real_die_lie_in_one_row(app):
    open_snake(app, "")
    app.window.run("real_die")
    app.settle()
    assert len({die.y() for die in app.screen.turn.faces.dice.values()}) == 1


def test_a_double_click_on_the_way_on_leaves_the_next_sheet_covered(app):
    open_snake(app, "1", players=("Ann", "Bo"))
    click_square(app, "A1")
    app.press("Return")
    click_square(app, "A1")
    app.double_click("Pass to Ann")
    assert app.screen.grid.cover_text == "Pass the game to Ann"


def test_enter_spends_a_heart_sooner_than_give_up(app):
    roll_at(app, "A1", "4", players=({"name": "Ann", "hearts": 1},))
    app.press("Ctrl+G", "Return")
    click_square(app, "B1")
    player = app.state.players[0]
    assert (player.out, player.hearts, str(player.at)) == (False, 0, "B1")
