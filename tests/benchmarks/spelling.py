"""What a child gets from a spelling sheet, and how long sheets take to make. It takes about five minutes.

python -m tests.benchmarks.spelling [child] [speed]
"""

import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from lettergames.controllers.designer.sheet_tasks import make_class_set, make_requested
from lettergames.core.progress import no_progress
from lettergames.core.snake.generator import Request, generate
from lettergames.core.snake.generator.request import DIFFICULTIES
from lettergames.core.snake.generator.spelling_sheet import fewest_places
from lettergames.storage.words.vocabulary import vocabulary
from tests.support.spelling import LISTS, child_figures

SHEETS, GAMES, CLASS = 10, 200, 30


def span(values, form=""):
    low, high = f"{min(values):{form}}", f"{max(values):{form}}"
    return low if low == high else f"{low} to {high}"


def report(name, lists, **options):
    """Lists of more than twelve words get more rolls, in proportion."""
    requests = [Request("gentle", None, seed, spelling=words, **options) for seed, words in enumerate(lists)]
    sheets = [generate(request, vocabulary()).sheet for request in requests]
    size = len(lists[0])
    turns = max(25, 25 * size // 12)
    medians, rarest = zip(*(child_figures(sheet, GAMES, turns) for sheet in sheets), strict=True)
    print(
        f"{name}: side {span([sheet.width for sheet in sheets])}, "
        f"{span([len(sheet.arrangement) for sheet in sheets])} of {size} words arranged, "
        f"at least {min(map(fewest_places, sheets))} places each, goal {sheets[0].objectives[0].count}; "
        f"in {turns} rolls a median of {span(medians, 'g')} inked, "
        f"the rarest word in {span(rarest, '.0%')} of games",
        flush=True,
    )


def child():
    common = [word.lower() for word in vocabulary().words[:6000] if 7 <= len(word) <= 9]
    drawn = [tuple(Random(seed).sample(common, 12)) for seed in range(2 * SHEETS)]
    report("random words of 7 to 9 letters", drawn)
    report("the same, in any direction", drawn, forwards_only=False)
    report("the same, with leaps on every roll", drawn, leap_always=True)
    for name, words in LISTS.items():
        report(name, [words] * SHEETS)


def seconds(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return perf_counter() - began


def command(*arguments):
    subprocess.run(
        [sys.executable, "-m", "lettergames", *map(str, arguments)], check=True, capture_output=True
    )


def speed():
    """By the clock, on every core, with the start of the helper processes."""
    seeds, model = range(100, 120), generate(Request("gentle", spelling=LISTS["long"]), vocabulary()).sheet
    times = [seconds(make_requested, Request("easy", (10, 10), seed), no_progress) for seed in seeds]
    print(
        f"an easy 10×10, as the window's worker makes it: median {median(times):.2f} s, most {max(times):.1f}"
    )
    for difficulty in DIFFICULTIES:
        taken = seconds(make_class_set, model, CLASS, difficulty, 1, no_progress)
        print(f"{CLASS} different {difficulty} spelling sheets: {taken:.1f} s", flush=True)
    with TemporaryDirectory() as name:
        words, sheet, pdf = (Path(name, file) for file in ("words.txt", "sheet.snake", "class.pdf"))
        times = [seconds(command, "sheet", "new", "--size", "10x10", "--seed", n, "-o", sheet) for n in seeds]
        print(f"`sheet new --size 10x10`, start to exit: median {median(times):.2f} s, most {max(times):.1f}")
        words.write_text("\n".join(LISTS["long"]), encoding="utf-8")
        command("sheet", "new", "--spelling", words, "--seed", 1, "-o", sheet)
        taken = seconds(command, "sheet", "pdf", sheet, "--different", CLASS, "--seed", 1, "-o", pdf)
        print(f"`sheet pdf --different {CLASS}`, with the PDF: {taken:.1f} s")


PARTS = {"child": child, "speed": speed}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= PARTS.keys():
        sys.exit(__doc__)
    for chosen in sys.argv[1:] or PARTS:
        print(f"\n{chosen}")
        PARTS[chosen]()
