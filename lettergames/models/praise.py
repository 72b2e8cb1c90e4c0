"""A few words for a move that deserves them."""

from collections.abc import Iterable

from lettergames.core.language import tr
from lettergames.models.events import Event
from lettergames.models.snake.events import ObjectiveMet, WordInked
from lettergames.models.wordsnap.events import TilesPlayed

_LONG_WORD, _HUGE_WORD = 6, 9  # letters
_HIGH_SCORE = 40


def praise_for(events: Iterable[Event]) -> str:
    """Praise for the best move among the events, or "" if none deserves any."""
    return max(map(_ranked, events), default=(0, ""))[1]


def _ranked(event: Event) -> tuple[int, str]:
    match event:
        case TilesPlayed(score=score) if score.full_rack:
            return 5, tr("All eight tiles!")
        case TilesPlayed(score=score) if score.total >= _HIGH_SCORE:
            return 4, tr("What a score!")
        case TilesPlayed(score=score) if len(score.words[0].word) >= _LONG_WORD:
            return _for_length(score.words[0].word)
        case TilesPlayed(score=score) if len(score.words) > 1:
            return 1, tr("{count} words at once!", count=len(score.words))
        case ObjectiveMet():
            return 4, tr("Goal done!")
        case WordInked(word=word) if len(word) >= _LONG_WORD:
            return _for_length(word)
        case WordInked(crossings=crossings) if crossings:
            return 1, tr("Clever crossing!")
    return 0, ""


def _for_length(word: str) -> tuple[int, str]:
    if len(word) >= _HUGE_WORD:
        return 3, tr("{count} letters! Amazing!", count=len(word))
    return 2, tr("{count} letters! Well done!", count=len(word))
