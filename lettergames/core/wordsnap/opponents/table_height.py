"""Screens are wider than they are tall, so the computers prefer plays that keep the table low."""

from collections.abc import Callable

from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.table import Table

_TALLEST = 24  # tile widths, from the middle of the top tile to the middle of the bottom one


def height_test(table: Table) -> Callable[[Play], bool]:
    """Tells whether a play leaves this table low enough, or at least no taller than it is."""
    rows = [place.point[1] for place in table] or [0]
    top, bottom = min(rows), max(rows)

    def is_low_enough(play: Play) -> bool:
        ends = play.at.point[1], play.places[-1].point[1]
        return max(bottom, *ends) - min(top, *ends) <= max(_TALLEST, bottom - top)

    return is_low_enough
