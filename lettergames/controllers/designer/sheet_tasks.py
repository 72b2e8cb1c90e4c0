"""What the worker process does for the designer and for printing."""

from collections.abc import Sequence
from pathlib import Path

from lettergames.controllers.background.cores import CORES_FOR_ONE_SHEET, every_core
from lettergames.core.language import tr
from lettergames.core.progress import Progress
from lettergames.core.snake.designer import review
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.designer.refill import Refilled, refill
from lettergames.core.snake.generator import Generated, Request, generate, generate_all
from lettergames.core.snake.printing import class_set, solution
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver import Measurement, measure
from lettergames.core.snake.solver.problems import cautions, obstacles
from lettergames.core.wording import shortened
from lettergames.storage.formats.sheet_file import SheetFile, read_sheets
from lettergames.storage.words.typos import typo_notes
from lettergames.storage.words.vocabulary import vocabulary


def make_requested(request: Request, progress: Progress) -> tuple[Generated, list[str]]:
    """The sheet, and a note on each of its words that looks mistyped."""
    # A spelling sheet is finished before a helper process could start.
    with every_core(1 if request.spelling else CORES_FOR_ONE_SHEET) as run:
        made = generate(request, vocabulary(), progress, run)
    return made, typo_notes(made.sheet.spellings.values() if request.spelling else ())


def make_all_requested(requests: Sequence[Request], progress: Progress) -> list[Generated]:
    with every_core(len(requests)) as run:
        return generate_all(requests, vocabulary(), progress, run)


def measure_sheet(sheet: Sheet, progress: Progress) -> Measurement:
    with every_core(CORES_FOR_ONE_SHEET) as run:
        return measure(sheet, vocabulary(), progress=progress, run=run)


def print_warning(sheet: Sheet) -> str:
    """Empty, unless the printed letters rule out an objective, or a listed word."""
    if reasons := obstacles(sheet, vocabulary()):
        return " ".join([tr("“{title}” probably cannot be won.", title=shortened(sheet.title, 40)), *reasons])
    return " ".join(cautions(sheet, vocabulary()).values())


def read_told_apart(path: Path, progress: Progress) -> list[SheetFile]:
    progress(0)
    files = read_sheets(path)
    sheets = class_set.told_apart([file.sheet for file in files])
    return [old if old.sheet is new else SheetFile.of(new) for old, new in zip(files, sheets, strict=True)]


def solve_all(sheets: Sequence[Sheet], progress: Progress) -> list[solution.Solution | None]:
    with every_core(len(sheets)) as run:
        return run(solution.solve, sheets, vocabulary(), progress)


def make_class_set(
    model: Sheet, count: int, difficulty: str, seed: int, progress: Progress
) -> class_set.ClassSet:
    with every_core(count) as run:
        return class_set.class_set(model, count, difficulty, seed, vocabulary(), progress, run)


def review_design(design: Design, games: int, progress: Progress) -> review.Review:
    return review.review(design, vocabulary(), games, progress)


def fill_design(
    design: Design, difficulty: str, keep_counts: bool, seed: int, progress: Progress
) -> Refilled:
    return refill(design, difficulty, vocabulary(), seed, keep_counts=keep_counts, progress=progress)
