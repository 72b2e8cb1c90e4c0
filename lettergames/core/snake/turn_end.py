"""When a turn ends without the player having to say so."""

from lettergames.core.snake.die import asks_for_word
from lettergames.core.snake.moves import leaps
from lettergames.core.snake.objectives import Collect, Visit
from lettergames.core.snake.player import Player
from lettergames.core.snake.squares import steps_between
from lettergames.core.snake.state import SnakeState


def ends_by_itself(state: SnakeState, player: Player) -> bool:
    """Once the player has won, or has played the roll and has no heart to spend."""
    is_last_in = sum(not each.out for each in state.players) == 1 < len(state.players)
    has_won = (is_last_in or state.has_met_all(player)) and state.may_finish(player)
    return player.turn_open and (has_won or (_has_played(state, player) and not player.hearts))


def hearts_might_win(state: SnakeState, player: Player) -> bool:
    """Whether all that the player still needs may be within reach of their hearts.

    Otherwise a heart is worth as much after the next roll as it is now.
    """
    for goal in state.sheet.objectives:
        if isinstance(goal, Collect):
            wanted = [square for square, thing in state.sheet.things.items() if thing == goal.thing]
        else:
            wanted = list(goal.squares) if isinstance(goal, Visit) else []
        near = sum(
            square not in player.ink and steps_between(player.at, square) <= player.hearts
            for square in wanted
        )
        if min(near, player.hearts) < goal.count - goal.progress(player):
            return False
    return player.turn_open and player.hearts > 0


def _has_played(state: SnakeState, player: Player) -> bool:
    """Whether the player has made the roll's move, or the roll allows no step or leap."""
    if player.acted or asks_for_word(state.face):
        return player.acted
    return not state.steps(player) and not any(leaps(state, state.players.index(player)))
