"""Each game is played to its end twice, with different secrets. Ann's phone must get the very same bytes."""

import re
from itertools import count
from tempfile import mkdtemp

import pytest

from tests.support.phones import join
from tests.support.playing import open_snake, open_wordsnap


@pytest.fixture
def record(app, monkeypatch):
    """Plays a game, and gives every byte that each phone received."""
    monkeypatch.setattr("lettergames.controllers.snake.controller._PHONES_PACE_MS", 600_000)
    monkeypatch.setattr("lettergames.remote.limits.MESSAGE_BURST", 1_000)
    monkeypatch.setattr("secrets.token_hex", lambda size: "game")

    def play(open_game, steps):
        numbers = count()
        monkeypatch.setattr("secrets.token_urlsafe", lambda size: f"secret{next(numbers)}")
        monkeypatch.setenv("LETTERGAMES_HOME", mkdtemp(dir=app.folder))
        app.restart()
        open_game()
        phones = {name: join(app, name) for name in ("Ann", "Bo")}
        for name, *message in steps:
            if name == "roll":
                app.screen.controller.go_on()
            elif message[0] == "spell":
                phones[name].spell(message[1])
            else:
                phones[name].send(do=message[0], **dict(*message[1:]))
            for phone in phones.values():
                app.settle()
                phone.send(do="confirm", position="long ago")  # ignored, but answered after all else
        assert phones["Ann"]["result"]
        app.leave_everything()
        return [re.sub(rb"Date: .*", b"", phone.received) for phone in phones.values()]

    return play


def test_a_phone_learns_nothing_of_another_rack_or_draft_or_of_the_bag(app, record):
    def game(rack, draft, swapped, rest):
        bag = "CATQZXJK" + "S" + rack + "VVV" + rest
        steps = [
            *[("Ann", "spell", "CAT"), ("Ann", "confirm"), ("Bo", "tap", {"x": 0, "y": 0})],
            *[
                ("Bo", "spell", draft),
                ("Bo", "confirm"),
                ("Bo", "cancel"),
                ("Bo", "reorder", {"slot": 1, "to": swapped}),
            ],
            *[("Bo", "lay", {"slot": 0, "x": 300, "y": 0}), ("Bo", "confirm"), ("Ann", "pass")],
            *[("Bo", "exchange", {"slots": [swapped]}), *[("Ann", "pass"), ("Bo", "pass")] * 2],
        ]
        return record(lambda: open_wordsnap(app, bag, players=("Ann", "Bo")), steps)

    # Bo's tiles are all worth one point, since the closing score tells what they add up to.
    (ann, bo), (ann_again, bo_again) = (
        game("EEEIIIO", "EIO", 2, "AAOUNNT"),
        game("NNRRTTL", "RTL", 5, "TNNUOAA"),
    )
    assert ann == ann_again
    assert bo != bo_again


def test_a_phone_learns_nothing_of_another_sheet_or_of_rolls_to_come(app, record):
    def game(start, draft, word, rolls):
        steps = [
            *[("Ann", "pick", {"column": 0, "row": 0}), ("Bo", "pick", start), ("roll",)],
            *[("Bo", "spell", draft), ("Bo", "ink"), ("Bo", "cancel"), ("Bo", "spell", word), ("Bo", "ink")],
            *[("Ann", "spell", "LAMP"), ("Ann", "ink"), ("roll",)],
            *[("Bo", "give_up"), ("Ann", "pick", {"column": 3, "row": 1})],
        ]
        recorded = record(lambda: open_snake(app, rolls, players=("Ann", "Bo")), steps)
        # The result names each player's longest word, and is the first that may.
        return [data.replace(f"Longest word: {word}".encode(), b"") for data in recorded]

    ann, bo = game({"column": 0, "row": 0}, "LQQP", "LOOP", "41123")
    ann_again, bo_again = game({"column": 3, "row": 0}, "PZZL", "PAIL", "41655")
    assert ann == ann_again
    assert bo != bo_again
