import sys
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QDialog

from lettergames.core.snake.objectives import FromList
from lettergames.core.snake.sheet import HouseRules
from lettergames.render.paper.look import Look
from lettergames.render.paper.order import Order
from lettergames.render.paper.printout import Printout
from lettergames.render.pdf import pdf_of
from lettergames.screens.printing.print_screen import PrintScreen
from lettergames.storage.formats.sheet_file import SheetFile, read_sheets
from lettergames.storage.home.library import library_slots
from tests.support.paper import printed, strained, texts


def save_pdf(app, path):
    app.pick_file(path)
    app.wait_for("The PDF is saved")
    app.click("OK")
    return texts(path)


def test_the_preview_follows_the_options(app):
    app.click("Print a sheet")
    app.click("Pupils’ names")
    app.type("Ann, Bo, Cy, Di, Ed")
    app.click("Use these names")
    app.wait_for("Page 1 of 5")
    app.choose("To a page", "Four")
    app.wait_for("Page 1 of 2")
    app.click("Page of rules")
    app.wait_for("Page 3 of 3")
    app.click("Sample game")
    app.wait_for("Page 4 of 4")
    app.click("Large print")
    assert app.screen.printout.order.look.per_page == 1


def test_different_sheets_can_be_cancelled_and_then_made(app, tmp_path):
    listed = (FromList(1, ("CAT", "SUN", "LAMP", "RED")),)
    model = replace(strained(8, 8).sheet, objectives=listed, house_rules=HouseRules(2, True))
    app.window.push(PrintScreen(app.window, SheetFile.of(model)))
    app.choose("Print", "Different", -1)
    app.fill("How many", "30")
    app.click("Save as PDF")
    assert "Making 30 sheets" in app.text()
    app.click("Cancel")
    app.fill("How many", "2")
    app.click("Make 2 new sheets")
    app.wait_for("Page 1 of 2")
    for leave in ("Escape", "Ctrl+Q"):
        app.press(leave)
        assert "have not been saved or printed" in app.text()
        app.press("Return")
    app.click("Save as PDF")
    first, second = save_pdf(app, tmp_path / "set.pdf")
    app.press("Escape")
    assert (app.card, app.screen.title) == (None, "Letter Games")
    assert "No. 1" in first and "No. 2" in second
    assert len({file.sheet.rows for file in read_sheets(tmp_path / "set.pdf")}) == 2


def test_cancelling_a_long_pdf_writes_nothing(app, tmp_path):
    app.window.push(PrintScreen(app.window, strained(26, 26)))
    app.screen.controller.choose(count=999)
    app.click("Save as PDF")
    app.pick_file(tmp_path / "long.pdf")
    app.click("Cancel")
    assert not app.card
    assert not (tmp_path / "long.pdf").exists()


def test_a_png_shows_the_previewed_page(app, tmp_path):
    app.click("Print a sheet")
    app.choose("Paper", "Letter")
    app.click("Save as PNG")
    app.pick_file(tmp_path / "page.png")
    app.wait_for("The picture is saved")
    assert QImage(tmp_path / "page.png").size().toTuple() == (1700, 2200)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is the system's own")
def test_the_print_dialog_gets_the_pages_that_were_asked_for(app, tmp_path):
    app.window.push(PrintScreen(app.window, strained(8, 8, "On paper")))
    app.screen.controller.choose(count=5)
    app.click("Print…")
    dialog = app.window.findChild(QPrintDialog)
    dialog.printer().setOutputFileName(str(tmp_path / "spool.pdf"))
    dialog.printer().setFromTo(2, 3)
    QDialog.done(dialog, QDialog.DialogCode.Accepted)
    app.wait_until(lambda: not app.card)
    pages = printed(tmp_path / "spool.pdf")
    assert ["On paper" in page.text and page.ink_bounds() >= 10 for page in pages] == [True, True]


def test_a_sheet_that_cannot_be_won_says_so_until_another_is_chosen(app):
    sheet = replace(strained(5, 5).sheet, objectives=(FromList(1, ("ELEPHANT",)),))
    app.window.push(PrintScreen(app.window, SheetFile.of(sheet)))
    app.wait_for("“Test” probably cannot be won")
    assert "too few for ELEPHANT" in app.text()
    app.wait_until(lambda: app.screen.choices.sheet.count() > 1)
    app.choose("Sheet", "Coin Hunt")
    assert "cannot be won" not in app.text()


def test_the_sheets_of_an_imported_set_are_numbered_as_on_paper(app, tmp_path):
    files = [strained(side, side, "Week 5") for side in range(5, 12)]
    (tmp_path / "set.pdf").write_bytes(pdf_of(Printout(Order(files, Look(), is_set=True))))
    app.click("My sheets")
    app.click("Open a file")
    app.pick_file(tmp_path / "set.pdf")
    gallery = app.screen.gallery
    app.wait_until(lambda: len(library_slots()) == 7 and not app.card)
    wanted = {f"No. {n}: Week 5, {n + 4} × {n + 4}" for n in range(1, 8)}
    app.wait_until(lambda: {gallery.item(row).text() for row in range(7)} == wanted)


def test_the_class_is_not_printed_unasked(app):
    app.click("Print a sheet")
    app.click("Pupils’ names")
    app.type("Ann, Bo, 李雷")
    app.click("Use these names")
    app.restart()
    app.click("Print a sheet")
    assert not app.screen.printout.order.names
