from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor

from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.sheet import HouseRules
from lettergames.core.snake.squares import Square
from lettergames.render.scenery.styles import STYLES
from lettergames.storage.formats.sheet_file import built_in_sheets
from lettergames.storage.home.library import library_slots
from tests.screens.designer.test_designer import add_objective, click, paste
from tests.support.games import sheet_text


@pytest.fixture
def designer(app):
    app.click("My sheets")
    app.click("Blank sheet")
    return app.screen


def test_a_scene_is_chosen_by_keyboard_and_saved(app, designer):
    paste(app, sheet_text())
    app.click("Scene")
    app.type("zo")
    app.press("Return")
    app.click("Save")
    assert library_slots()[0].saved().sheet.scene == "zoo"


def test_a_birthday_sheet_starts_from_a_number_and_hides_a_name(app):
    app.click("My sheets")
    app.click("From a shape")
    app.fill("Number or initial", "7")
    app.click("Use this shape")
    session = app.screen.session
    shape = session.design
    assert (shape.scene, shape.rows[0].strip("# "), shape.rows[-1][-1]) == ("party", "", "#")
    app.click("Hide a message")
    app.type("Chloé 7")
    app.press("Return")
    assert "write numbers as words" in app.text()
    app.press("Backspace", "Return")
    assert "".join(map(session.design.shown, sorted(session.design.locked))) == "CHLOÉ"
    app.press("Ctrl+Z")
    assert session.design == shape


def test_a_shape_keeps_the_title_and_can_be_undone(app, designer):
    paste(app, built_in_sheets()[0].text)
    before = designer.session.design
    app.click("Shape")
    app.press("Return")
    design = designer.session.design
    assert (design.title, design.rows[0], design.things) == (before.title, "##   ###   ##", {})
    app.press("Ctrl+Z")
    assert designer.session.design == before


def test_a_mirrored_stroke_is_painted_on_every_side_and_undone_at_once(app, designer):
    app.choose("Mirror", "Mirror both")
    app.click("Walls")
    click(designer, "B1")
    rows = designer.session.design.rows
    assert (rows[0], rows[9], "".join(rows).count("#")) == (" #      # ", " #      # ", 4)
    app.press("Ctrl+Z")
    assert designer.session.design == Design.blank()


def test_house_rules_and_typed_case_last_through_saving_and_editing(app, designer):
    paste(app, "abc\ndef\nghi")
    add_objective(app, "Words from my own list")
    app.type("Chloé, February, cat")
    for name in ("Leap on a 1", "Leap on a 6", "Forwards only", "Signposts", "Lower-case"):
        app.click(name)
    app.click("Save")
    app.click("Back")
    app.click("Edit")
    assert app.named("Listed words")[0].toPlainText() == "Chloé, February, cat"
    app.click("Nobody is out")
    app.click("Save")
    sheet = library_slots()[0].saved().sheet
    assert sheet.house_rules == replace(HouseRules(), nobody_is_out=True, leap_on=(1, 6), forwards_only=True)
    assert sheet.has_signposts and sheet.young_readers
    assert list(sheet.as_listed.values()) == ["Chloé", "February", "cat"]


def test_the_legend_for_shaded_squares_stays_after_saving(app, designer):
    paste(app, sheet_text())
    app.wait_for("Shaded squares are dead ends")
    app.click("Save")
    assert "Shaded squares are dead ends" in app.text()
    assert "The sheet is saved" in app.text()


def test_a_sheet_from_a_pdf_opens_in_the_designer(app, tmp_path):
    from lettergames.cli import main

    source, pdf = tmp_path / "mine.snake", tmp_path / "mine.pdf"
    source.write_text(built_in_sheets()[1].text, "utf-8")
    assert main(["sheet", "pdf", str(source), "-o", str(pdf)]) == 0
    app.click("My sheets")
    app.click("Open a file")
    app.pick_file(pdf)
    app.wait_until(lambda: app.named("Hide a message"))
    assert app.screen.session.design.sheet() == built_in_sheets()[1].sheet


def test_a_hidden_name_is_still_locked_in_a_sheet_from_its_pdf(app, designer, tmp_path):
    paste(app, built_in_sheets()[0].text)
    app.click("Hide a message")
    app.type("Chloé")
    app.press("Return")
    made = designer.session.design
    app.click("Print")
    app.click("Save as PDF")
    app.pick_file(tmp_path / "birthday.pdf")
    app.wait_for("The PDF is saved")
    app.press("Return")
    app.leave_everything()
    app.click("My sheets")
    app.click("Open a file")
    app.pick_file(tmp_path / "birthday.pdf")
    app.wait_until(lambda: app.named("Hide a message"))
    assert app.screen is not designer
    assert (len(made.locked), app.screen.session.design.locked) == (5, made.locked)


def test_a_new_wall_shows_at_once_and_gets_its_scenery_soon_after(app, designer):
    paste(app, built_in_sheets()[1].text)
    grid = designer.grid

    def settled():
        grid.repaint()
        app.wait_until(lambda: grid.scenery.is_ready)
        return grid.grab().toImage()

    before = settled()
    designer.session.change(lambda design: design.written({Square(4, 4): "#"}))
    at_once, at = grid.grab().toImage(), grid.position_of(Square(4, 4)) + QPoint(-12, 12)
    assert at_once.pixelColor(at) == QColor(STYLES["garden"].patch.colour) != before.pixelColor(at)
    assert settled() != at_once
