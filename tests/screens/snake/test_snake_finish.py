"""The last moves of a game of Letter Snake."""

import pytest

from tests.support.playing import click_square, marked, open_snake

COIN = {"objective": 'kind = "collect"\nthing = "coin"', "things": 'coin = ["E1"]'}


def start_and_ink(app, players, **setup):
    open_snake(app, "4", players=players, **COIN, **setup)
    for _ in players:
        click_square(app, "A1")
        app.press("Return")
    app.press("Space", *"LAMP", "Return")


def test_a_click_on_the_last_coin_spends_the_heart_that_wins(app):
    start_and_ink(app, [{"name": "Ann", "hearts": 1}])
    assert app.prompt.endswith("Click a yellow square to spend a heart, or use the arrow keys.")
    assert set(marked(app)) == {"C1", "D2", "E2", "E1"}
    for elsewhere in ("D1", "A4"):
        click_square(app, elsewhere)
    assert app.state.players[0].hearts == 1
    click_square(app, "E1")
    assert app.state.winners == (0,)


@pytest.mark.parametrize("keys", [["Return"], ["Space"], ["Right", "Return"]])
def test_the_keyboard_spends_the_heart_that_wins(app, keys):
    start_and_ink(app, [{"name": "Ann", "hearts": 1}])
    app.press(*keys)
    assert app.state.winners == (0,)


def test_the_main_button_leads_to_a_win_that_takes_two_hearts(app):
    open_snake(app, "4", players=[{"name": "Ann", "hearts": 2}], **COIN | {"things": 'coin = ["E3"]'})
    click_square(app, "A1")
    app.press("Return", *"LAMP", "Return")
    app.click("Use 2 hearts to win!")
    app.click("Use a heart")
    app.click("Use a heart to win!")
    assert app.state.winners == (0,)


def test_the_winning_heart_can_be_kept(app):
    start_and_ink(app, [{"name": "Ann", "hearts": 1}])
    app.click("Keep my heart")
    assert (app.state.round, app.state.players[0].hearts) == (2, 1)


def test_the_last_turn_is_announced_and_passes_to_nobody(app):
    start_and_ink(app, [{"name": "Ann", "hearts": 1}, {"name": "Bo", "hearts": 1}])
    click_square(app, "E1")
    assert app.prompt.startswith("You have done every goal!")
    app.click("Pass to Bo")
    assert app.screen.cover.greeting == "Last turn, Bo!"
    app.press("Space", *"LAMP", "Return")
    assert "Ann is next" not in app.prompt
    app.click("Keep my heart")
    assert app.state.winners == (0,)
