"""Draft, measure and adjust until a sheet is in its band, or the allowance of work is spent."""

from collections.abc import Sequence
from random import Random

from lettergames.core.snake.generator.draft import Draft
from lettergames.core.snake.generator.drafting import Drafter
from lettergames.core.snake.generator.request import BANDS, DIFFICULTIES, Generated, Request
from lettergames.core.snake.generator.spelling import Spelling
from lettergames.core.snake.generator.tuning import Tuner
from lettergames.core.snake.solver import Progress, Vocabulary, measure, no_progress

_EFFORTS = (0, 1, 3, 8, 20, 40, 80)
_FIRST_EFFORT = {"gentle": 4, "easy": 4, "medium": 3, "hard": 2}
_NAMED_EFFORT = 5
_MOST_DRAFTS = 12
_SEARCH_SHARE = 0.7  # of the progress; the rest is the last measurement
_REPORTS_TO_HALFWAY = 50


def generate(request: Request, vocabulary: Vocabulary, progress: Progress = no_progress) -> Generated:
    """Raises ValueError, with a plain message, for a spelling list of which no word can be used."""
    band = BANDS[request.difficulty]
    spelling = Spelling.of(request, vocabulary.hidden)
    draft = _search(request, spelling, vocabulary, _Pace(progress))
    sheet = draft.sheet()
    # Tuning never uses the rolls of seed 0, and nothing is changed after this. `sheet check` uses them too.
    measurement = measure(
        sheet,
        vocabulary,
        progress=lambda share: progress(_SEARCH_SHARE + (1 - _SEARCH_SHARE) * share),
        skill=band.player,
    )
    return Generated(sheet, measurement, band.holds(measurement), spelling.left_out_of(sheet))


def generate_all(
    requests: Sequence[Request], vocabulary: Vocabulary, progress: Progress = no_progress
) -> list[Generated]:
    """A sheet for each request, in the same order."""
    made = []
    for done, request in enumerate(requests):
        progress(done / len(requests))
        made.append(generate(request, vocabulary))
    return made


class _Pace:
    """Reports a share that keeps rising, although nobody knows how long the search will take."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._reports = 0

    def __call__(self) -> None:
        self._reports += 1
        self._progress(_SEARCH_SHARE * self._reports / (self._reports + _REPORTS_TO_HALFWAY))


def _search(request: Request, spelling: Spelling, vocabulary: Vocabulary, pace: _Pace) -> Draft:
    chance = Random(request.seed * len(BANDS) + DIFFICULTIES.index(request.difficulty))
    drafter = Drafter(request, spelling.words, vocabulary, chance)
    tuner = Tuner(BANDS[request.difficulty], vocabulary, chance, pace)
    effort = _NAMED_EFFORT if spelling.words or request.category else _FIRST_EFFORT[request.difficulty]
    for _ in range(_MOST_DRAFTS):
        verdict = tuner.tune(drafter.draft(_EFFORTS[effort], pace))
        if verdict.fits or tuner.is_spent:
            break
        effort = max(0, min(len(_EFFORTS) - 1, effort + (-1 if verdict.rate_gap > 0 else 1)))
    return tuner.closest
