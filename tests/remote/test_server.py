"""What the server refuses. Each time, only that connection suffers."""

import json
from random import Random

import pytest

from lettergames.remote import limits
from tests.support.phones import Phone, connect, fetch, join, request, upgrade
from tests.support.playing import open_snake, open_wordsnap

BAG = "CAT?ISRN" + "SOREDINE" + "AEIOTLNRS" * 2


@pytest.fixture
def table(app):
    open_wordsnap(app, BAG, players=("Ann", "Bo"))
    ann, bo = join(app, "Ann"), join(app, "Bo")
    yield bo
    ann.spell("CAT")
    ann.press("Play")
    assert len(app.state.table) == 3, "the game goes on"


def address_of(phone):
    return phone.link.split("/")[2]


def test_only_the_pages_own_files_are_served(table):
    address = address_of(table)
    status, page = fetch(address, request(address))
    assert (status, b"default-src 'self'" in page) == (200, True)
    for path in (
        "/../pyproject.toml",
        "/%2e%2e/fonts/OFL.txt",
        "/OFL.txt",
        "/parts.d.ts",
        "/phone/",
        "//main.js/",
    ):
        assert fetch(address, request(address, path))[0] == 404
    assert fetch(address, request(address, method="POST"))[0] == 405


def test_a_foreign_host_or_origin_is_refused(table):
    address = address_of(table)
    for data in (
        request(address, Host="games.invalid"),
        request(address, Origin="http://games.invalid"),
        upgrade(address, Host="games.invalid", Origin="http://games.invalid"),
        *(
            upgrade(address, Origin=origin)
            for origin in (None, "null", "http://127.0.0.1:1", f"http://{address}.invalid")
        ),
    ):
        assert fetch(address, data)[0] == 403


def test_a_malformed_or_oversized_message_closes_its_connection(app, table):
    token = table["token"]
    now = {"number": 1, "position": table["position"]}
    wrong = [
        {"do": "explode"},
        {"do": "lay", "slot": 8},
        {"do": "tap", "x": 1e99, "y": 0},
        {"do": "type", "letter": "4"},
    ]
    texts = ["nonsense", "[]", "[" * 1000, '{"number": []}', "{}" + " " * limits.MESSAGE_BYTES]
    for text, kind in [
        *((json.dumps(now | each), 1) for each in wrong),
        *((each, 1) for each in texts),
        ("{}", 2),
    ]:
        phone = Phone(table.link, app.wait_until, token)
        phone.send_text(text, kind)
        phone.until(lambda phone=phone: phone.is_closed)


def test_a_stranger_cannot_make_a_move(app, table):
    stranger = Phone(table.link.partition("#")[0], app.wait_until)
    stranger.send(do="sit", seat=0, name="Ann")
    assert (stranger.is_closed, stranger["rack"]) == (True, None)


def test_a_flood_of_messages_closes_its_connection(table):
    table.socket.sendall(b"\x81\x82\0\0\0\0{}" * 3 * limits.MESSAGE_BURST)
    table.until(lambda: table.is_closed)


def test_connections_are_limited(app, table, monkeypatch):
    monkeypatch.setattr(limits, "STRANGERS", 1)
    monkeypatch.setattr(limits, "DEVICES", 2)
    address = address_of(table)
    _, second = (Phone(f"http://{address}/", app.wait_until) for _ in range(2))
    assert "Too many" in second["message"]["text"]
    assert "no room" in Phone(table.link, app.wait_until)["message"]["text"]
    monkeypatch.setattr(limits, "CONNECTIONS", 3)
    with connect(address) as one_too_many:
        assert one_too_many.recv(1) == b""


def test_a_silent_connection_is_dropped(table, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    with connect(address_of(table)) as silent:
        assert silent.recv(1) == b""


@pytest.mark.parametrize("game", ["snake", "wordsnap"])
def test_no_order_of_gestures_breaks_the_game(app, game, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10_000)
    if game == "snake":
        extra = "[house_rules]\nleap_on = [1, 6]\nnobody_is_out = true\nstarting_hearts = 2"
        open_snake(
            app, "", players=("Ann", "Bo"), objective='kind = "list"\nwords = ["lamp", "swan"]', extra=extra
        )
    else:
        open_wordsnap(app, BAG, players=("Ann", "Bo"))
    phones, chance = [join(app, "Ann"), join(app, "Bo")], Random(3)
    requests = sorted(app.window.phones.host.activity.requests().keys() - {"hint", "pass"})
    for _ in range(250):
        numbers = {key: chance.randint(-150, 150) for key in ("x", "y", "from_x", "from_y")}
        numbers |= {key: chance.randrange(5) for key in ("slot", "to", "column", "row", "question")}
        others = {
            "letter": chance.choice("ACT"),
            "word": "LAMP",
            "direction": "down",
            "slots": [1],
            "yes": True,
        }
        phone = chance.choice(phones)
        phone.send(do=chance.choice(requests), right=1, down=0, **numbers, **others)
        assert not phone.is_closed
    assert app.screen.model.history.actions
