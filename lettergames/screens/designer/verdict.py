"""What the designer says about a design, and about the tool in hand."""

from lettergames.core.language import tr
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.designer.review import Review
from lettergames.core.snake.sheet import InvalidSheet
from lettergames.core.snake.solver import Measurement
from lettergames.core.snake.squares import Square
from lettergames.core.terms import term
from lettergames.core.wording import counted, listed
from lettergames.render.snake.design import LETTERS, LOCKS, RINGS, RUBBER, WALLS

_TOOL_HINTS = {
    LETTERS: tr("Click a square and type, or paste a block of letters. # makes a wall."),
    WALLS: tr("Click or drag to build walls, or to take them down."),
    RINGS: tr("Click the squares that a player has to visit."),
    LOCKS: tr("Click or drag to lock or unlock. “Fill the rest” keeps what is locked."),
    RUBBER: tr("Click or drag to empty squares."),
}


def sentence(fault: object) -> str:
    text = str(fault).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."


def tool_hint(tool: str) -> str:
    return _TOOL_HINTS.get(
        tool, tr("Click a square to put one {thing} there, or to take it away.", thing=term(tool))
    )


def dead_end_hint(review: Review, square: Square) -> str:
    """The legend for the shaded squares, and what is wrong with this one."""
    legend = tr("Shaded squares are dead ends: on some rolls, no easy word starts there.")
    if faces := review.dead_ends.get(square):
        here = tr("At {square}, none fits a {faces}.", square=square, faces=listed(faces, tr("or")))
        return f"{legend} {here}"
    return legend if review.dead_ends else ""


def verdict(design: Design, review: Review) -> tuple[str, str]:
    """A headline, and the figures or the advice under it."""
    try:
        design.sheet()
    except InvalidSheet as fault:
        return tr("Not ready to play"), sentence(fault)
    good, child = review.good_player, review.child
    if not good or not child:
        return tr("Trying it out…"), tr("The computer is playing your sheet.")
    if not good.win_rate:
        marked = any(map(review.problem_with, design.objectives))
        return tr("Never won"), tr("The red text above says why.") if marked else " ".join(review.problems)
    return (
        f"{term(review.difficulty).capitalize()}: {_figure(good)}",
        tr(
            "That is for a good player. For a child: {figure}.",
            figure=_figure(child),
        ),
    )


def _figure(measured: Measurement) -> str:
    if 0 < measured.win_rate < 0.01:
        return tr("under 1% won")
    if not measured.median_turns:
        return tr("{rate:.0%} won", rate=measured.win_rate)
    turns = counted(measured.median_turns, "turn", "turns")
    return tr("{rate:.0%} won in about {turns}", rate=measured.win_rate, turns=turns)
