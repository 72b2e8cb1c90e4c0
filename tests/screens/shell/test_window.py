import sys

import pytest
from PySide6.QtGui import QAction

from lettergames.screens.shell.commands import MENUS
from lettergames.storage.home.saves import unfinished_games
from tests.support.playing import click_square, open_snake, open_wordsnap, scores


def test_the_rules_are_one_key_away_and_the_game_waits(app):
    open_wordsnap(app, "CATVVVVVV")
    app.press(*"CA", "F1")
    assert "trademark of SD Toyz" in app.screen.browser.toPlainText()
    app.press("Escape", "T", "Return")
    assert scores(app) == ["5"]


@pytest.mark.parametrize(
    ("page", "text"), [("Letter Snake", "Hearts"), ("Keys", "Ctrl+Z"), ("About", "UKACD")]
)
def test_each_help_page_opens(app, page, text):
    app.press("F1")
    app.click(page)
    assert text in app.screen.browser.toPlainText()


@pytest.mark.parametrize("game", ["snake", "wordsnap"])
def test_no_two_commands_of_a_game_share_a_key(app, game):
    commands = [command for menu in MENUS.values() for command in menu if command.game in (None, game)]
    keys = [key.toString() for command in commands for key in command.shortcuts]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("name", ["bad.snake", "bad.lgame"])
def test_an_unreadable_file_gets_one_plain_message(app, name):
    (app.folder / name).write_text("<b>nonsense")
    app.press("Ctrl+O")
    app.pick_file(app.folder / name)
    assert len(app.window.cards) == 1
    assert f"{name}: " in app.text()


def test_opening_a_game_never_judges_its_words_again_nor_changes_its_file(app):
    play = {"type": "play", "at": [0, 0, 0, 0], "direction": "down", "word": "VVV", "tiles": "VVV"}
    open_wordsnap(app, "V" * 12, actions=[play])
    before = (app.folder / "game.lgame").read_bytes()
    app.click("Pass")
    assert scores(app) == ["12"]
    assert (app.folder / "game.lgame").read_bytes() == before


def test_a_game_is_discarded_only_after_asking(app):
    open_wordsnap(app, "V" * 12)
    app.press("V")
    app.click("Home")
    app.click("Delete this game")
    assert unfinished_games()
    app.click("Delete")
    assert (unfinished_games(), app.named("Continue")) == ([], [])


def test_play_goes_on_when_nothing_can_be_saved(app, home):
    home.write_text("a file where the folder should be")
    open_wordsnap(app, "CATVVVVVV")
    assert "it cannot be saved" in app.text()
    app.press("Return", *"CAT", "Return")
    assert (scores(app), app.card) == (["5"], None)


def test_tab_stays_inside_a_card(app):
    open_wordsnap(app, "V" * 12)
    app.press("Ctrl+L")
    for _ in range(5):
        app.press("Tab")
        assert app.card.isAncestorOf(app.window.focusWidget())


def test_tab_and_the_arrows_follow_the_layout_also_for_players_added_later(app):
    app.press("Ctrl+1")
    app.add_player("Ann")
    app.add_player("Bo")
    app.named("Seat 1")[0].setFocus()
    names = []
    for key in ("Right", "Tab", "Right", "Right", "Tab"):
        names.append(app.window.focusWidget().accessibleName())
        app.press(key)
    assert names == ["Seat 1: Ann", "Seat 2: Bo", "Ann", "Bo", "New player"]


def test_a_double_click_opens_a_screen_or_a_card_and_does_no_more(app):
    app.double_click("Campaign")
    assert app.screen.title == "Campaign"
    app.press("Escape")
    app.double_click("Look up a word")
    app.type("swan")
    assert "SWAN is in the standard dictionary." in app.text()


def test_a_letter_button_can_be_clicked_twice_in_a_hurry(app):
    open_snake(app, "4")
    click_square(app, "A1")
    app.press("Return")
    app.double_click("O")
    assert app.screen.controller.view.draft.typed == "OO"


def test_the_real_die_item_is_ticked_while_it_is_on(app):
    open_snake(app, "4")
    (item,) = [action for action in app.window.findChildren(QAction) if action.text() == "Use a Real Die"]
    assert not item.isChecked()
    item.trigger()
    assert item.isChecked() and app.window.preferences.settings.real_die
    app.window.preferences.update(real_die=False)
    assert not item.isChecked()


@pytest.mark.skipif(sys.platform == "win32", reason="it needs links")
@pytest.mark.parametrize("suffix", [".lgame", ".snake", ""])
def test_a_path_that_cannot_be_a_file_gets_a_plain_message(app, suffix):
    (loop := app.folder / f"loop{suffix}").symlink_to(f"loop{suffix}")
    for path, cause in ((loop, "leads back to itself"), (app.folder / ("x" * 300 + suffix), "too long")):
        app.window.open_file(path)
        assert cause in app.text()
        app.press("Return")
