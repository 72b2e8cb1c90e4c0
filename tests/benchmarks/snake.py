"""The speed and strength of Letter Snake's solver and generator. It takes about ten minutes.

python -m tests.benchmarks.snake [solver] [hints] [generator] [requests] [rivals] [campaign]
"""

import sys
from dataclasses import replace
from random import Random
from statistics import mean, median
from time import process_time

from lettergames.core.snake.actions import Roll
from lettergames.core.snake.generator import DIFFICULTIES, Request, generate
from lettergames.core.snake.generator.lettering import fill
from lettergames.core.snake.objectives import Collect, InCategory, WithLetter
from lettergames.core.snake.rules import apply
from lettergames.core.snake.sheet import HouseRules, Sheet
from lettergames.core.snake.solver import CHILD, LEVELS, YARDSTICK, advise, danger, measure
from lettergames.core.snake.solver.measuring import Trial
from lettergames.core.snake.solver.strategy import Strategy
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.storage.campaign import campaign
from lettergames.storage.formats.sheet_file import built_in_sheets
from lettergames.storage.words.categories import find_category
from lettergames.storage.words.vocabulary import vocabulary

SHORT_WORDS = "said they were there where could would people water again school house"
LONG_WORDS = (
    "because weird friend believe separate necessary library February island answer surprise different"
)
SHEETS = [stage.file.sheet for stage in campaign()]


def timed(function, *arguments):
    """Processor time, so that other programs on the machine matter less."""
    began = process_time()
    result = function(*arguments)
    return process_time() - began, result


def solver():
    for file in built_in_sheets():
        trial = Trial(Strategy(file.sheet, vocabulary(), YARDSTICK), 0)
        seconds, measured = timed(trial.play_up_to, 1000)
        speed = f"1,000 games in {seconds:.2f} s, {seconds / trial.turns * 1e6:.0f} microseconds a turn"
        print(f"{file.sheet.title}: {speed}; won {measured.win_rate:.0%} in {measured.median_turns} turns")


def largest_sheet():
    rows = fill(["." * 26] * 26, vocabulary(), Random(0), effort=2).rows
    coins = {Square(column, row): "coin" for column in range(1, 26, 4) for row in range(1, 26, 4)}
    objectives = Collect(20, "coin"), InCategory(5, find_category("animals")), WithLetter(3, "V")
    return Sheet("Largest", rows, coins, objectives, HouseRules(starting_hearts=9))


def hints():
    known = frozenset(vocabulary().words)
    for name, sheets in (("campaign", SHEETS), ("26x26", [largest_sheet()] * 5)):
        first, later, warnings = [], [], []
        for seed, sheet in enumerate(sheets):
            words = replace(vocabulary())  # a new one, so that the first hint finds no index of words
            state, chance, times = SnakeState.opening(sheet, ["You"]), Random(seed), []
            while not state.over:
                if not state.waiting_for:
                    warnings.append(timed(danger, state, 0, words)[0])
                    state = apply(state, Roll(chance.randint(1, 6)), known)
                seconds, action = timed(advise, state, 0, words)
                times.append(seconds)
                state = apply(state, action, known)
            first.append(times[0])
            later += times[1:]
        for what, times in (("first hints", first), ("later hints", later), ("warnings", warnings)):
            figures = f"median {median(times) * 1e3:.1f} ms, most {max(times) * 1e3:.0f}"
            print(f"{name}, {len(times)} {what}: {figures}")


def report(name, request, seeds):
    runs = [timed(generate, replace(request, seed=seed), vocabulary()) for seed in range(100, 100 + seeds)]
    times, results = zip(*runs, strict=True)
    rates = [made.measurement.win_rate for made in results]
    counts = [made.sheet.objectives[0].count for made in results]
    print(
        f"{name}, {request.difficulty}: {sum(made.in_band for made in results)} of {seeds} in band, "
        f"won {min(rates):.0%} to {max(rates):.0%}, first count {min(counts)} to {max(counts)}; "
        f"median {median(times):.1f} s, most {max(times):.1f}",
        flush=True,
    )


def generator():
    for difficulty in DIFFICULTIES:
        report("10x10", Request(difficulty, (10, 10)), 20)


def requests():
    for name, request in {
        "6x6": Request(size=(6, 6)),
        "16x16": Request(size=(16, 16)),
        "countries": Request(category=find_category("countries")),
        "short words": Request(spelling=tuple(SHORT_WORDS.split())),
        "long words": Request(spelling=tuple(LONG_WORDS.split())),
    }.items():
        for difficulty in DIFFICULTIES:
            report(name, replace(request, difficulty=difficulty), 3)


def rivals():
    for level, skill in LEVELS.items():
        rates = [measure(sheet, vocabulary(), 100, skill=skill).win_rate for sheet in SHEETS]
        print(f"level {level}: won {mean(rates):.0%} of {100 * len(SHEETS):,} solo games on the campaign")


def stages():
    for stage in campaign():
        measured, child = (measure(stage.file.sheet, vocabulary(), skill=s) for s in (YARDSTICK, CHILD))
        print(
            f"{stage.file.sheet.title}: {measured.win_rate:.0%} in {measured.median_turns} turns "
            f"(child: {child.win_rate:.0%}); stars at {stage.three_stars} and {stage.two_stars}"
        )


PARTS = {part.__name__: part for part in (solver, hints, generator, requests, rivals)} | {"campaign": stages}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= PARTS.keys():
        sys.exit(__doc__)
    for chosen in sys.argv[1:] or PARTS:
        print(f"\n{chosen}")
        PARTS[chosen]()
