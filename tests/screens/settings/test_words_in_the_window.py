from PySide6.QtTest import QTest

from lettergames.cli import main
from lettergames.controllers.background.jobs import stop_worker
from lettergames.storage.home.saves import unfinished_games
from tests.support.playing import click_square, inked_words, open_snake, open_wordsnap, scores
from tests.support.window import LEFT


def passes_check():
    return main(["game", "check", str(unfinished_games()[0])]) == 0


def try_zorb(app):
    open_wordsnap(app, "ZORBVVVVVV")
    app.press(*"ZORB", "Return")


def test_the_table_can_accept_a_word_for_this_game(app):
    open_snake(app, "4")
    click_square(app, "A1")
    app.press("Return", *"LZZP", "Return")
    app.wait_until(lambda: app.prompt == "LZZP is not in any of our dictionaries.")
    app.click("Allow this word")
    app.click("Yes, for this game")
    assert inked_words(app) == ["LZZP"]
    assert passes_check()
    assert not app.window.preferences.settings.house_words


def test_a_house_word_counts_in_later_games_until_it_is_banned(app):
    try_zorb(app)
    app.press("Ctrl+K")
    app.click("Yes, as a house word")
    app.restart()
    try_zorb(app)
    assert scores(app) == ["15"]
    assert passes_check()
    app.press("Ctrl+,")
    words = app.screen.house.list
    QTest.mouseClick(words.viewport(), LEFT, pos=words.visualItemRect(words.item(0)).center())
    app.click("Ban")
    try_zorb(app)
    assert (app.prompt, app.screen.prompt.offer.isVisible()) == ("ZORB is banned in your settings.", False)


def test_a_word_accepted_without_a_place_waits_for_its_place(app):
    open_wordsnap(app, "ATZRBVVVVV", options={"finds_places": [0]})
    app.press(*"AT", "Return", *"ZARB", "Return", "Ctrl+K", "Return")
    assert (len(app.state.turns), bool(app.screen.table.scene.found)) == (1, True)


def test_the_family_setting_refuses_obscenities_until_it_is_turned_off(app):
    open_wordsnap(app, "SHITVVVVVV")
    app.press(*"SHIT", "Return")
    assert app.prompt == "The family setting does not allow that word."
    app.press("Ctrl+,")
    app.click("Family setting")
    app.press("Escape", "Return")
    assert scores(app) == ["7"]


def test_the_choice_of_dictionary_is_recorded(app):
    app.click("Play WordSnap")
    app.click("Words")
    app.choose("Dictionary", "Everyday")
    app.click("Proper names")
    app.click("Play")
    app.press("Return")
    assert (app.saved.setup["dictionary"], app.saved.setup["proper_names"]) == ("everyday", True)


def test_your_own_list_is_imported_reported_and_played(app):
    stop_worker()  # a running worker keeps the home folder of an earlier test
    (app.folder / "Class 4.csv").write_text("word;count\nzorb;3\nR2D2;1\ncafé;2", encoding="utf-16")
    app.click("Play WordSnap")
    app.click("Words")
    app.click("Use your own list")
    app.click("Open a list")
    app.pick_file(app.folder / "Class 4.csv")
    app.wait_for("2 words, 1 left out")
    app.click("Keep this list")
    app.wait_until(lambda: not app.card)
    assert app.screen.words.agreement.word_list == "Class 4"
    open_wordsnap(app, "ZORBVVVVVV", word_list="Class 4")
    app.press(*"ROB", "Return")
    assert app.prompt.startswith("ROB is not in the list “Class 4”.")
    app.press("Escape", *"ZORB", "Return")
    assert scores(app) == ["15"]
    assert passes_check()


def test_a_game_whose_list_is_missing_goes_on_and_says_so(app):
    open_wordsnap(app, "CATVVVVVV", word_list="Gone")
    assert "“Gone” is not on this computer. The standard dictionary is used instead." in app.text()
    app.press("Return", *"CAT", "Return")
    assert scores(app) == ["5"]


def test_a_word_in_the_history_shows_its_meaning(app):
    open_wordsnap(app, "SWANSVVVVV")
    app.press(*"SWANS", "Return")
    app.settle()
    turns = app.screen.status.turns
    QTest.mouseClick(turns.viewport(), LEFT, pos=turns.visualRect(turns.model().index(0)).center())
    app.click("What does it mean")
    assert "plural of SWAN" in app.text()
