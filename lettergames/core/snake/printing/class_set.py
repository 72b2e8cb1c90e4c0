"""Different sheets of one difficulty, for a class."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from lettergames.core.language import tr
from lettergames.core.progress import Progress, no_progress
from lettergames.core.snake.generator import SIZES, Generated, Request, generate
from lettergames.core.snake.generator.spelling_sheet import spelling_sheet
from lettergames.core.snake.sheet import Layout, Sheet
from lettergames.core.snake.solver import Vocabulary
from lettergames.core.snake.solver.batches import Runner, one_by_one
from lettergames.core.terms import term
from lettergames.core.wording import listed

MOST_SHEETS = 99


@dataclass(frozen=True)
class ClassSet:
    """The sheets for a class, and what a teacher should know about them."""

    sheets: tuple[Sheet, ...]
    notes: tuple[str, ...]  # how often they are won, and where they fall short of what was asked


def usual_difficulty(model: Layout) -> str:
    return "gentle" if model.house_rules.nobody_is_out else "easy"


def told_apart(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Those that share a title get their number on paper: in front, where it is not cut off."""
    uses = Counter(sheet.title for sheet in sheets)
    return [
        replace(sheet, title=tr("No. {number}: {title}", number=number, title=sheet.title))
        if uses[sheet.title] > 1
        else sheet
        for number, sheet in enumerate(sheets, 1)
    ]


def class_set(
    model: Sheet,
    count: int,
    difficulty: str,
    seed: int,
    vocabulary: Vocabulary,
    progress: Progress = no_progress,
    run: Runner = one_by_one,
) -> ClassSet:
    """Sheets like the model, with its spelling list or its category."""
    request = _request_like(model, difficulty)
    requests = [replace(request, seed=(seed * MOST_SHEETS + index) * 2) for index in range(count)]
    made = run(partial(_make, model), requests, vocabulary, progress)
    return ClassSet(tuple(one.sheet for one in made), tuple(_notes(made, difficulty)))


def _request_like(model: Sheet, difficulty: str) -> Request:
    if not model.is_for_spelling:
        size = (model.width, model.height) if model.width in SIZES and model.height in SIZES else None
        category = next(iter(model.categories), None)
        return Request(difficulty, size, category=category, forwards_only=model.house_rules.forwards_only)
    request = Request(
        difficulty, spelling=tuple(model.as_listed.values()), clues=model.clues, title=model.title
    )
    if not model.house_rules.leap_on:
        return request
    return replace(
        request,
        signposts=model.has_signposts,
        forwards_only=model.house_rules.forwards_only,
        lower_case=model.young_readers,
    )


def _make(model: Sheet, request: Request, vocabulary: Vocabulary, progress: Progress) -> Generated:
    """A sheet that misses its band gets one more try, with the next seed."""

    def attempt(request: Request, progress: Progress) -> Generated:
        if request.spelling:
            return spelling_sheet(request, vocabulary, progress, model)
        made = generate(request, vocabulary, progress)
        return replace(made, sheet=replace(made.sheet, author=model.author))

    made = attempt(request, progress)
    return made if made.in_band else attempt(replace(request, seed=request.seed + 1), lambda _: progress(1))


def _notes(made: Sequence[Generated], difficulty: str) -> Iterator[str]:
    rates = [one.measurement.win_rate for one in made]
    lowest, highest = f"{min(rates):.0%}", f"{max(rates):.0%}"
    span = lowest if lowest == highest else tr("{lowest} to {highest}", lowest=lowest, highest=highest)
    if difficulty == "gentle":
        yield tr("The computer, playing as a child, wins {share} of games.", share=span)
    else:
        yield tr("The computer, playing as a good player, wins {share} of games.", share=span)
    if missed := [
        tr("No. {number} ({win_rate:.0%})", number=number, win_rate=one.measurement.win_rate)
        for number, one in enumerate(made, 1)
        if not one.in_band
    ]:
        yield tr(
            "Not quite {difficulty}, but the closest found: {sheets}.",
            difficulty=term(difficulty),
            sheets=listed(missed),
        )
    for word, why in {word: why for one in made for word, why in one.left_out.items()}.items():
        yield tr("{word} is left out: {why}.", word=word, why=why)
