"""What the worker process does for the designer and for printing."""

from collections.abc import Sequence

from lettergames.core.snake import class_set, review, solution
from lettergames.core.snake.design import Design
from lettergames.core.snake.refill import Refilled, refill
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver import Progress
from lettergames.storage.vocabulary import vocabulary


def solve_all(sheets: Sequence[Sheet], progress: Progress) -> list[solution.Solution | None]:
    return [
        solution.solve(sheet, vocabulary(), class_set.part_of(progress, index, len(sheets)))
        for index, sheet in enumerate(sheets)
    ]


def make_class_set(
    model: Sheet, count: int, difficulty: str, seed: int, progress: Progress
) -> class_set.ClassSet:
    return class_set.class_set(model, count, difficulty, seed, vocabulary(), progress)


def review_design(design: Design, games: int, progress: Progress) -> review.Review:
    return review.review(design, vocabulary(), games, progress)


def fill_design(
    design: Design, difficulty: str, keep_counts: bool, seed: int, progress: Progress
) -> Refilled:
    return refill(design, difficulty, vocabulary(), seed, keep_counts=keep_counts, progress=progress)
