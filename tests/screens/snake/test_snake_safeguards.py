"""Buttons do what they say, a real die changes only its own rolls, and a copy is never the original."""

from datetime import date

import pytest

from lettergames.core.modes import Mode
from lettergames.storage.formats.game_file import read_game
from lettergames.storage.home.saves import unfinished_games
from tests.support.playing import click_square, give_up, inked_words, open_snake, open_wordsnap, rack


def roll_from_the_corner(app, rolls, **setup):
    open_snake(app, rolls, **setup)
    click_square(app, "A1")
    app.click("Roll the die")


def test_stay_put_stays_put_wherever_the_cursor_is(app):
    roll_from_the_corner(app, "4", players=({"name": "Ann", "hearts": 1},))
    app.press("Ctrl+E", "Right")
    app.click("Stay put")
    player = app.state.players[0]
    assert (player.hearts, str(player.at), len(player.ink)) == (0, "A1", 1)


def test_the_main_button_takes_the_step_that_a_hint_names_and_does_not_stay_put(app):
    roll_from_the_corner(app, "4", players=({"name": "Ann", "hearts": 1},), grid="QQQ\nQQQ\nQQQ")
    app.press("F2")
    app.wait_until(lambda: "Use a heart" in app.prompt)
    app.click("Step to")
    player = app.state.players[0]
    assert (player.hearts, len(player.ink)) == (0, 2)


def test_the_game_is_not_passed_on_while_a_hinted_heart_is_still_to_use(app):
    sheet = {
        "objective": 'kind = "collect"\nthing = "coin"\ncount = 3',
        "things": 'coin = ["D2", "A5", "E5"]',
    }
    players = ({"name": "Ann", "hearts": 3}, "Bo")
    open_snake(app, "3", players, {"cover": False}, grid="CQTQQ\n" + "QQQQQ\n" * 4, **sheet)
    for _ in players:
        click_square(app, "A1")
        app.press("Return")
    app.click("Roll the die")
    app.press("F2")
    app.wait_until(lambda: "Thinking" not in app.prompt)
    app.press("F2", "F2")
    assert "Then use a heart" in app.prompt
    app.press("Return")
    assert inked_words(app)
    assert not app.screen.controller._hand_over.isActive()


def test_ink_the_word_does_not_pick_the_square_under_the_cursor(app):
    roll_from_the_corner(app, "4")
    click_square(app, "D1")
    app.press(*"AM", "Down")
    app.click("Ink the word")
    assert inked_words(app) == ["LAMP"]


def test_a_real_die_cannot_replace_a_roll_that_the_app_made(app):
    app.window.preferences.update(real_die=True)
    roll_from_the_corner(app, "4")
    app.press("5")
    assert app.state.face == 4


def test_a_number_typed_as_the_game_ends_leaves_one_ending(app):
    app.window.preferences.update(real_die=True)
    rivals = [{"name": name, "level": 4} for name in ("R1", "R2")]
    open_snake(app, "", players=("Ann", *rivals), objective='kind = "words"\ncount = 1')
    click_square(app, "A1")
    app.press("4")
    app.wait_until(lambda: app.state.round == 1)
    screen = app.screen
    give_up(app)
    while not app.state.over:
        app.press("4")
    screen.controller.enter_face(4)
    screen.show_result()
    assert len(app.named("Play again")) == 1


@pytest.mark.parametrize("mode", [Mode.DAILY, Mode.CAMPAIGN, Mode.TRIAL])
def test_a_file_from_elsewhere_is_an_ordinary_game_and_is_saved(app, mode):
    open_snake(app, "4", options={"mode": mode, "stage": str(date.today())})
    click_square(app, "A1")
    assert (app.saved.options.mode, len(app.saved.actions)) == (Mode.FREE, 1)
    app.press("Return")
    give_up(app)
    assert [result.mode for result in app.window.results.all] == [Mode.FREE]


def test_a_saved_copy_does_not_carry_the_mode(app):
    app.window.run("snake_tutorial")
    app.press("Ctrl+S")
    app.pick_file(app.folder / "copy.lgame")
    assert read_game(app.folder / "copy.lgame").options.mode == Mode.FREE


def test_a_half_made_word_is_there_after_quitting(app):
    roll_from_the_corner(app, "4")
    app.press(*"LAM")
    app.restart()
    app.window.open_file(unfinished_games()[0])
    app.press("P", "Return")
    assert inked_words(app) == ["LAMP"]


def test_half_laid_tiles_are_saved_without_waiting_for_the_window_to_close(app):
    open_wordsnap(app, "CATSVVVVV")
    app.press(*"CAT")
    app.wait_until(lambda: app.saved.options.drafts)
    app.restart()
    app.window.open_file(unfinished_games()[0])
    assert rack(app) == "___SVVVV"
