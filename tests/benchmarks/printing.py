"""How long printing takes, and how large its files are: python -m tests.benchmarks.printing [--sets]"""

import sys
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import median
from time import perf_counter, process_time

from lettergames.core.snake.actions import Word
from lettergames.core.snake.class_set import class_set
from lettergames.core.snake.generator import Request, generate
from lettergames.core.snake.objectives import FromList
from lettergames.core.snake.solver import CHILD, measure
from lettergames.core.snake.solver.luck import rolls
from lettergames.core.snake.solver.playout import play_out
from lettergames.core.snake.solver.strategy import Strategy
from lettergames.core.snake.star_words import deal_stars
from lettergames.render.paper.look import Look
from lettergames.render.paper.order import Order
from lettergames.render.paper.printout import Printout
from lettergames.render.pdf import pdf_of, start_without_screen
from lettergames.storage.campaign import campaign
from lettergames.storage.formats.sheet_file import SheetFile, built_in_sheets
from lettergames.storage.words.vocabulary import vocabulary
from tests.support.paper import FORTY, LONG_TITLE, strained

CLASS, RUNS, GAMES = 30, 5, 300
WORDS = tuple(FORTY[:12])


def timed(name, work, runs=RUNS):
    clock, processor = [], []
    for _ in range(runs):
        began = perf_counter(), process_time()
        result = work()
        clock.append(perf_counter() - began[0])
        processor.append(process_time() - began[1])
    size = f", {len(result) / 1000:.0f} kB" if isinstance(result, bytes) else ""
    print(f"{name}: {median(clock):.2f} s ({median(processor):.2f} s of processor){size}", flush=True)
    return result


def time_pdf(name, files, **order):
    timed(name, lambda: pdf_of(Printout(Order(files, Look(), **order))))


def shares_inked(sheet):
    """In what share of a child's games each word is inked."""
    strategy, chance, inked = Strategy(sheet, vocabulary(), CHILD), Random(1), Counter()
    for _ in range(GAMES):
        actions = []
        play_out(strategy, rolls(chance), chance, actions)
        inked.update(action.word for action in actions if isinstance(action, Word))
    return {word: inked[word] / GAMES for word in WORDS}


def measure_set(model):
    made = timed(
        "making 30 different spelling sheets", lambda: class_set(model, CLASS, "gentle", 1, vocabulary()), 1
    )
    print(*made.notes)
    time_pdf("30 different spelling sheets", [SheetFile.of(sheet) for sheet in made.sheets], is_set=True)
    usual, starred = shares_inked(model), {}
    for sheet, (star,) in zip(made.sheets, deal_stars(WORDS, len(WORDS)), strict=False):
        aiming = measure(replace(sheet, objectives=(FromList(1, (star,)),)), vocabulary(), GAMES)
        starred[star] = f"{shares_inked(sheet)[star]:.0%} as the star, {aiming.win_rate:.0%} if aimed at"
    for word in WORDS:
        print(f"  {word}: inked in {usual[word]:.0%} of games, {starred[word]}")


def main():
    start_without_screen()
    vocabulary()
    seeds = iter(range(RUNS))
    made = timed(
        "making a spelling sheet",
        lambda: generate(Request("gentle", None, next(seeds), None, WORDS), vocabulary()),
    )
    names, stages = [f"Pupil {number}" for number in range(CLASS)], campaign()
    time_pdf("30 copies, 10×10", [built_in_sheets()[1]], copies=CLASS)
    time_pdf("30 named copies of a spelling sheet", [SheetFile.of(made.sheet)], names=names)
    time_pdf("30 copies, 26×26", [strained(26, 26, LONG_TITLE, objectives=11, words=40)], copies=CLASS)
    time_pdf("the booklet", [stage.file for stage in stages], booklet=stages)
    if "--sets" in sys.argv:
        measure_set(made.sheet)


if __name__ == "__main__":
    main()
