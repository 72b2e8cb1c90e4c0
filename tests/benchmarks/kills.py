"""Kill the app at random moments of play and of editing, and see what the next start finds.

    python -m tests.benchmarks.kills [--kills 200] [--seed 1]

Half of the kills come after a random time, and half within two milliseconds of the start of a write.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path
from random import Random

ROOT = Path(__file__).parent.parent.parent
KILLED = 1 if sys.platform == "win32" else -9
PATIENCE = 120  # seconds to wait for a player that prints nothing


class Witness:
    """What the player saw on the screen, to compare with what the next start finds."""

    def __init__(self):
        self.games, self.words, self.designs, self.results, self.stars = {}, set(), {}, [], {}
        self.finished = set()
        self.ended_early = set()  # the result was recorded, and the kill came before the last save
        self.last_game, self.last = "none", {"kind": "found"}
        self.tally = Counter()

    def hear(self, news):
        match news["kind"]:
            case "game":
                self.last_game, self.games[news["name"]] = news["name"], news["actions"]
                if news["over"]:
                    self.finished.add(news["name"])
            case "statistics":
                self.results, self.stars = news["results"], news["stars"]
            case "added":
                self.words.add(news["word"])
            case "design":
                self.designs[news["key"]] = [*self.designs.get(news["key"], [None])[-1:], news["rows"]]
        if news["kind"] != "writing":
            self.last = news
            self.tally[news["kind"]] += 1

    def faults(self, found, home):
        finished = {path.name for path in home.glob("finished/*.lgame")}
        over = finished | set(found["over"])
        yield from found["problems"]
        for pattern in ("*.part", "*damaged*", "errors.log"):
            yield from (f"{path.name} is lying about" for path in home.rglob(pattern))
        yield from (f"{name} is in both folders" for name in finished if (home / "games" / name).exists())
        yield from self._game_faults(found["games"], finished)
        yield from self._result_faults(found, over)
        if not self.words <= set(found["words"]) <= self.words | {self.last.get("word")}:
            yield "the house words have changed"
        yield from self._design_faults(found["designs"])
        self.games = {name: actions for name, actions in found["games"].items() if name not in over}
        self.designs = {key: [rows] for key, rows in found["designs"].items()}
        self.words, self.results, self.stars = set(found["words"]), found["results"], found["stars"]
        self.finished, self.last = over, {"kind": "found"}

    def _game_faults(self, games, finished):
        for name, seen in self.games.items():
            if name not in games:
                if name not in finished & self.finished:
                    yield f"{name} is lost"
            elif games[name][: len(seen)] != seen:
                was_undoing = self.last["kind"] == "undoing" and name == self.last_game
                if not (was_undoing and seen[: len(games[name])] == games[name]):
                    yield f"{name} lacks actions that were on the screen"

    def _result_faults(self, found, over):
        keys = [result["key"] for result in found["results"]]
        early = set(keys) - over - self.ended_early
        self.tally["early"] += len(early)
        self.ended_early |= early
        if len(keys) != len(set(keys)) or early - {self.last_game}:
            yield "a result is counted twice, or belongs to no game"
        yield from (f"{name} has no result" for name in over - set(keys))
        for result in self.results:
            if result not in found["results"] and result["key"] not in self.ended_early:
                yield f"the result of {result['key']} has changed"
        for stage, turns in self.stars.items():
            if turns and (found["stars"][stage] or turns + 1) > turns:
                yield f"the stars of {stage} are lost"

    def _design_faults(self, designs):
        for key, versions in self.designs.items():
            rows, is_open = designs.get(key), key == self.last.get("key")
            # The next letter may have been typed and kept, and not yet told.
            is_next = rows and sum(map(str.__ne__, "".join(rows), "".join(versions[-1]))) == 1
            if rows != versions[-1] and not (is_open and (rows in versions or is_next)):
                yield f"design {key} lacks more than its last edit"


def one_life(home, witness, chance, errors):
    """Start the app, check what it finds, let it play, and kill it."""
    seed, writes, seconds = chance.getrandbits(32), chance.randint(1, 60), chance.uniform(0, 1)
    is_aimed = chance.random() < 0.5
    child = subprocess.Popen(
        [sys.executable, "-m", "tests.benchmarks.busy_player", str(seed), witness.last_game],
        cwd=ROOT,
        env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "LETTERGAMES_HOME": str(home)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=errors,
    )
    timers, faults = [threading.Timer(PATIENCE, child.kill), threading.Timer(seconds, child.kill)], None
    timers[0].start()
    try:
        for line in child.stdout:
            if not line.endswith(b"\n"):
                break
            news = json.loads(line)
            if faults is None and news["kind"] == "found":
                faults = list(witness.faults(news, home))
                child.stdin.close()  # it may go on
                if not is_aimed:
                    timers[1].start()
            elif news["kind"] == "writing" and is_aimed and not (writes := writes - 1):
                time.sleep(seconds * 0.002)
                child.kill()
            else:
                witness.hear(news)
    finally:
        for timer in timers:
            timer.cancel()
        child.kill()
        child.stdout.close()
    if child.wait() != KILLED or faults is None:
        errors.seek(0)
        return [f"the app ended by itself ({child.returncode}): {errors.read().decode(errors='replace')}"]
    witness.tally["mid-write"] += any(home.rglob("*.part"))
    return faults


def kill_often(home, kills, seed=1):
    """Every fault, and a tally of what was done."""
    witness, chance, faults = Witness(), Random(seed), []
    for life in range(kills + 1):  # the last one only checks
        with tempfile.TemporaryFile() as errors:
            faults += [f"after kill {life}: {fault}" for fault in one_life(home, witness, chance, errors)]
        if faults:
            break
    return faults, witness


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        faults, witness = kill_often(Path(folder), arguments.kills, arguments.seed)
        if faults:
            print(*faults, *(log.read_text() for log in Path(folder).glob("errors.log")), sep="\n")
            return 1
    tally = witness.tally
    print(f"kills: {arguments.kills}, with nothing lost but the last action")
    print(f"kills in the middle of a write: {tally['mid-write']}")
    print(f"kills between a result and its game's last save: {tally['early']}")
    print(f"steps of play: {tally['game']}; games finished: {len(witness.results)}")
    print(f"campaign stages with stars: {sum(map(bool, witness.stars.values()))}")
    print(f"house words: {len(witness.words)}; edits in the designer: {tally['design']}")
    return int(not any(witness.stars.values()))  # then nothing was shown about them


if __name__ == "__main__":
    sys.exit(main())
