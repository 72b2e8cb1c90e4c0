"""The stars that a player has earned."""

from collections.abc import Iterable, Sequence

from lettergames.core.records import Result
from lettergames.storage.campaign import Stage, campaign


def stars_of(result: Result, stage: Stage) -> int:
    return stage.stars(result.turns, helped=not result.sets_records) if result.won else 0


def stars_earned(own: Iterable[Result], stage: Stage) -> int:
    """The most that any of one player's games on this sheet earned."""
    return max((stars_of(result, stage) for result in own if result.stage == stage.key), default=0)


def total_stars(own: Sequence[Result]) -> tuple[int, int]:
    """Those earned, and all that there are."""
    stages = campaign()
    return sum(stars_earned(own, stage) for stage in stages), 3 * len(stages)
