"""Letter Snake with 99 phones: how soon a roll reaches them all, and the longest that the window is blocked.

python -m tests.benchmarks.phones

The phones are WebSocket clients in one other process, on loopback. They all join at once, and all answer each
roll at once. A roll has reached a phone when it has parsed the new die and its own marked squares.
"""

import os
import select
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import monotonic

from tests.support.phones import Phone

PLAYERS, ROLLS = 99, "6415326"


def be_the_phones(link):
    """Prints when each roll reached the last phone."""
    phones = []

    def wait(condition):
        while not condition():
            by_socket = {phone.socket: phone for phone in phones}
            for ready in select.select(list(by_socket), [], [], 0.002)[0]:
                by_socket[ready].read()

    def wait_for_all(condition):
        """The time at which it came true for the last of them."""
        waiting = {phone.socket: phone for phone in phones}
        while waiting := {s: phone for s, phone in waiting.items() if not condition(phone.parts)}:
            for ready in select.select(list(waiting), [], [], 1)[0]:
                waiting[ready].read()
        return monotonic()

    for seat in range(PLAYERS):
        phones.append(phone := Phone(link, wait))
        phone.post(do="sit", seat=seat, name=f"Pupil {seat}")
    wait_for_all(lambda parts: parts.get("sheet"))
    for seat, phone in enumerate(phones):
        plain = [each["at"] for each in phone["sheet"]["squares"] if not {"thing", "ring"} & each.keys()]
        phone.post(do="pick", column=plain[seat % len(plain)][0], row=plain[seat % len(plain)][1])
    for turn in range(1, len(ROLLS) + 1):
        print(wait_for_all(lambda parts, turn=turn: parts["status"]["die"]["round"] >= turn), flush=True)
        for seat, phone in enumerate(phones):
            if words := [each["word"] for each in phone["words"] if each["open"]]:
                for letter in words[seat % len(words)]:
                    phone.post(do="type", letter=letter)
                phone.post(do="ink")
            elif not phone["keys"] and (steps := phone["marks"]["reachable"]):
                phone.post(do="pick", column=steps[0][0], row=steps[0][1])
            else:
                for letter in "THE":
                    phone.post(do="type", letter=letter)
                phone.post(do="give_up")
        for phone in phones:
            phone.until(lambda phone=phone: phone.parts["answered"] == phone.number)
            if phone.parts["status"]["active"] and phone.parts["status"]["die"]["round"] == turn:
                phone.post(do="give_up")  # its word was refused
    print(sum(len(phone.received) for phone in phones) / PLAYERS, flush=True)


def measure(app, name, sheet):
    from tests.benchmarks.window import Heartbeat, rest
    from tests.support.phones import switch_on

    ahead = [{"type": "roll", "face": int(face)} for face in ROLLS]
    app.open_game(game="snake", players=[f"Pupil {n}" for n in range(PLAYERS)], sheet=sheet, ahead=ahead)
    rest(500)
    heart, links, rolled, game = Heartbeat(), [], [], app.screen.game
    act = game.act

    def timed_act(seat, action):
        began = monotonic()
        if seat is None:
            rolled.append(began)
        return act(seat, action)

    def play_until(condition):
        while not condition() and phones.poll() is None:
            rest(20)

    game.act = timed_act
    starting = heart.longest_gap_in(lambda: (links.append(switch_on(app)), rest(1500)))
    command = [sys.executable, "-m", "tests.benchmarks.phones", *links]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as phones:
        joining = heart.longest_gap_in(lambda: play_until(lambda: rolled))
        playing = heart.longest_gap_in(lambda: play_until(lambda: False))
        *heard, received = map(float, phones.stdout)
    delays = [(end - start) * 1e3 for start, end in zip(rolled, heard, strict=False)]
    print(f"{name}: a roll reaches all in {median(delays):.0f} ms (median), {max(delays):.0f} ms at worst")
    print(f"  blocked at most {starting:.0f} ms switching on, {joining:.0f} joining, {playing:.0f} playing")
    print(f"  each phone received {received / 1000:.0f} kB; every roll: {[round(each) for each in delays]}")
    app.leave_everything()


def main():
    from lettergames.cli import main as command
    from lettergames.storage.resources import resource
    from tests.benchmarks.window import App, QApplication, QtBot, qt_api, rest, start_warm_up, stop_worker
    from tests.support.spelling import LISTS

    qt_api.set_qt_api("pyside6")
    _application = QApplication(["benchmark"])
    with tempfile.TemporaryDirectory() as name:
        os.environ["LETTERGAMES_HOME"], folder = name, Path(name)
        (folder / "words.txt").write_text("\n".join(LISTS["long"]))
        new = ["sheet", "new", "--spelling", str(folder / "words.txt"), "--size", "14x14", "--seed", "1"]
        command([*new, "-o", str(folder / "spelling.snake")])
        garden = (
            resource("sheets", "2-walled-garden.snake").read_text()
            + "\n[house_rules]\nnobody_is_out = true\n"
        )
        app = App(QtBot(None), folder)
        app.window.resize(1920, 1080)
        start_warm_up(app.window)
        rest(4000)
        measure(app, "10×10 sheet", garden)
        measure(app, "14×14 spelling sheet", (folder / "spelling.snake").read_text())
        app.close()
        stop_worker()


if __name__ == "__main__":
    be_the_phones(sys.argv[1]) if sys.argv[-1].startswith("http") else main()
