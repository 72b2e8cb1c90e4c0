"""Make, measure and adjust candidates until one is in its band, or the allowance of work is spent."""

from collections.abc import Sequence

from lettergames.core.progress import Progress, between, no_progress
from lettergames.core.snake.generator.candidate_maker import CandidateMaker
from lettergames.core.snake.generator.request import BANDS, Generated, Request
from lettergames.core.snake.generator.spelling_sheet import spelling_sheet
from lettergames.core.snake.generator.tuning import Tuner
from lettergames.core.snake.solver import Vocabulary
from lettergames.core.snake.solver.batches import Runner, one_by_one
from lettergames.core.snake.solver.measuring import SoloGames

_EFFORTS = (0, 1, 3, 8, 20, 40, 80)
_FIRST_EFFORT = {"gentle": 4, "easy": 4, "medium": 3, "hard": 2}
_CATEGORY_EFFORT = 5
_MOST_CANDIDATES = 12
_SEARCH_SHARE = 0.6  # of the progress; the rest is the last measurement
_REPORTS_TO_HALFWAY = 50


def generate(
    request: Request, vocabulary: Vocabulary, progress: Progress = no_progress, run: Runner = one_by_one
) -> Generated:
    """Raises ValueError, with a plain message, for a spelling list of which no word can be used."""
    if request.spelling:
        return spelling_sheet(request, vocabulary, progress)
    band = BANDS[request.difficulty]
    games = _search(request, vocabulary, _OpenEndedProgress(progress), run)
    # These are the rolls of `sheet check`. Tuning never sees them, and nothing is changed after this.
    measurement = games.measure(vocabulary, between(progress, _SEARCH_SHARE, 1), run)
    return Generated(games.sheet, measurement, band.holds(measurement), {})


def generate_all(
    requests: Sequence[Request],
    vocabulary: Vocabulary,
    progress: Progress = no_progress,
    run: Runner = one_by_one,
) -> list[Generated]:
    """A sheet for each request, in the same order."""
    return run(generate, requests, vocabulary, progress)


class _OpenEndedProgress:
    """Reports a share that keeps rising, although the length of the search is unknown."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._reports = 0

    def __call__(self) -> None:
        self._reports += 1
        self._progress(_SEARCH_SHARE * self._reports / (self._reports + _REPORTS_TO_HALFWAY))


def _search(
    request: Request, vocabulary: Vocabulary, keep_alive: _OpenEndedProgress, run: Runner
) -> SoloGames:
    chance = request.chance()
    maker = CandidateMaker(request, vocabulary, chance)
    tuner = Tuner(BANDS[request.difficulty], vocabulary, chance, keep_alive, run)
    effort = _CATEGORY_EFFORT if request.category else _FIRST_EFFORT[request.difficulty]
    for _ in range(_MOST_CANDIDATES):
        verdict = tuner.tune(maker.candidate(_EFFORTS[effort], keep_alive))
        if verdict.fits or tuner.is_spent:
            break
        effort = max(0, min(len(_EFFORTS) - 1, effort + (-1 if verdict.rate_gap > 0 else 1)))
    return tuner.closest
