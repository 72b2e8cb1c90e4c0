import json

import pytest

from lettergames.storage.home.saves import unfinished_games
from lettergames.storage.home.settings import SETTINGS
from tests.support.big_files import snake_game

WHOLE = snake_game(1, 4).encode()
THIRD_ROLL = WHOLE.replace(b'"roll"', b'"ROLL"', 2).index(b'{"type": "roll"')
DAMAGED = {
    "cut short": WHOLE[: THIRD_ROLL + 9],
    "ends in NULs": WHOLE[: THIRD_ROLL + 9].ljust(len(WHOLE), b"\0"),
    "a face of 7": WHOLE[:THIRD_ROLL] + WHOLE[THIRD_ROLL:].replace(b'"face": 1', b'"face": 7', 1),
    "against the rules": WHOLE[:THIRD_ROLL] + b'{"type": "done", "player": 0}, ' + WHOLE[THIRD_ROLL:],
}


def keep(home, data):
    (home / "games").mkdir(parents=True)
    (home / "games" / "mine.lgame").write_bytes(data)


@pytest.mark.parametrize("data", DAMAGED.values(), ids=DAMAGED)
def test_continue_offers_what_can_be_read_and_keeps_the_damaged_file(app, home, data):
    keep(home, data)
    app.restart()
    app.click("Continue")
    assert "as far as turn 2" in app.text()
    app.click("Cancel")
    assert unfinished_games()[0].read_bytes() == data
    app.click("Continue")
    app.click("Play on")
    assert (app.card, app.state.round, app.saved.turns, len(unfinished_games())) == (None, 2, 2, 1)
    assert (home / "damaged" / "mine.lgame").read_bytes() == data


def test_a_damaged_file_from_elsewhere_stays_where_it_is(app):
    (path := app.folder / "sent.lgame").write_bytes(DAMAGED["a face of 7"])
    app.window.open_file(path)
    app.click("Play on")
    assert (app.state.round, len(app.saved.ahead), path.read_bytes()) == (2, 1, DAMAGED["a face of 7"])


@pytest.mark.parametrize("cut", [None, -20])
def test_a_game_from_a_newer_release_says_so_and_is_left_alone(app, home, cut):
    keep(home, data := WHOLE.replace(b'"format": 1', b'"format": 2')[:cut])
    app.restart()
    assert cut or "newer release" in app.text()
    app.click("Continue")
    assert "newer release" in app.text()
    assert unfinished_games()[0].read_bytes() == data


def test_damaged_settings_come_back_with_one_message(app, home):
    app.window.preferences.allow(["ZORB"])
    SETTINGS.path.write_bytes(bytes(300))
    app.restart()
    assert "spare copy" in app.text()
    assert (app.window.preferences.settings.house_words, len(app.window.cards)) == ({"ZORB"}, 1)
    app.restart()
    assert (app.card, (home / "settings-damaged-1.json").read_bytes()) == (None, bytes(300))


def test_settings_from_a_newer_release_are_left_alone(app, home):
    home.mkdir(exist_ok=True)
    SETTINGS.path.write_text(newer := json.dumps({"format": 2}))
    app.restart()
    assert "newer release" in app.text()
    app.window.preferences.allow(["ZORB"])
    assert (app.window.preferences.settings.house_words, SETTINGS.path.read_text()) == ({"ZORB"}, newer)


def test_many_unfinished_games_can_all_be_reached(app, home):
    keep(home, WHOLE)
    for number in range(11):
        (home / "games" / f"{number}.lgame").write_bytes(WHOLE)
    app.restart()
    app.click("10 older games")
    app.wait_until(lambda: app.text().count("turn 4") == 12)
