"""Getting in, taking a seat, and getting it back."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QLabel

from lettergames.cli import main
from lettergames.remote import addresses
from lettergames.remote.addresses import Address, laptop_addresses
from lettergames.storage.home.phones import JOINED_PHONES
from lettergames.storage.home.saves import unfinished_games
from tests.support.paper import spelling_sheet
from tests.support.phones import Phone, connect, join, switch_on
from tests.support.playing import open_snake, open_wordsnap

BAG = "CATEISRN" + "SOREDINE" + "AEIOTLNRS" * 2


def rack(phone):
    return "".join(tile["name"][0] for tile in phone["rack"])


def choose_phone(app, name):
    app.window.run("phones")
    app.card.joined.setCurrentRow(
        [app.card.joined.item(n).text() for n in range(app.card.joined.count())].index(name)
    )


def is_listening(link):
    try:
        connect(link.split("/")[2]).close()
    except ConnectionRefusedError:
        return False
    return True


def test_a_player_types_a_name_in_set_up_and_plays_in_the_game(app):
    app.window.run("new_wordsnap")
    app.click("Play on phones")
    phone = Phone(app.card.code.link, app.wait_until)
    assert [button["label"] for button in phone["message"]["buttons"]] == ["Player 1"]
    phone.send(do="name", name="  Zoë\n<b>B</b>\u202e ")
    assert phone["message"]["title"] == "You’re in, Zoë <b>B</b>!"
    for button in ("Done", "Play", "Deal the tiles"):
        app.click(button)
    phone.until(lambda: phone["rack"])
    (seat,) = app.screen.model.on_phones
    assert (app.state.names[seat], len(phone["rack"])) == ("Zoë <b>B</b>", 8)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "Type your name"),
        ("x" * 21, "20 letters"),
        ("Mr Shit", "family"),
        ("s.h.i.t", "family"),
        ("ann", "has that"),
    ],
)
def test_a_name_that_cannot_be_used_gets_a_reason(app, name, reason):
    app.window.run("new_snake")
    join(app, "Ann", typed=True)
    phone = join(app, name, typed=True)
    assert reason in phone["notice"]
    assert len(app.screen.seating.seats) == 2


def test_a_mistyped_name_leaves_no_seat_behind(app):
    app.window.run("new_snake")
    phone = join(app, "Anm", typed=True)
    phone.press("That is not me")
    phone.send(do="name", name="Ann")
    assert [seat.name for seat in app.screen.seating.seats] == ["Player 1", "Ann"]


def test_a_new_name_gets_a_seat_in_wordsnap_until_the_first_move(app):
    open_wordsnap(app, BAG, players=("Ann", "Bo"))
    ann = join(app, "Ann")
    ann.spell("CA")
    cy = join(app, "Cy", typed=True)
    cy.until(lambda: cy["rack"] and len(ann["chips"]) == 3)
    assert (rack(cy), len(ann["laying"]["tiles"]), len(unfinished_games())) == ("AEIOTLNR", 2, 1)
    assert app.saved.opening.names == ("Ann", "Bo", "Cy")


def test_a_new_name_gets_a_seat_in_letter_snake_until_the_first_roll(app):
    open_snake(app, "4", players=("Ann", "Bo"))
    join(app, "Ann").send(do="pick", column=0, row=0)
    cy = join(app, "Cy", typed=True)
    cy.until(lambda: cy["sheet"])
    assert [player.started for player in app.state.players] == [True, False, False]
    assert app.screen.model.on_phones == {0, 2}


def test_the_tv_stays_on_when_a_newcomer_is_seated_and_goes_off_with_the_game(app):
    open_wordsnap(app, BAG, players=("Ann", "Bo"))
    switch_on(app)
    app.window.run("tv")
    tv = app.screen.spectator
    cy = join(app, "Cy", typed=True)
    cy.until(lambda: cy["rack"])
    app.settle()
    assert tv.isVisible()
    assert "Cy" in [each.text() for each in tv.findChildren(QLabel) if each.isVisible()]
    app.window.go_home()
    app.wait_until(lambda: not app.window.findChildren(type(tv)))


@pytest.mark.parametrize(("typed", "has_code"), [(False, True), (True, True), (True, False)])
def test_the_host_hands_the_seat_of_an_absent_device_to_a_new_one(app, typed, has_code):
    open_wordsnap(app, BAG, players=("Ann", "Bo"))
    old = join(app, "Ann")
    app.restart()
    app.window.open_file(unfinished_games()[0])
    new = Phone(old.link if has_code else old.link.partition("#")[0], app.wait_until)
    new.send(do="name", name="ann") if typed else new.press("Ann")
    app.wait_until(lambda: app.named("1 phone asks to join"))
    assert (new["rack"], "let you in" in new["message"]["text"]) == (None, True)
    app.window.run("phones")
    assert "asks for their seat on another device" in app.text()
    app.click("Let in")
    new.until(lambda: new["rack"])
    assert (rack(new), Phone(old.link, app.wait_until, old["token"])["rack"]) == ("CATEISRN", None)


def test_a_device_that_comes_back_in_time_keeps_its_seat(app):
    open_wordsnap(app, BAG, players=("Ann", "Bo"))
    old = join(app, "Ann")
    new = Phone(old.link, app.wait_until)
    old.close()
    new.until(lambda: len(new["message"]["buttons"]) == 2)
    new.press("Ann")
    back = Phone(old.link, app.wait_until, old["token"])
    app.window.run("phones")
    app.click("Let in")
    new.until(lambda: new["message"]["title"] == "Who are you?")
    assert (rack(back), new["rack"]) == ("CATEISRN", None)


def test_a_latecomer_is_in_the_next_game(app):
    open_wordsnap(app, BAG, players=("Ann", "Bo"))
    app.press("Space", *"CAT", "Return")
    cy = join(app, "Cy", typed=True)
    assert (cy["message"]["title"], app.state.names) == ("You’re next, Cy!", ("Ann", "Bo"))
    assert "has that name" in join(app, "CY", typed=True)["notice"]
    app.wait_until(lambda: app.named("Phones are on: 2 (1 waiting)"))
    app.window.run("finish")
    app.click("Yes, count up")
    app.click("Play again")
    cy.until(lambda: cy["rack"])
    assert app.state.names == ("Bo", "Ann", "Cy")


def test_phones_follow_their_players_into_the_next_game(app):
    open_snake(app, "4", players=("Ann", "Bo"))
    phone = join(app, "Bo")
    app.window.run("new_wordsnap")
    assert "Bo" in [seat.name for seat in app.screen.seating.seats]
    open_wordsnap(app, BAG, players=("Bo", "Ann"))
    phone.until(lambda: phone["rack"])
    assert (rack(phone), phone["sheet"]) == ("CATEISRN", None)


def test_a_seat_can_be_taken_only_once_and_never_a_computers(app):
    open_wordsnap(app, BAG + "E" * 8, players=("Ann", "Bo", {"name": "Pip", "level": 1}))
    ann, late = join(app, "Ann"), Phone(app.window.phones.host.link, app.wait_until)
    for seat, name in enumerate(["Ann", "Ann", "Pip", "Cy"]):
        late.send(do="sit", seat=seat, name=name)
        assert not late["rack"]
    ann.send(do="stand")
    ann.send(do="sit", seat=1, name="Bo")
    assert (rack(ann), app.screen.model.on_phones) == ("CATEISRN", {0})


def test_somebody_who_types_the_address_sees_nothing_until_the_host_lets_them_in(app):
    open_wordsnap(app, BAG, players=("Ann", "Bo"))
    address = switch_on(app).partition("#")[0]
    guest, stranger = (
        Phone(address, app.wait_until),
        Phone(address + "#guessed", app.wait_until, token="guessed"),
    )
    guest.send(do="name", name="bo")
    stranger.send(do="name", name="Eve")
    assert b"Ann" not in guest.received + stranger.received
    app.wait_until(lambda: app.named("2 phones ask to join"))
    app.window.run("phones")
    app.click("Let in")
    app.click("No")
    guest.until(lambda: guest["rack"])
    stranger.until(lambda: stranger.is_closed)
    assert (rack(guest), stranger["token"], stranger["message"]["title"]) == (
        "SOREDINE",
        None,
        "Not this time",
    )


def test_a_phone_that_comes_back_has_its_seat_and_its_draft(app):
    open_wordsnap(app, BAG, players=("Ann", "Bo"))
    phone = join(app, "Ann")
    phone.send(do="lay", slot=0)
    phone.close()
    again = Phone(phone.link.partition("#")[0], app.wait_until, phone["token"])
    assert [tile["name"] for tile in again["laying"]["tiles"]] == ["C, being laid"]
    Phone(phone.link, app.wait_until, phone["token"])
    again.until(lambda: again.is_closed)
    assert "another tab" in again["message"]["title"]


def test_after_a_restart_the_saved_game_brings_its_phones_back(app):
    open_wordsnap(app, BAG, players=("Ann", "Ann"))
    link = switch_on(app)
    phone = Phone(link, app.wait_until)
    phone.send(do="sit", seat=1, name="Ann")
    app.restart()
    assert not is_listening(link)
    app.window.open_file(unfinished_games()[0])
    again = Phone(link.partition("#")[0], app.wait_until, phone["token"])
    assert rack(again) == "SOREDINE"
    assert again["position"] != phone["position"]


def test_a_token_and_its_seat_are_stored_before_the_phone_is_told(app, monkeypatch):
    monkeypatch.setattr("lettergames.remote.host._GATHER_MS", 600_000)
    open_snake(app, "4")
    phone = join(app, "Ann")
    assert [vars(each) for each in JOINED_PHONES.load().devices] == [
        {"token": phone["token"], "name": "Ann", "seat": 0, "waits": False}
    ]


def test_the_app_listens_only_while_phones_are_on_and_shows_it(app):
    open_snake(app, "4")
    assert not app.window.phones.host.is_on
    phone = join(app, "Ann")
    app.wait_until(lambda: app.named("Phones are on: 1"))
    app.window.go_home()
    assert not is_listening(phone.link)
    open_snake(app, "4")
    assert not app.window.phones.host.is_on
    assert not Phone(switch_on(app).partition("#")[0], app.wait_until, phone["token"])["token"]


def test_closing_the_table_ends_every_token(app):
    open_snake(app, "4")
    phone = join(app, "Ann")
    app.window.run("phones")
    app.click("Switch phones off")
    phone.until(lambda: phone.is_closed)
    assert (phone["message"]["last"], is_listening(phone.link), app.screen.grid.isVisible()) == (
        True,
        False,
        True,
    )
    address = switch_on(app).partition("#")[0]
    assert not Phone(f"{address}#{phone.link.partition('#')[2]}", app.wait_until, phone["token"])["token"]


def test_the_host_moves_a_seat_back_to_the_laptop(app):
    open_wordsnap(app, BAG, players=("Ann", "Bo"))
    phone = join(app, "Ann")
    choose_phone(app, "Ann")
    app.click("Move to the laptop")
    app.click("Done")
    phone.until(lambda: not phone["rack"])
    assert app.screen.cover.isVisible()
    app.press("Space", *"CAT", "Return")
    assert len(app.state.table) == 3


def test_a_removed_phone_cannot_come_back_by_its_token_or_the_old_code(app):
    open_wordsnap(app, BAG, players=("Ann", "Bo"))
    phone = join(app, "Ann")
    choose_phone(app, "Ann")
    app.click("Remove the phone")
    phone.until(lambda: phone.is_closed)
    assert not Phone(phone.link, app.wait_until, phone["token"])["token"]
    assert app.card.code.link != phone.link


def test_when_nobody_joins_the_card_gives_the_usual_causes_and_the_other_addresses(app, monkeypatch):
    monkeypatch.setattr("lettergames.screens.phones.join_card.HELP_AFTER_MS", 300)
    found = [Address("127.0.0.1", "Wi-Fi"), Address("127.0.0.2", "Cable")]
    monkeypatch.setattr(addresses, "laptop_addresses", lambda: found)
    app.window.run("new_snake")
    app.window.run("phones")
    first = app.card.code.link
    assert not is_listening(first.replace("0.1:", "0.2:"))
    app.wait_for("firewall")
    if sys.platform == "linux":  # elsewhere loopback has only one address
        app.choose("This computer’s address", "127.0.0.2")
        assert (is_listening(first), is_listening(app.card.code.link)) == (False, True)


def test_a_laptop_with_no_network_says_so(app, monkeypatch):
    monkeypatch.setattr(addresses, "laptop_addresses", list)
    app.window.run("new_snake")
    app.window.run("phones")
    assert "not on a network" in app.text()


def test_the_address_that_phones_can_most_likely_reach_comes_first(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "eth0": "169.254.3.4",
        "docker0": "172.17.0.1",
        "wlan0": "192.168.1.5",
        "six": ("::1",),
    }
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert [address.adapter for address in laptop_addresses()] == ["wlan0", "docker0", "eth0"]


@pytest.mark.parametrize(
    "words",
    [
        ["--phones", "127.0.0.1:0"],
        ["a.lgame", "--phones", "127.0.0.1"],
        ["a.lgame", "--phones", "127.0.0.1:70000"],
    ],
)
def test_a_bad_call_is_refused(words, capsys):
    assert main(words) == 2
    assert "--phones" in capsys.readouterr().err


def test_the_command_prints_a_link_that_works_or_says_why_not(app):
    open_wordsnap(app, BAG, players=("Ann", "Bo"))
    command = [sys.executable, "-m", "lettergames", app.folder / "game.lgame", "--phones"]
    own_home = {**os.environ, "LETTERGAMES_HOME": str(app.folder / "other")}
    with subprocess.Popen(
        [*command, "127.0.0.1:0"], stdout=subprocess.PIPE, text=True, env=own_home
    ) as process:
        try:
            phone = Phone(process.stdout.readline().strip(), app.wait_until)
            phone.press("Bo")
            assert rack(phone) == "SOREDINE"
            second = subprocess.run(
                [*command, phone.link.split("/")[2]], capture_output=True, text=True, env=own_home, timeout=60
            )
        finally:
            process.kill()
    assert (second.returncode, second.stdout) == (2, "")
    assert "another program is using it" in second.stderr


def test_aiohttp_is_not_loaded_until_phones_are_switched_on():
    script = (
        "import sys; from PySide6.QtWidgets import QApplication; app = QApplication([]);"
        "from lettergames.app.warm_up import _import_all; list(_import_all('lettergames.screens'));"
        "assert 'lettergames.remote.host' in sys.modules and not {'aiohttp', 'segno'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("answer", "names"), [("No, leave them out", ("Ann",)), ("Yes, keep everyone", ("Player 1", "Ann"))]
)
def test_a_spelling_game_asks_about_seats_that_have_no_phone(app, answer, names):
    app.window.set_up("snake", spelling_sheet())
    ann = join(app, "Ann", typed=True)
    ann.until(lambda: ann["lobby"])
    app.press("Return")
    app.wait_for("Player 1 has no phone")
    app.click(answer)
    ann.until(lambda: ann["status"])
    assert (tuple(app.state.names), app.screen.model.on_phones) == (names, {len(names) - 1})
