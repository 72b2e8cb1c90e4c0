"""What `lettergames game play` does alike for both games."""

from argparse import Namespace
from collections.abc import Iterable

USUAL_LEVEL = 3


def computer_names(levels: Iterable[int]) -> list[str]:
    return [f"Computer {seat} (level {level})" for seat, level in enumerate(levels, 1)]


def overwrites_a_source(arguments: Namespace) -> str | None:
    """What to say if the game would be saved over its own sheet or word list."""
    sources = filter(None, (arguments.sheet, arguments.words))
    if any(arguments.output.resolve() == source.resolve() for source in sources):
        return f"{arguments.output} is needed for the game: choose another name to save it under."
    return None
