"""Different sheets of one difficulty, for a class."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from lettergames.core.language import tr
from lettergames.core.snake.generator import SIZES, Request, generate
from lettergames.core.snake.refill import FEWEST_TURNS, refill
from lettergames.core.snake.sheet import Layout, Sheet
from lettergames.core.snake.solver import Progress, Vocabulary, no_progress
from lettergames.core.snake.star_words import MOST_STARS, deal_stars, spelling_list, starring
from lettergames.core.terms import term
from lettergames.core.wording import counted, listed

MOST_SHEETS = 99
_TRIES = 2


@dataclass(frozen=True)
class ClassSet:
    sheets: tuple[Sheet, ...]
    notes: tuple[str, ...]  # how often they are won, and where they fall short of what was asked


@dataclass(frozen=True)
class _Made:
    sheet: Sheet
    win_rate: float
    in_band: bool
    is_brief: bool = False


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


def part_of(progress: Progress, index: int, count: int) -> Progress:
    return lambda share: progress((index + share) / count)


def class_set(
    model: Sheet,
    count: int,
    difficulty: str,
    seed: int,
    vocabulary: Vocabulary,
    progress: Progress = no_progress,
) -> ClassSet:
    """Sheets of the model's size, with its spelling list or its category."""
    stars = deal_stars(spelling_list(model).words, count) if model.is_for_spelling else [()] * count
    made = []
    for index in range(count):
        report = part_of(progress, index, count)
        for attempt in range(_TRIES):
            own_seed = (seed * MOST_SHEETS + index) * _TRIES + attempt
            one = _make(
                model,
                stars[index],
                difficulty,
                own_seed,
                vocabulary,
                _standing(report) if attempt else report,
                # A class that races should have one goal. Gentle has no ceiling, so the model's mostly fits.
                keep_counts=not attempt and difficulty == usual_difficulty(model) == "gentle",
            )
            if one.in_band and not one.is_brief:
                break
        made.append(one)
    return ClassSet(tuple(one.sheet for one in made), tuple(_notes(model, made, difficulty)))


def _standing(progress: Progress) -> Progress:
    """For a second try, which must not send the bar back."""
    return lambda _share: progress(1)


def _make(
    model: Sheet,
    stars: tuple[str, ...],
    difficulty: str,
    seed: int,
    vocabulary: Vocabulary,
    progress: Progress,
    keep_counts: bool,
) -> _Made:
    if stars:
        design = starring(model, stars, difficulty == "gentle", vocabulary.never_spelled, Random(seed))
        filled = refill(design, difficulty, vocabulary, seed, keep_counts=keep_counts, progress=progress)
        return _Made(filled.design.sheet(), filled.measurement.win_rate, filled.in_band, filled.is_brief)
    size = (model.width, model.height) if model.width in SIZES and model.height in SIZES else None
    new = generate(Request(difficulty, size, seed, next(iter(model.categories), None)), vocabulary, progress)
    return _Made(replace(new.sheet, author=model.author), new.measurement.win_rate, new.in_band)


def _notes(model: Sheet, made: list[_Made], difficulty: str) -> Iterator[str]:
    rates = sorted(one.win_rate for one in made)
    span = tr("{lowest:.0%} to {highest:.0%}", lowest=rates[0], highest=rates[-1])
    span = f"{rates[0]:.0%}" if f"{rates[0]:.0%}" == f"{rates[-1]:.0%}" else span
    if difficulty == "gentle":
        yield tr("The computer, playing as a child, wins {share} of games.", share=span)
    else:
        yield tr("The computer, playing as a good player, wins {share} of games.", share=span)
    if brief := [tr("No. {number}", number=n) for n, one in enumerate(made, 1) if one.is_brief]:
        yield tr(
            "A game is over in under {turns} turns on {sheets}.", turns=FEWEST_TURNS, sheets=listed(brief)
        )
    if missed := [
        tr("No. {number} ({win_rate:.0%})", number=number, win_rate=one.win_rate)
        for number, one in enumerate(made, 1)
        if not one.in_band
    ]:
        yield tr(
            "Not quite {difficulty}, but the closest found: {sheets}.",
            difficulty=term(difficulty),
            sheets=listed(missed),
        )
    if model.is_for_spelling and (needed := -(-len(spelling_list(model).words) // MOST_STARS)) > len(made):
        yield tr(
            "It takes {sheets} for every word to be a star word.", sheets=counted(needed, "sheet", "sheets")
        )
