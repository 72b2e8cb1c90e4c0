"""How wide WordSnap's tiles are in whole games, and what a frame of the table's motion costs.

python -m tests.benchmarks.wordsnap_table [sizes | frames]

The window is offscreen: 1366×768 for the sizes, and 1920×1080 for the frames.
"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from lettergames.controllers.background.jobs import stop_worker
from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.core.wordsnap.opponents import play_out
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.tiles import FULL_SET
from lettergames.models.wordsnap.input import SnapInput
from lettergames.storage.formats.wordsnap_codec import WORDSNAP_CODEC
from lettergames.storage.words.repertoire import repertoire
from tests.benchmarks.motion import TimedWindow, measure
from tests.support import window
from tests.support.playing import at_rest, open_wordsnap

GAMES = 30
FULL_TABLE = 100


def computers_game(seed, tiles=FULL_SET):
    """Its bag, and each action with the state after it. The level goes round from 1 to 5."""
    chance = Random(seed)
    bag, known = mixed_bag(chance, tiles), repertoire(Agreement(), frozenset(), frozenset())
    return bag, play_out(SnapState.opening("AB", bag), [seed % 5 + 1] * 2, known, chance)


def open_after(app, bag, actions, players=("Ann", "Bo")):
    open_wordsnap(app, bag, players, actions=list(map(WORDSNAP_CODEC.write_action, actions)))
    app.settle()


def sizes(app):
    app.window.resize(1366, 768)
    whole, laying = [], []
    for seed in range(GAMES):
        bag, turns = computers_game(seed)
        actions, states = zip(*turns, strict=True)
        open_after(app, bag, actions)
        table = at_rest(app)
        assert table.rect().contains(table.area_of(list(app.state.table)))
        whole.append(table.tile_width)
        last = max(number for number, state in enumerate(states) if state.turns[-1].laid)
        open_after(app, bag, actions[:last])
        app.press("Space")
        app.screen.controller.gesture(SnapInput.lay_out, actions[last])
        laying.append(at_rest(app).tile_width)
    for name, widths in (("the whole table", whole), ("laying the last word", laying)):
        print(f"{name:22} {GAMES} games: least {min(widths):.1f} px, median {median(widths):.1f} px")


def frames(app):
    """Computers play from a double set until a hundred tiles are down; then the seats are people's."""
    app.window.resize(1920, 1080)
    bag, turns = computers_game(3, FULL_SET * 2)
    actions = []
    for action, state in turns:
        actions.append(action)
        if len(state.table) >= FULL_TABLE:
            break
    open_after(app, bag, actions)
    app.press("Space")
    controller, table, play = app.screen.controller, app.screen.table, next(turns)[0]
    print(f"{len(app.state.table)} tiles on the table")
    measure("moving in on a word", partial(controller.gesture, SnapInput.lay_out, play))
    measure("a tile lands", partial(table.land, list(play.laid)[-1:]))
    measure("a play: points, new tiles, moving out", partial(app.press, "Return"))
    measure("another player's word lands", partial(table.land, list(play.laid)))
    measure("zooming in", table.zoom_in)


MEASURES = {"sizes": sizes, "frames": frames}


def main():
    qt_api.set_qt_api("pyside6")
    _application = QApplication(["benchmark"])
    window.Window = TimedWindow
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LETTERGAMES_HOME"] = folder
        app = window.App(QtBot(None), Path(folder))
        for name in sys.argv[1:] or MEASURES:
            MEASURES[name](app)
        app.close()
        stop_worker()


if __name__ == "__main__":
    main()
