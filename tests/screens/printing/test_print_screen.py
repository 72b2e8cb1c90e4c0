from PySide6.QtWidgets import QLineEdit

from lettergames.controllers.printing.print_controller import Handout
from lettergames.core.snake.printing.print_options import PrintOptions
from lettergames.render.pdf import pdf_of
from lettergames.screens.printing.print_screen import PrintScreen
from tests.support.paper import strained, texts


def test_one_pdf_holds_a_different_sheet_for_each_pupil_and_large_print_for_one(app, tmp_path):
    red, blue = strained(8, 8, "Red words"), strained(7, 7, "Blue words")
    pupils = [Handout("Ann", red), Handout("Bo", red, large_print=True), Handout("Cy", blue)]
    screen = PrintScreen(app.window, handouts=pupils, options=PrintOptions(per_page=2))
    used = []
    screen.printed.connect(used.append)
    app.window.push(screen)
    app.wait_for("Pupils with large print get a whole page each.")
    app.click("Save as PDF")
    app.pick_file(tmp_path / "class.pdf")
    app.wait_for("The PDF is saved")
    large, *_, shared = texts(tmp_path / "class.pdf")
    assert ("Bo" in large.split(), "Ann" in large.split()) == (True, False)
    assert all(text in shared for text in ("Ann", "Red words", "Cy", "Blue words"))
    assert used == [PrintOptions(per_page=2)]


def test_an_option_that_turns_another_off_says_so_and_gives_it_back(app):
    app.window.push(PrintScreen(app.window, strained(8, 8)))
    app.screen.controller.choose(count=4)
    app.wait_for("Page 1 of 4")
    app.choose("To a page", "Four")
    app.click("Large print")
    app.wait_for("Large print needs a whole page, so “4 to a page” is off.")
    app.click("Large print")
    app.wait_for("Page 1 of 1")


def test_opening_a_sheet_while_the_booklet_is_chosen_shows_that_sheet(app, tmp_path):
    app.window.push(PrintScreen(app.window, strained(8, 8, "From a PDF")))
    (tmp_path / "a.pdf").write_bytes(pdf_of(app.screen.printout))
    app.press("Escape")
    app.click("Print a sheet")
    app.choose("Print", "The campaign", -1)
    app.click("Open a sheet")
    app.pick_file(tmp_path / "a.pdf")
    app.wait_until(lambda: not app.card)
    assert app.screen.printout.order.title == "From a PDF"


def test_the_sheet_can_be_edited_at_once(app):
    app.window.push(PrintScreen(app.window, strained(8, 8, "From a PDF")))
    app.click("Edit the sheet")
    assert app.named("Title", QLineEdit)[0].text() == "From a PDF"
