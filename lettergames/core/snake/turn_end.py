"""When a turn ends without the player having to say so."""

from lettergames.core.snake.die import asks_for_word
from lettergames.core.snake.player import Player
from lettergames.core.snake.state import SnakeState


def ends_by_itself(state: SnakeState, player: Player) -> bool:
    """Once the player has met every objective, or has played the roll and has no heart to spend."""
    has_played = player.acted or not (asks_for_word(state.face) or state.steps(player))
    has_won = state.has_met_all(player) and state.may_finish(player)
    return player.turn_open and (has_won or (has_played and not player.hearts))
