"""Small helpers for sentences that players read."""

from collections.abc import Iterable, Sequence

from lettergames.core.game import State
from lettergames.core.language import tr, tr_count


def counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {tr_count(count, one, many)}"


def listed(items: Iterable[object], last: str = "") -> str:
    *others, final = map(str, items)
    last = last or tr("and")
    return f"{', '.join(others)} {last} {final}" if others else final


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def signed(points: int) -> str:
    """With a true minus sign."""
    return str(points).replace("-", "−")


def not_in_dictionary(words: tuple[str, ...]) -> str:
    return tr_count(
        len(words),
        "{words} is not in the dictionary.",
        "{words} are not in the dictionary.",
        words=listed(words),
    )


def verdict(state: State) -> str:
    return who_wins([state.names[seat] for seat in state.winners])


def who_wins(winners: Sequence[str]) -> str:
    if not winners:
        return tr("Nobody wins.")
    return (
        tr("{winner} wins!", winner=winners[0])
        if len(winners) == 1
        else tr("{winners} share the win!", winners=listed(winners))
    )
