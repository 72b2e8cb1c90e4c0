"""How long printing takes, and how large its files are: python -m tests.benchmarks.printing [--sets]"""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from lettergames.core.snake.generator import Request, generate
from lettergames.core.snake.printing.class_set import class_set
from lettergames.render.paper.look import Look
from lettergames.render.paper.order import Order
from lettergames.render.paper.printout import Printout
from lettergames.render.pdf import pdf_of, start_without_screen
from lettergames.storage.campaign import campaign
from lettergames.storage.formats.sheet_file import SheetFile, built_in_sheets
from lettergames.storage.resources import resource
from lettergames.storage.words.vocabulary import vocabulary
from tests.support.paper import FORTY, LONG_TITLE, strained

CLASS, RUNS = 30, 5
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


def time_command():
    """A new process, with nothing loaded or laid out."""
    with TemporaryDirectory() as folder:
        sheet, pdf = resource("campaign", "zoo.snake"), Path(folder, "out.pdf")
        command = [
            sys.executable,
            "-m",
            "lettergames",
            "sheet",
            "pdf",
            sheet,
            "--copies",
            str(CLASS),
            "-o",
            pdf,
        ]
        timed(
            "the whole command, 30 copies", lambda: subprocess.run(command, check=True) and pdf.read_bytes()
        )


def measure_set(model):
    made = timed(
        "making 30 different spelling sheets", lambda: class_set(model, CLASS, "gentle", 1, vocabulary()), 1
    )
    print(*made.notes)
    time_pdf("30 different spelling sheets", [SheetFile.of(sheet) for sheet in made.sheets], is_set=True)


def main():
    start_without_screen()
    vocabulary()
    seeds = iter(range(RUNS))
    made = timed(
        "making a spelling sheet",
        lambda: generate(Request("gentle", None, next(seeds), None, WORDS), vocabulary()),
    )
    crowded = strained(26, 26, LONG_TITLE, objectives=11, words=40).sheet
    names, stages = [f"Pupil {number}" for number in range(CLASS)], campaign()
    print("Thirty copies should take under a second and 2 MB.")
    time_command()
    time_pdf("30 copies, 10×10", [built_in_sheets()[1]], copies=CLASS)
    time_pdf("30 named copies of a spelling sheet", [SheetFile.of(made.sheet)], names=names)
    time_pdf("30 copies, 26×26", [SheetFile.of(replace(crowded, scene="zoo"))], copies=CLASS)
    time_pdf("the booklet", [stage.file for stage in stages], booklet=stages)
    if "--sets" in sys.argv:
        measure_set(made.sheet)


if __name__ == "__main__":
    main()
