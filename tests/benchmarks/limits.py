"""What files cost as they grow, how soon one past a limit is refused, and how long saving holds the window.

Reading is timed in processor time, the best of three. The window is timed by the clock, with the disk.
It is timed `cold`, straight after the start, and `loaded`, some seconds later. Name either to run it alone.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from statistics import median

from lettergames.core.records import Result
from lettergames.storage import limits
from lettergames.storage.files import FileProblem
from lettergames.storage.formats.damaged_game import readable_part
from lettergames.storage.formats.sheet_file import read_sheets
from lettergames.storage.home.folder import home, store
from lettergames.storage.home.results import RESULTS
from lettergames.storage.home.saves import open_game, unfinished_games
from lettergames.storage.home.settings import SETTINGS
from tests.support import big_files as big
from tests.support.games import sheet_text
from tests.support.lists import read_word_list


def game(path):
    """As the window opens it."""
    try:
        open_game(path)
    except FileProblem:
        if not readable_part(path):
            raise


def document(kind):
    def load(path):
        kind._last.clear()
        if not kind.path.exists():
            store(kind.path, path.read_bytes())
        kind.load()

    return load


def lines(count, end="\n"):
    return end.join(big.made_up_words(count))


def house_words(count):
    return json.dumps({"house_words": big.made_up_words(count)})


# What grows, its usual size, the file of a size, and the reader.
GROWTH = [
    ("sheet, listed words", 100, big.listing_sheet, read_sheets),
    ("PDF, sheets", 30, big.pdf_carrying, read_sheets),
    ("Letter Snake, turns of 4 players", 40, lambda turns: big.snake_game(4, turns), game),
    ("Letter Snake, players for 40 turns", 9, lambda players: big.snake_game(players, 40), game),
    ("Letter Snake, players inking 48 agreed words", 9, lambda seats: big.wordy_game(seats, 60), game),
    ("WordSnap, tiles", 100, big.wordsnap_game, game),
    ("damaged game, turns of 4 players", 40, lambda turns: big.snake_game(4, turns)[:-9], game),
    ("word list, lines", 20_000, lines, read_word_list),
    ("word list, words on one line", 10_000, lambda count: lines(count, ", "), read_word_list),
    ("settings, house words", 1_000, house_words, document(SETTINGS)),
    ("results, games", 1_000, big.results, document(RESULTS)),
]


def past_the_limits():
    yield "sheet, size", "#" * (limits.SHEET_BYTES.most + 1), read_sheets
    yield "sheet, nested lists", "a = " + "[" * 100_000, read_sheets
    yield "sheet, nested keys", "a." * 90_000 + "a = 1", read_sheets
    yield (
        "sheet, objectives",
        sheet_text(extra='[[objective]]\nkind = "words"\ncount = 1\n' * 5_000),
        read_sheets,
    )
    yield "sheet, listed words", big.listing_sheet(20_000), read_sheets
    yield "PDF, size", b"%PDF-" + bytes(limits.PDF_BYTES.most), read_sheets
    yield "PDF, attachments", big.pdf_carrying(limits.PDF_SHEETS.most + 1), read_sheets
    yield "game, size", " " * (limits.GAME_BYTES.most + 1), game
    yield "game, nesting", '{"a": ' + "[" * 4_000_000, game
    yield "game, players", big.snake_game(50_000, 0), game
    yield "game, actions", big.snake_game(99, 500), game
    yield "game, turns", big.snake_game(1, 15_000), game
    yield "game, tiles", big.wordsnap_game(5_000), game
    yield "game, agreed words", big.wordy_game(99, 125), game
    yield "word list, size", "a" * (limits.WORD_LIST_BYTES.most + 1), read_word_list
    yield "word list, lines", "word\n" * 9_000_000, read_word_list
    yield "word list, words on one line", "word," * 9_000_000, read_word_list
    yield "word list, cells", "a," * 20_000_000, read_word_list
    yield "settings, size", " " * (limits.DOCUMENT_BYTES.most + 1), document(SETTINGS)


def cost(data, read, runs=3):
    """Milliseconds, and whether it was refused."""
    path, costs, is_refused = home("file"), [], True
    store(path, data)
    for _ in range(runs):
        start = time.process_time()
        with suppress(FileProblem):
            read(path)
            is_refused = False
        costs.append(1000 * (time.process_time() - start))
    for each in (path, SETTINGS.path, RESULTS.path):
        each.unlink(missing_ok=True)
    return min(costs), is_refused


def timed(action):
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def report(what, times):
    print(f"{what}: median {median(times):.1f} ms, longest {max(times):.1f} ms of {len(times)}")


def in_the_window(loaded):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from lettergames.app.application import start_warm_up
    from lettergames.controllers.background.jobs import stop_worker
    from lettergames.core.snake.actions import Roll, Step
    from lettergames.core.snake.squares import Square
    from lettergames.screens.shell.continue_list import ContinueList
    from lettergames.screens.shell.window import Window

    app, full_table = QApplication([]), big.snake_game(99, 40)
    for number in range(50):
        store(home("games", f"{number:02}.lgame"), full_table if number % 5 == 4 else big.wordsnap_game(100))
    store(RESULTS.path, big.results(1_000))
    window = Window()
    window.show()
    games = window.findChild(ContinueList)
    app.processEvents()
    print("When the app has loaded:" if loaded else "Straight after the start:")
    if loaded:
        start_warm_up(window)
        QTimer.singleShot(6000, (loop := QEventLoop()).quit)
        loop.exec()
    report("list Continue, 50 games, a fifth of 99 players", [timed(games.reload) for _ in range(20)])
    pauses = []
    while len(games.buttons) < 50:
        pauses += [timed(games._show_more), *(timed(app.processEvents) for _ in range(12))]
    report("show all 50, each pause", pauses)
    window.judge_for(window.preferences.settings.agreement)
    turns = [timed(lambda: window.open_file(unfinished_games()[0]))]
    while len(window.screens) == 1 or not window.front.updatesEnabled():
        turns.append(timed(app.processEvents))
    turns += [timed(app.processEvents) for _ in range(3)]  # the painting
    report(f"open a game of 99 players at turn 40, {sum(turns):.0f} ms in all, each pause", turns)
    controller, saves = window.front.game, []
    for action in (Roll(1), *(Step(seat, Square(1, 0)) for seat in range(99))):
        controller.model.act_unjudged([action])
        saves.append(timed(controller.save))
    report("save after an action, 99 players at turn 41", saves)
    new = (Result(f"new-{number}", "snake", 1, "", "", 1, 1, False, ()) for number in range(20))
    report(
        "record a result among 1,000", [timed(lambda: window.results.record(next(new))) for _ in range(20)]
    )
    window.close()
    stop_worker()


def main():
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LETTERGAMES_HOME"] = folder
        if sys.argv[1:]:
            return in_the_window(loaded=sys.argv[1] == "loaded")
        for when in ("cold", "loaded"):
            subprocess.run([sys.executable, "-m", "tests.benchmarks.limits", when], check=True)
        for what, size, make, read in GROWTH:
            (usual, _), (large, is_refused) = cost(make(size), read), cost(make(10 * size), read)
            failures += is_refused
            figures = f"{size:,} take {usual:.1f} ms, {10 * size:,} take {large:.1f} ms"
            print(f"{what}: {figures} ({'REFUSED' if is_refused else f'× {large / usual:.1f}'})")
        for what, data, read in past_the_limits():
            milliseconds, is_refused = cost(data, read, runs=1)
            failures += not is_refused
            print(
                f"past the limit, {what}: {'refused' if is_refused else 'ACCEPTED'} in {milliseconds:.0f} ms"
            )
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
