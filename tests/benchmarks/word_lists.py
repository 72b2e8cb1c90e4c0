"""How long dictionaries take to load, and lists to read and import."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase

from lettergames.storage.files import FileProblem
from lettergames.storage.lists.reader import read_list
from lettergames.storage.lists.reading import ListKind
from lettergames.storage.words.own_lists import own_lists
from tests.support.lists import import_list

LOAD = """
import sys, time
from lettergames.core.word_judge import Agreement
from lettergames.storage.words.dictionaries import agreed_lexicon, judge_with
from lettergames.storage.home.settings import Settings
start, agreement = time.process_time(), Agreement(sys.argv[1], True, sys.argv[2] or None)
judge_with(agreed_lexicon(agreement), agreement, Settings()).accepts("SWAN")
print(time.process_time() - start)
"""


def load_ms(dictionary, own_list=""):
    """The median of five fresh processes, with proper names."""
    call = [sys.executable, "-c", LOAD, dictionary, own_list]
    return 1000 * median(float(subprocess.check_output(call)) for _ in range(5))


def import_seconds(path, lines):
    path.write_text("\n".join(lines), encoding="utf-8")
    start = time.process_time()
    try:
        name = import_list(path)
        outcome = next(f"Took {own.size:,} words." for own in own_lists() if own.name == name)
    except FileProblem:
        outcome = "Refused."
    print(f"import {path.name}: {time.process_time() - start:.1f} s. {outcome}")


def one_line_seconds(words):
    """Time should grow in line with size, whatever divides the words and whatever the list is for."""
    for kind in ListKind:
        for between in (" ", ", ", " - ", "(", "", "1 "):
            costs = []
            for size in (100_000, 300_000, 1_000_000):
                text, start = between.join(words)[:size], time.process_time()
                with suppress(ValueError):  # too many names
                    read_list(text, kind)
                costs.append(f"{size // 1000} kB {time.process_time() - start:.2f} s")
            print(f"{kind.name.lower()} on one line with {between!r} between: {', '.join(costs)}")


def main():
    for dictionary in ("everyday", "standard", "extended"):
        print(f"load {dictionary}: {load_ms(dictionary):.0f} ms")
    chance = Random(1)
    words = ["".join(chance.choices(ascii_lowercase, k=chance.randint(7, 12))) for _ in range(500_000)]
    one_line_seconds(words)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LETTERGAMES_HOME"] = folder
        import_seconds(Path(folder, "plain.txt"), words)
        import_seconds(Path(folder, "defined.txt"), (f"{word}é a made-up word" for word in words))
        import_seconds(
            Path(folder, "table.csv"), (f'{n},{word},"a word, made up"' for n, word in enumerate(words))
        )
        import_seconds(Path(folder, "too-long.txt"), words * 3)
        print(f"load the imported list: {load_ms('standard', 'plain'):.0f} ms")


if __name__ == "__main__":
    main()
