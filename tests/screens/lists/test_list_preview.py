"""The table that shows a list before it is used."""

from pathlib import Path

from lettergames.controllers.background.jobs import stop_worker
from lettergames.controllers.lists.list_tasks import MOST_SHOWN
from lettergames.storage.words.own_lists import load_own_list
from tests.support.big_files import made_up_words
from tests.support.tables import Table, paste

SAMPLES = Path(__file__).parents[2] / "samples"


def test_entries_can_be_unticked_ticked_and_corrected_and_stay_so_while_typing(app):
    app.click("Spelling sheet")
    paste(app, "swan\nfreind\nlamp\n\nChallenge\nblizzard")
    table = Table(app, "What was read")
    assert [cell.text for cell in table.column("Word") if cell.is_grey] == ["Challenge"]
    table.click("Challenge")
    table.click("lamp")
    table.correct("freind", "friend")
    assert table.ticked() == ["swan", "friend", "Challenge", "blizzard"]
    app.named("Words")[0].setFocus()
    app.press("Ctrl+Home")
    app.type("owl")
    app.press("Return")
    assert table.ticked() == ["owl", "swan", "friend", "Challenge", "blizzard"]


def test_a_correction_that_cannot_be_used_says_why(app):
    app.click("Spelling sheet")
    paste(app, "swan\nlamp")
    table = Table(app, "What was read")
    table.correct("lamp", "Swan")
    assert (table.ticked(), table.column("Note")[1].text) == (["swan"], "left out: it is already in the list")


def test_the_columns_of_words_and_clues_can_be_changed_by_mouse_and_by_keys(app):
    app.click("Spelling sheet")
    paste(app, "French\tEnglish\nchien\tdog\nmaison\thouse")
    table = Table(app, "What was read")
    assert [cell.tick for cell in table.column("French")[:2]] == [True, False]
    table.click("Use this column:", "English")
    assert table.ticked() == ["chien", "dog", "maison", "house"]
    app.press("Left", "Space")
    assert [(entry.text, entry.clue) for entry in table.model.taken] == [
        ("dog", "chien"),
        ("house", "maison"),
    ]
    table.click("Clues are in:", "French")
    assert [entry.clue for entry in table.model.taken] == ["", ""]


def test_first_names_get_an_initial_where_two_are_the_same(app):
    app.click("Print a sheet")
    app.click("Pupils’ names")
    paste(app, "Surname,Forename,Need\nLee,Ann,Asthma\nWebb,Ann,\nChen,Mei Ling,")
    app.click("First names only")
    app.click("Use these names")
    assert app.screen.printout.order.names == ["Ann L.", "Ann W.", "Mei Ling"]


def test_a_row_that_was_left_out_among_the_names_is_named_under_the_table(app):
    app.click("Spelling sheet")
    app.click("New class")
    paste(app, "Class 4\nAnn Lee\nHope Team\nOdo Marlop")
    app.wait_for("Left out: Hope Team.")


def test_a_file_that_cannot_be_read_says_why(app):
    (app.folder / "list.docx").write_bytes(b"PK\x03\x04 and so on")
    app.click("Spelling sheet")
    app.click("Open a list")
    app.pick_file(app.folder / "list.docx")
    app.wait_for("copy the list and paste it")
    app.click("Clear")
    app.type("swan")
    assert "1 word" in app.text()


def test_a_long_list_shows_its_start_and_what_was_left_out_and_is_imported_as_corrected(app):
    stop_worker()  # a running worker keeps the home folder of an earlier test
    words = made_up_words(5_000)
    app.click("Play WordSnap")
    app.click("Words")
    app.click("Use your own list")
    paste(app, "\n".join([*words, "r2d2"]))
    app.wait_for("5,000 words, 1 left out")
    table = Table(app, "What was read")
    assert table.model.rowCount() == MOST_SHOWN + 1
    table.correct("r2d2", "robot")
    table.click(words[3])
    app.click("Keep this list")
    app.wait_until(lambda: not app.card)
    assert set(load_own_list("My words")) == {*map(str.upper, words), "ROBOT"} - {words[3].upper()}


def test_another_sheet_of_a_workbook_can_be_chosen(app):
    app.click("Print a sheet")
    app.click("Pupils’ names")
    app.click("Open a list")
    app.pick_file(SAMPLES / "lists" / "two-classes.ods")
    app.wait_for("2 names")
    app.choose("Sheet of the workbook", "4M")
    app.wait_until(lambda: Table(app, "What was read").ticked() == ["Yara Venn", "Ivo Pell"])
