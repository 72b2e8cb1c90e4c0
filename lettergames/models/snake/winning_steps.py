"""Finding the hearts that would finish a player's last goal."""

from lettergames.core.lexicon import AnyWord
from lettergames.core.snake.actions import Heart
from lettergames.core.snake.rules import apply
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.core.snake.turn_end import hearts_might_win

_MOST_STEPS = 3  # each one more can take eight times as long


def winning_steps(state: SnakeState, seat: int) -> tuple[Square, ...]:
    """The fewest steps by heart that meet every objective, or none if no short way does."""
    if state.has_met_all(state.players[seat]):
        return ()
    ways: list[tuple[SnakeState, tuple[Square, ...]]] = [(state, ())]
    for before, steps in ways:  # the list grows, shortest ways first
        player = before.players[seat]
        if len(steps) < _MOST_STEPS and hearts_might_win(before, player):
            for square in before.neighbours(player):
                after = apply(before, Heart(seat, square), AnyWord())
                if after.has_met_all(after.players[seat]):
                    return (*steps, square)
                ways.append((after, (*steps, square)))
    return ()
