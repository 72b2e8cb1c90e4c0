"""The app's start and memory beside a bare PySide6 window's, and the size of the .deb. Linux only.

xvfb-run -s "-screen 0 1366x900x24" python -m tests.benchmarks.startup [ROUNDS]

It measures the checkout, and the bundle too if packaging/build.py has made one. It needs xdotool.
"""

import ctypes
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

ROOT = Path(__file__).resolve().parents[2]
BUNDLE = ROOT / "build/frozen/lettergames/lettergames"
SOURCE = [sys.executable, "-m", "lettergames"]
BARE = """
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow
app = QApplication([])
window = QMainWindow()
window.setCentralWidget(QLabel("Bare"))
window.resize(1280, 800)
window.show()
app.exec()
"""


class Screen:
    """The middle of an empty Xvfb is black until a window has been painted there."""

    def __init__(self):
        self.x11 = x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = x11.XGetImage.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(x11.XOpenDisplay(None))
        if not self.display:
            sys.exit(__doc__)
        self.root = x11.XDefaultRootWindow(self.display)

    def is_painted(self):
        all_planes, pixmap = ctypes.c_ulong(-1), 2
        image = ctypes.c_void_p(
            self.x11.XGetImage(self.display, self.root, 640, 450, 1, 1, all_planes, pixmap)
        )
        pixel = self.x11.XGetPixel(image, 0, 0)
        self.x11.XDestroyImage(image)
        return bool(pixel & 0xFFFFFF)


def wait_until(condition, pause=0.002):
    deadline = perf_counter() + 60
    while not condition():
        if perf_counter() > deadline:
            sys.exit("Gave up waiting. Is the screen an empty Xvfb?")
        sleep(pause)


@contextmanager
def running(screen, command, saved=None):
    """The process, its home folder, and the seconds from its launch to its first paint."""
    wait_until(lambda: not screen.is_painted())
    with tempfile.TemporaryDirectory() as home:
        if saved:  # one of the app's own games, as Continue opens it
            Path(home, "games").mkdir()
            command = [*command, shutil.copy(saved, Path(home, "games"))]
        began = perf_counter()
        app = subprocess.Popen(
            command, env={**os.environ, "LETTERGAMES_HOME": home}, stderr=subprocess.DEVNULL
        )
        try:
            wait_until(screen.is_painted)
            yield app, Path(home), perf_counter() - began
        finally:
            app.kill()
            app.wait()


def peak_mebibytes(app):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{app.pid}/status").read_text())[1]) / 1024


def start_times(screen, commands, rounds):
    """Interleaved, so that a change of load falls on all alike. The first round only warms the caches."""
    times = {name: [] for name in commands}
    for _ in range(rounds + 1):
        for name, command in commands.items():
            with running(screen, command) as (_, _, seconds):
                times[name].append(seconds)
    return {name: seconds[1:] for name, seconds in times.items()}


def half_played(game, folder):
    """The first half of a game between computers, one of whose seats a person then takes."""
    path = folder / f"{game}.lgame"
    levels = ["--level", "3", "--level", "3"]
    subprocess.run(
        [*SOURCE, "game", "play", game, *levels, "--seed", "1", "-o", path], check=True, capture_output=True
    )
    file = json.loads(path.read_text())
    file["actions"] = file["actions"][: len(file["actions"]) // 2]
    file["players"] = [{"name": "Person"}, {"name": "Computer", "level": 3}]
    path.write_text(json.dumps(file))
    return path, len(file["actions"])


def memory_in_play(screen, command, path, actions, *, own):
    """The peak after more turns, which the person plays by taking every hint."""
    with running(screen, command if own else [*command, path], path if own else None) as (app, home, _):
        focus = ["xdotool", "search", "--sync", "--onlyvisible", "--class", "lettergames", "windowfocus"]
        subprocess.run(focus, check=True)

        def has_gone_on():
            subprocess.run(["xdotool", "key", "--delay", "150", "F2", "F2", "F2", "Return"], check=True)
            saves = (json.loads(save.read_text()) for save in home.glob("*/*.lgame"))
            return any(len(save["actions"]) >= actions + 6 for save in saves)

        wait_until(has_gone_on)
        return peak_mebibytes(app)


def main(rounds=21):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app is not compiled at every start
    screen, bare = Screen(), [sys.executable, "-c", BARE]
    apps = {"source": SOURCE, **({"bundle": [BUNDLE]} if BUNDLE.exists() else {})}
    times = start_times(screen, {"bare": bare, **apps}, rounds)
    for name, seconds in times.items():
        ratio = median(own / other for own, other in zip(seconds, times["bare"], strict=True))
        usual, best = median(seconds) * 1000, min(seconds) * 1000
        print(f"first paint, {name}: median {usual:.0f} ms, best {best:.0f} ms, {ratio:.2f}× (target 1.5)")
    with running(screen, bare) as (app, _, _):
        least = peak_mebibytes(app)
    print(f"memory, bare: {least:.0f} MiB")
    with tempfile.TemporaryDirectory() as folder:
        for game in ("snake", "wordsnap"):
            prepared = half_played(game, Path(folder))
            for name, command in apps.items():
                for origin, own in (("continued", True), ("from a file", False)):
                    peak = memory_in_play(screen, command, *prepared, own=own)
                    print(
                        f"memory, {name}, {game} {origin}: {peak:.0f} MiB, {peak / least:.2f}× (target 2.5)"
                    )
    for deb in ROOT.glob("dist/*.deb"):
        print(f"{deb.name}: {deb.stat().st_size / 1e6:.1f} MB (target 55)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
