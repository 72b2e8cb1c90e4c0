from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lettergames.controllers.sound.sounds import Sound, Sounds
from lettergames.core.snake.objectives import FromList, InCategory
from lettergames.core.snake.squares import Square
from lettergames.render.paper.look import Look
from lettergames.render.paper.order import Order
from lettergames.render.paper.printout import Printout
from lettergames.render.pdf import pdf_of
from lettergames.screens.caller.caller_screen import CallerScreen
from lettergames.screens.printing.print_screen import PrintScreen
from lettergames.storage.formats.sheet_file import SheetFile
from lettergames.storage.words.categories import find_category
from tests.support.paper import spelling_sheet

SHEET = spelling_sheet()


@pytest.fixture
def caller(app):
    app.window.push(CallerScreen(app.window, [SHEET]))
    return app.screen


def click_square(app, name):
    grid = app.screen.view.grid
    QTest.mouseClick(grid, Qt.MouseButton.LeftButton, pos=grid.position_of(Square.named(name)))


def inked(caller):
    return [word.text for word in caller.view.grid.player.words]


def ruling_on(app, word):
    app.click("Judge a word")
    app.type(word)
    ruling = app.card.ruling.text()
    app.press("Escape")
    return ruling


def test_the_judge_accepts_the_words_and_categories_of_the_sheet(app):
    objectives = (*SHEET.sheet.objectives, InCategory(1, find_category("countries")))
    app.click("Caller")
    assert "not in" in ruling_on(app, "February")
    app.screen.caller.choose(SheetFile.of(replace(SHEET.sheet, objectives=objectives)))
    assert ruling_on(app, "February") == "FEBRUARY counts: it is on the list."
    assert ruling_on(app, "Peru") == "PERU counts as one of the countries."
    assert "not in" in ruling_on(app, "Tuesday")


def test_a_printed_pdf_gives_the_caller_every_list_and_is_remembered(app, tmp_path):
    other = SheetFile.of(
        replace(SHEET.sheet, title="Blue", objectives=(FromList(1, ("TUESDAY",)),), clues={})
    )
    (tmp_path / "class.pdf").write_bytes(pdf_of(Printout(Order([SHEET, other], Look()))))
    app.click("Caller")
    app.click("Choose the sheet")
    app.click("Open a file")
    app.pick_file(tmp_path / "class.pdf")
    app.wait_for("Ink any 2 words from the list")
    app.restart()
    app.click("Caller")
    assert app.screen.view.grid.sheet == SHEET.sheet
    assert "counts for those who have it on their list" in ruling_on(app, "Tuesday")
    app.click("Choose the sheet")
    app.click("No sheet")
    assert "not in" in ruling_on(app, "Tuesday")


def test_groups_sheets_of_one_title_are_told_apart_by_their_words_and_share_the_rolls(app):
    other = SheetFile.of(replace(SHEET.sheet, objectives=(FromList(1, ("TUESDAY",)),), clues={}))
    app.window.push(CallerScreen(app.window, [SHEET, other]))
    app.press("4")
    app.click("Choose the sheet")
    app.choose("Sheet", "Week 5 · tuesday")
    app.click("Use this sheet")
    assert (app.screen.view.grid.sheet, app.screen.rolls) == (other.sheet, (4,))


def test_the_judge_stops_the_timer_until_it_is_closed(app, caller):
    app.choose("Timer", "30 seconds")
    app.click("Roll")
    app.click("Judge a word")
    assert not caller.timer.clock.running
    app.press("Escape")
    assert caller.timer.clock.running
    app.click("Pause")
    ruling_on(app, "swan")
    assert not caller.timer.clock.running


def test_it_rattles_ticks_and_rings(app, caller, monkeypatch):
    heard, now = [], [0.0]
    monkeypatch.setattr(Sounds, "play", lambda _self, sound, **_: heard.append(sound))
    caller.timer.clock.now = lambda: now[0]
    app.choose("Timer", "15 seconds")
    app.click("Roll")
    for _ in range(15):
        now[0] += 1
        caller.timer.clock.tick()
    assert heard == [Sound.RATTLE, *[Sound.TICK] * 5, Sound.BELL]


def test_a_teacher_shows_a_start_a_leap_a_step_and_a_word(app, caller):
    click_square(app, "H8")
    app.press("4")
    app.click("February")
    assert "You can only leap on a 1, 2 or 6." in app.text()
    app.press("2")
    assert caller.meaning == "Step diagonally, or leap!"
    app.click("February")
    assert (inked(caller), len(caller.view.grid.marks.line)) == ([], 8)
    app.click("February")
    app.press("1")
    click_square(app, "H2")
    app.press("3")
    click_square(app, "H4")
    assert "s _ n" in app.text()
    app.type("sxn")
    app.press("Return")
    assert "SXN is not in" in app.text()
    app.type("sun")
    app.press("Return")
    assert (app.card, inked(caller)) == (None, ["FEBRUARY", "SUN"])
    app.click("Rub out")
    assert (inked(caller), len(caller.rolls)) == ([], 4)


def test_moves_can_be_shown_by_keyboard_and_enter_still_rolls(app, caller):
    app.press("Right", "Down", "Return")
    assert (caller.view.grid.player.at, caller.rolls) == (Square.named("A2"), ())
    app.press("Return")
    assert len(caller.rolls) == 1


def test_the_words_are_hidden_at_first_from_a_class_that_has_clues(app):
    app.window.push(PrintScreen(app.window, SHEET))
    app.choose("Word list", "Clues")
    app.click("Roll for the room")
    assert (app.screen.view.words.isVisible(), app.screen.view.grid.isVisible()) == (False, True)
    app.click("Show words")
    assert app.screen.view.words.isVisible()


def test_winners_are_ticked_from_the_printed_names_or_typed(app):
    app.window.push(PrintScreen(app.window, SHEET))
    app.screen.controller.take_names(["Ann", "Bo & Co", "Cy"])
    app.click("Roll for the room")
    app.press("3", "4")
    app.click("Name the winners")
    app.click("Bo &")
    app.fill("Winners", "<b>Mr Day</b>")
    app.click("Well done")
    assert all(text in app.text() for text in ("2 winners", "Bo & Co and <b>Mr Day</b>", "After 2 rolls"))
    app.click("New game")
    assert app.screen.rolls == ()


def test_a_start_that_is_clicked_after_the_roll_can_still_use_it(app, caller):
    app.press("1")
    click_square(app, "B2")
    click_square(app, "B3")
    assert caller.view.grid.player.at == Square.named("B3")
