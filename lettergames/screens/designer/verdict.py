"""What the designer says about a design, and about the tool in hand."""

from lettergames.core.snake.design import Design
from lettergames.core.snake.review import Review
from lettergames.core.snake.sheet import InvalidSheet
from lettergames.core.snake.solver import Measurement
from lettergames.core.snake.squares import Square
from lettergames.core.wording import counted, listed
from lettergames.render.design import LETTERS, LOCKS, RINGS, RUBBER, WALLS

_TOOL_HINTS = {
    LETTERS: "Click a square and type, or paste a block of letters. # makes a wall.",
    WALLS: "Click or drag to build walls, or to take them down.",
    RINGS: "Click the squares that a player has to visit.",
    LOCKS: "Click or drag to lock or unlock. “Fill the rest” keeps what is locked.",
    RUBBER: "Click or drag to empty squares.",
}


def sentence(fault: object) -> str:
    text = str(fault).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."


def tool_hint(tool: str) -> str:
    return _TOOL_HINTS.get(
        tool, f"Click a square to put a {tool} there, or to take it away.".replace("a apple", "an apple")
    )


def dead_end_hint(review: Review, square: Square) -> str:
    if faces := review.dead_ends.get(square):
        return f"{square} is a dead end: no everyday word fits a {listed(faces, 'or')}."
    count = len(review.dead_ends)
    return f"Shaded: {counted(count, 'dead end')}, where some roll has no everyday word." if count else ""


def verdict(design: Design, review: Review) -> tuple[str, str]:
    """A headline, and the figures or the advice under it."""
    try:
        design.sheet()
    except InvalidSheet as fault:
        return "Not ready to play", sentence(fault)
    good, child = review.good_player, review.child
    if not good or not child:
        return "Trying it out…", "The computer is playing your sheet."
    if not good.win_rate:
        marked = any(map(review.problem_with, design.objectives))
        return "Never won", "The objectives in red say why." if marked else " ".join(review.problems)
    return (
        f"{review.difficulty.capitalize()}: {_figure(good)}",
        f"By a good player, in {good.games:,} games. A child: {_figure(child)}.",
    )


def _figure(measured: Measurement) -> str:
    if 0 < measured.win_rate < 0.01:
        return "under 1% won"
    length = f" in about {counted(measured.median_turns, 'turn')}" if measured.median_turns else ""
    return f"{measured.win_rate:.0%} won{length}"
