"""Small helpers for sentences that players read."""

from collections.abc import Iterable

from lettergames.core.game import State


def counted(count: int, one: str, many: str | None = None) -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def not_in_dictionary(words: tuple[str, ...]) -> str:
    return f"{listed(words)} {'is' if len(words) == 1 else 'are'} not in the dictionary."


def verdict(state: State) -> str:
    winners = [state.names[seat] for seat in state.winners]
    if not winners:
        return "Nobody wins."
    return f"{winners[0]} wins!" if len(winners) == 1 else f"{listed(winners)} share the win!"
