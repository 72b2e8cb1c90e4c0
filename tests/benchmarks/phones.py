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
from time import monotonic, process_time, thread_time
from unittest.mock import patch

from PySide6.QtCore import Qt, QTimer

from tests.support.phones import Phone

PLAYERS, ROLLS = 99, "64153"


def be_the_phones(link, *, in_set_up):
    """Prints when each roll reached the last phone. From set-up, they stay only until the game opens."""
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
        if in_set_up:
            phone.post(do="name", name=f"Pupil {seat}")
        else:
            phone.post(do="sit", seat=seat, name=f"Pupil {seat}")
    wait_for_all(lambda parts: parts.get("sheet"))
    if in_set_up:
        return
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


class Gaps(QTimer):
    """The longest that the window has been blocked, by the clock and by its thread's CPU time."""

    def __init__(self):
        super().__init__(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._last, self._longest = (monotonic(), thread_time()), (0, 0)
        self.timeout.connect(self._beat)
        self.start()

    def report(self, name):
        wall, cpu = (round(each * 1e3) for each in self._longest)
        print(f"  {name:13} blocked for at most {wall} ms ({cpu} of CPU)")
        self._last, self._longest = (monotonic(), thread_time()), (0, 0)

    def _beat(self):
        last, self._last = self._last, (monotonic(), thread_time())
        self._longest = [max(self._longest[n], self._last[n] - last[n]) for n in (0, 1)]


def measure(app, name, sheet):
    from lettergames.remote.listener import Listener
    from tests.benchmarks.window import rest

    ahead = [{"type": "roll", "face": int(face)} for face in ROLLS]
    app.open_game(game="snake", players=[f"Pupil {n}" for n in range(PLAYERS)], sheet=sheet, ahead=ahead)
    rest(500)
    game, rolled, cpu = app.screen.game, [], {}
    act, send = game.act, Listener.send

    def timed_act(seat, action):
        if seat is None:
            rolled.append((monotonic(), process_time()))
        return act(seat, action)

    def timed_send(listener, messages):
        send(listener, messages)
        for connection, text in messages:
            if f'"round":{len(rolled)}}}' in (text or "") and rolled:
                cpu.setdefault(len(rolled), {}).setdefault(connection, process_time() - rolled[-1][1])

    def play_until(condition):
        while not condition() and phones.poll() is None:
            rest(20)

    print(name)
    gaps = Gaps()
    app.window.run("phones")
    rest(1500)
    gaps.report("switching on")
    command = [sys.executable, "-m", "tests.benchmarks.phones", app.card.code.link]
    with (
        patch.object(game, "act", timed_act),
        patch.object(Listener, "send", timed_send),
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as phones,
    ):
        play_until(lambda: len(game.model.on_phones) == PLAYERS)
        app.card.dismiss()
        play_until(lambda: rolled)
        gaps.report("joining")
        play_until(lambda: False)
        gaps.report("playing")
        *heard, received = map(float, phones.stdout)
    delays = [round((end - start) * 1e3) for (start, _), end in zip(rolled, heard, strict=False)]
    costs = [round(max(each.values()) * 1e3) for each in cpu.values()]
    print(f"  a roll reaches all in {median(delays)} ms (median), {max(delays)} at worst: {delays}")
    print(f"  the app's CPU time until it is sent: {costs[: len(delays)]} ms, for the faces {ROLLS}")
    print(f"  each phone received {received / 1000:.0f} kB")
    app.leave_everything()


def measure_set_up(app):
    from tests.benchmarks.window import rest

    print("From set-up, with typed names")
    app.window.run("new_snake")
    while app.screen.seating.seats:
        app.screen.seating.stand(0)
    app.window.run("phones")
    rest(500)
    gaps = Gaps()
    command = [sys.executable, "-m", "tests.benchmarks.phones", "set-up", app.card.code.link]
    with subprocess.Popen(command) as phones:
        while len(app.window.phones.host.guests.seats) < PLAYERS and phones.poll() is None:
            rest(20)
        rest(500)
        app.card.dismiss()
        rest(500)
        gaps.report("joining")
        app.press("Return")
        while phones.poll() is None:
            rest(20)
        gaps.report("pressing Play")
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
        measure_set_up(app)
        app.close()
        stop_worker()


if __name__ == "__main__":
    be_the_phones(sys.argv[-1], in_set_up="set-up" in sys.argv) if len(sys.argv) > 1 else main()
