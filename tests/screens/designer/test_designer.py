import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.squares import Square
from lettergames.storage.formats.sheet_file import built_in_sheets, parse_sheet
from lettergames.storage.home.library import library_slots
from lettergames.storage.home.saves import unfinished_games
from tests.support.games import sheet_text
from tests.support.window import LEFT

at = Square.named


@pytest.fixture
def designer(app):
    app.click("My sheets")
    app.click("Blank sheet")
    return app.screen


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.press("Ctrl+V")


def click(designer, square):
    QTest.mouseClick(designer.grid, LEFT, pos=designer.grid.position_of(at(square)))


def add_objective(app, name):
    app.click("Add a goal")
    menu = app.screen.side.menu
    action = next(action for action in menu.actions() if action.text() == name)
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    app.window.activateWindow()
    app.wait_until(app.window.isActiveWindow)


def test_typing_goes_along_the_row_and_a_slip_is_explained(app, designer):
    click(designer, "I1")
    app.type("aé#x")
    app.press("Backspace")
    app.type("7")
    assert designer.session.design.rows[:2] == ("        AE", "#" + " " * 9)
    assert "“7” cannot go in a square" in app.text()


def test_a_stroke_of_walls_is_one_step_to_undo(app, designer):
    grid = designer.grid
    app.click("Walls")
    app.drag(grid, grid.position_of(at("B2")), grid, grid.position_of(at("H2")))
    assert designer.session.design.rows[1] == " #######  "
    app.press("Ctrl+Z")
    assert designer.session.design == Design.blank()


def test_all_eight_kinds_of_objective_are_built_and_everything_is_undone(app, designer):
    paste(app, "l\to\te\tp\na\tg\t#\tr\nn\te\tt\ta\n")
    add_objective(app, "Collect things")
    assert "needs at least one coin" in app.text()
    click(designer, "A1")
    click(designer, "B1")
    add_objective(app, "Visit squares")
    click(designer, "D3")
    add_objective(app, "Words from my own list")
    app.type("Lamp, net")
    add_objective(app, "Words of a category")
    app.choose("Category", "colours")
    add_objective(app, "Long words")
    add_objective(app, "Words with a letter")
    app.choose("Letter", "E", -1)
    add_objective(app, "Words in different directions")
    add_objective(app, "A number of words")
    app.fill("How many", "12", -1)
    app.fill("Title", "<b>Mine</b>")
    app.click("Save")
    saved = library_slots()[0].saved().sheet
    assert (saved.title, saved.rows) == ("<b>Mine</b>", ("LOEP", "AG#R", "NETA"))
    assert [objective.describe() for objective in saved.objectives] == [
        "Collect 2 coins",
        "Visit D3",
        "Ink any 1 of LAMP and NET",
        "Ink 2 colours",
        "Ink 2 words of 5 or more letters",
        "Ink 3 words with the letter E",
        "Ink words in 4 directions",
        "Ink 12 words",
    ]
    app.named("Title")[0].setFocus()
    steps = 0
    while designer.session.can_undo and steps < 25:
        app.press("Ctrl+Z")
        steps += 1
    assert designer.session.design == Design.blank()
    app.press(*["Ctrl+Y"] * steps)
    assert designer.session.design.sheet() == saved


def test_shrinking_too_far_and_growing_again_loses_nothing(app, designer):
    paste(app, "abcd\nefgh\nijkl")
    across = app.named("Across")[0]
    QTest.keyClick(across, Qt.Key.Key_Down)
    assert designer.session.design.rows[0] == "ABC"
    QTest.keyClick(across, Qt.Key.Key_Up)
    assert designer.session.design.rows[0] == "ABCD"


def test_a_bad_paste_changes_nothing_and_says_where(app, designer):
    paste(app, "abc\nd?5")
    assert 'Line 2, square 3 holds "5"' in app.text()
    assert designer.session.design == Design.blank()


def test_the_computer_follows_the_design(app, designer):
    paste(app, sheet_text('kind = "list"\nwords = ["elephant"]'))
    app.wait_for("the longest line has 5 squares, too few for ELEPHANT")
    assert 5 in designer.reviewer.review.dead_ends[at("C3")]
    paste(app, built_in_sheets()[0].text)
    app.wait_for("% won in about")


def test_fill_the_rest_then_play_it_and_come_back(app, designer):
    paste(app, "\n".join(["hello..", *["......."] * 6]))
    app.click("Play it")
    assert "F1 and 43 other squares have no letter yet" in app.text()
    app.click("OK")
    app.click("Fill the rest")
    app.click("Fill it")
    app.wait_until(lambda: not designer.session.design.blanks)
    sheet = designer.session.design.sheet()
    assert sheet.rows[0].startswith("HELLO")
    app.click("Play it")
    assert app.state.sheet == sheet
    app.click("Back")
    assert app.screen is designer
    assert not unfinished_games()


def test_filling_says_when_a_game_is_over_at_once(app, designer):
    paste(app, "\n".join(["hello.", *["......"] * 5]))
    add_objective(app, "Words from my own list")
    app.type("it's, sun, ten")
    add_objective(app, "A number of words")
    assert designer.session.design.objectives[0].spellings == ("IT'S", "SUN", "TEN")
    app.click("Remove this goal")
    app.fill("How many", "1")
    app.click("Fill the rest")
    app.click("Fill it")
    app.wait_for("It is typically won in only")


def test_unsaved_work_is_on_the_disk_without_leaving_and_is_offered_again(app, designer):
    app.type("lamp")
    app.wait_until(lambda: library_slots() and library_slots()[0].draft() == designer.session.design)
    app.restart()
    app.click("Your unsaved design")
    app.click("Carry on")
    assert app.screen.session.design.rows[0] == "LAMP      "


def test_the_library_copies_pastes_discards_and_deletes(app):
    app.click("My sheets")
    app.press("Ctrl+C")
    text = QApplication.clipboard().text().replace("Coin Hunt", "Mine")
    paste(app, text)
    app.click("Edit")
    app.type("z")
    app.click("Back")
    app.click("Discard the changes")
    app.click("Discard")
    assert [(place.saved().sheet, place.draft()) for place in library_slots()] == [(parse_sheet(text), None)]
    app.click("Delete")
    app.click("Delete")
    assert not library_slots()


def test_a_damaged_file_in_the_library_says_what_is_wrong(app, home):
    (home / "sheets").mkdir(parents=True)
    (home / "sheets" / "broken.snake").write_text('titel = "x"')
    app.click("My sheets")
    assert 'line 1: there is no key "titel"' in app.text()


def test_the_library_prints_the_sheet_that_it_shows_or_says_that_it_cannot(app):
    app.click("My sheets")
    paste(app, sheet_text())
    app.click("Edit")
    app.fill("Title", "Renamed")
    app.click("Back")
    app.click("Print")
    assert app.screen.controller.selection.file.sheet.title == "Renamed"
    app.window.run("home")
    app.click("Print a sheet")
    assert app.screen.controller.selection.file.sheet.title == "Renamed"
    app.click("Home")
    app.click("My sheets")
    app.click("Carry on")
    app.type(".")
    app.click("Back")
    assert "it plays and prints as it was last saved" in app.text()
    app.click("Print")
    assert app.screen.controller.selection.file.sheet.title == "Test"


def test_a_listed_word_without_a_place_and_a_thing_without_a_purpose_are_named(app, designer):
    paste(app, sheet_text('kind = "list"\nwords = ["lamp", "lantern"]\ncount = 1', 'coin = ["B2"]'))
    assert "No goal asks for the coins yet." in app.text()
    warning = "Not every word fits: the longest line has 5 squares, too few for LANTERN."
    app.wait_for(warning)
    add_objective(app, "Collect things")
    assert "No goal asks" not in app.text()
    app.click("Print")
    app.wait_for(warning)
