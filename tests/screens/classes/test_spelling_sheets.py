"""From a class list and a week's words to one PDF, and the same again next week. The pupils are made up."""

import shutil
from pathlib import Path

from lettergames.storage.formats.sheet_file import read_sheet
from lettergames.storage.home.classes import CLASSES
from lettergames.storage.home.library import library_slots
from lettergames.storage.home.settings import SETTINGS
from tests.support.paper import texts
from tests.support.tables import Table, paste

SAMPLES = Path(__file__).parents[2] / "samples"
WORDS = ["said", "they", "were", "when", "what", "some", "come", "house", "water", "there", "little", "mum"]
EXPORT = "Legal Surname,Legal Forename,SEN Status\nQuillby,Tamsin,EHCP\nMarlop,Odo,\nVenn,Yara,Dyslexia"


def save_pdf(app, name):
    app.click("Save as PDF")
    app.pick_file(app.folder / name)
    app.wait_for("The PDF is saved")
    app.click("OK")
    return texts(app.folder / name)


def set_up_class(app):
    """Tamsin and Odo are in Red, and Yara is in Blue."""
    app.click("Spelling sheet")
    app.click("New class")
    paste(app, EXPORT)
    app.fill("Name of the class", "4K")
    app.click("Keep this class")
    app.click("Pupils and groups")
    app.click("Split into groups")
    app.fill("Name of group 1", "Red")
    app.fill("Name of group 2", "Blue")
    app.press("Tab")
    Table(app, "Pupils").click("Yara Venn", "Blue")
    app.click("Done")


def show_next_group(app):
    app.named("Group")[0].setFocus()
    app.press("Right")


def stored(home):
    return " ".join(path.read_text("utf-8") for path in home.rglob("*.json"))


def test_twelve_pasted_words_become_thirty_copies(app):
    app.click("Spelling sheet")
    paste(app, "\n".join(f"{n}. {word}" for n, word in enumerate(WORDS, 1)))
    app.click("Make 30 sheets")
    app.wait_for("Page 1 of 30")
    pages = save_pdf(app, "class.pdf")
    assert len(pages) == 30
    assert set(WORDS) <= set(pages[29].lower().split())
    assert read_sheet(app.folder / "class.pdf").sheet == library_slots()[0].saved().sheet


def test_each_group_gets_its_list_in_one_pdf_which_can_be_printed_again_exactly(app, home):
    set_up_class(app)
    paste(app, "Week 5\nswan - a white bird\nlamp - Light the lamp.\nfrog - it hops")
    app.choose("Each gets", "A different")
    assert "Blue has no words yet" in app.text()
    show_next_group(app)
    paste(app, "cat, dog, pig")
    app.click("Leaps on every roll")
    app.click("Signposts")
    Table(app, "Pupils").click("Odo Marlop", "Large print")
    app.click("Make 3 sheets")
    app.wait_for("Page 1 of")
    tamsin, odo, yara = handouts = app.screen.controller.selection.pupils
    assert [(each.name, each.group, each.large_print) for each in handouts] == [
        *(("Tamsin Quillby", "Red", False), ("Odo Marlop", "Red", True), ("Yara Venn", "Blue", False))
    ]
    red, blue = tamsin.file.sheet, yara.file.sheet
    assert (red.title, red.rows != odo.file.sheet.rows, red.clues["LAMP"]) == (
        "Week 5",
        True,
        "Light the _____.",
    )
    assert (red.house_rules.leap_on, len(blue.house_rules.leap_on)) == ((1, 2, 6), 6)
    assert (red.has_signposts, blue.has_signposts, set(blue.listed_words)) == (
        True,
        False,
        {"CAT", "DOG", "PIG"},
    )
    app.click("Answer key")
    pages = save_pdf(app, "week.pdf")
    assert not [fact for fact in ("EHCP", "Dyslexia") if fact in " ".join(pages) + stored(home)]

    app.restart()
    app.click("Spelling sheet")
    assert "No words yet" in app.text()
    paste(app, "swan, lamp, frog")  # a newer set that is never printed is not the one on offer
    app.click("Make ")
    app.wait_for("Before you print")
    app.click("Carry on")
    app.wait_for("Page 1 of")
    app.press("Escape")
    app.click("Clear")
    app.click("Print an earlier set")
    app.click("Open it")
    app.wait_for("Page 1 of")
    assert save_pdf(app, "again.pdf") == pages

    app.press("Escape")
    app.click("Pupils and groups")
    app.click("Delete this class")
    app.click("Delete the class")
    assert app.named("How many")
    assert "Tamsin" not in stored(home)


def test_printing_for_a_few_leaves_the_class_as_it_is(app):
    set_up_class(app)
    app.click("Pupils and groups")
    Table(app, "Pupils").correct("Tamsin Quillby", "Sky Blue")  # which in a new list would look like a title
    app.window.run("print")
    app.click("Pupils’ names")
    app.choose("From a class", "4K: Red")
    app.click("Use these names")
    assert app.screen.printout.order.names == ["Sky Blue", "Odo Marlop"]
    assert [len(each.pupils) for each in CLASSES.load().classes] == [0, 3]


def test_pupils_and_groups_can_be_added_changed_and_removed(app):
    set_up_class(app)
    show_next_group(app)
    paste(app, "cat, dog")
    app.click("Pupils and groups")
    app.click("Add pupils")
    app.type("Ivo Pell")
    app.click("Add these pupils")
    Table(app, "Pupils").correct("Odo Marlop", "Otto")
    Table(app, "Pupils").click("Tamsin Quillby")
    app.click("Remove a pupil")
    app.click("Remove")
    app.click("Remove group 1")
    app.click("Remove")
    app.click("Done")
    assert [cell.text for cell in Table(app, "Pupils").column("Name")] == ["Otto", "Yara Venn", "Ivo Pell"]
    assert Table(app, "What was read").ticked() == ["cat", "dog"]
    assert app.named("Make 3 sheets")


def test_a_list_typed_first_comes_along_to_a_new_class(app):
    app.click("Spelling sheet")
    app.type("said, they")
    app.click("New class")
    app.type("Ann, Bo, Cy")
    app.click("Keep this class")
    assert (Table(app, "What was read").ticked(), len(app.named("Make 3 sheets"))) == (["said", "they"], 1)


def test_a_list_is_on_the_disk_with_its_corrections_without_leaving_the_screen(app):
    app.click("Spelling sheet")
    app.type("said, thye, ice cream")
    app.wait_until(lambda: CLASSES.load().classes[0].groups[0].draft == "said, thye, ice cream")
    Table(app, "What was read").correct("thye", "they")
    app.wait_until(lambda: "they" in CLASSES.load().classes[0].groups[0].draft)
    app.restart()
    app.click("Spelling sheet")
    assert Table(app, "What was read").ticked() == ["said", "they", "ice cream"]


def test_a_typo_and_a_letter_that_takes_two_squares_are_pointed_out(app):
    app.click("Spelling sheet")
    paste(app, "Year 3 Autumn 2\nsiad\ndon't\nthey\nwere\nmanœuvre")
    app.wait_for("SIAD is in no dictionary. Did you mean SAID?")
    assert "œ as oe" in app.text()
    app.click("Make 30 sheets")
    app.wait_for("Before you print")
    app.click("Carry on")
    assert list(library_slots()[0].saved().sheet.as_listed.values()) == [
        "siad",
        "don't",
        "they",
        "were",
        "manœuvre",
    ]


def test_cancelling_keeps_the_list_and_no_set(app):
    app.click("Spelling sheet")
    paste(app, ", ".join(WORDS))
    app.choose("Each gets", "A different")
    app.click("Make 30 sheets")
    app.click("Cancel")
    assert (app.card, Table(app, "What was read").ticked(), CLASSES.load().classes[0].sets) == (
        None,
        WORDS,
        (),
    )


def test_the_names_and_the_list_of_the_first_release_move_into_a_first_class(app, home):
    app.close()
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "format-1" / "home" / "settings.json", home)
    app._start()
    for _ in range(2):
        app.window.run("spelling")
        assert [cell.text for cell in Table(app, "Pupils").column("Name")] == ["Ann", "李雷"]
        assert Table(app, "What was read").ticked() == ["said", "they"]
        app.restart()
    assert ([each.name for each in CLASSES.load().classes], SETTINGS.load().pupils) == (["", "My class"], ())


def test_a_french_list_is_noted_once_and_needs_no_confirming(app):
    app.click("Spelling sheet")
    paste(app, "école, élève, forêt, garçon, fenêtre")
    app.wait_for("does not look English")
    app.click("Make 30")
    app.wait_for("Page 1 of 30")


def test_a_list_can_be_played_on_screen_without_printing_it(app):
    app.click("Spelling sheet")
    paste(app, "\n".join(WORDS[:4]))
    app.wait_for("4 words")
    app.click("Play it on screen")
    app.wait_for("Who is playing?")
    app.click("Play")
    assert set(app.state.sheet.listed_words) == {word.upper() for word in WORDS[:4]}
    assert app.state.sheet.house_rules.leap_on


def print_for_both_groups(app, red, blue):
    paste(app, red)
    show_next_group(app)
    paste(app, blue)
    app.click("Make 3 sheets")
    app.wait_for("Page 1 of")
    save_pdf(app, "week.pdf")


def test_on_another_day_the_caller_offers_the_printed_set_and_knows_the_class(app):
    app.click("Caller")
    app.press("4")
    app.click("Home")
    set_up_class(app)
    print_for_both_groups(app, "Week 5\nswan, lamp, frog", "cat, dog, pig")
    app.restart()
    app.click("Caller")
    assert "(3 sheets): Week 5 · swan, lamp, frog" in app.text()
    app.click("Not now")
    app.click("Go on")
    assert (app.screen.view, app.screen.rolls) == (None, (4,))
    app.click("Home")
    app.click("Caller")
    app.click("New game with them")
    app.wait_until(lambda: app.screen.view)
    assert (app.screen.view.grid.sheet.title, app.screen.rolls) == ("Week 5", ())
    app.restart()
    app.click("Caller")
    assert not app.card
    app.click("Name the winners")
    app.click("Yara Venn")
    app.click("Well done")
    assert "We have a winner" in app.text()


def test_the_words_of_a_printed_set_can_be_used_again(app):
    set_up_class(app)
    print_for_both_groups(app, "Week 5\nswan - a white bird\nlamp - a light\nfrog - it hops", "cat, dog, pig")
    app.restart()
    app.click("Spelling sheet")
    app.click("Print an earlier set")
    app.click("Use its words again")
    app.wait_for("3 words")
    red, blue = app.screen.lists.orders()
    assert (red.title, red.clues) == (
        "Week 5",
        {"swan": "a white bird", "lamp": "a light", "frog": "it hops"},
    )
    assert (blue.title, list(blue.clues)) == ("This week’s spellings", ["cat", "dog", "pig"])
