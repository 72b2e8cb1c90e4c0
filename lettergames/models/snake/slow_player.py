"""What is done for a player whom the game goes on without. It uses only moves that the rules allow anyone."""

import math
from contextlib import suppress

from lettergames.core.game import Refusal
from lettergames.core.snake.actions import Action, Done, Heart, Resign, Start, Step
from lettergames.models.snake.logic import SnakeModel


def moves_for(model: SnakeModel, seat: int) -> list[Action]:
    """The actions that end the seat's turn at least cost to the player."""
    state = model.state
    player, sheet = state.players[seat], state.sheet
    if not player.started:
        middle = (sheet.width - 1) / 2, (sheet.height - 1) / 2
        return [
            Start(seat, min(filter(sheet.is_plain, sheet.squares()), key=lambda at: math.dist(at, middle)))
        ]
    with suppress(Refusal):
        if (word := model.inputs[seat].ink()) is not None:
            model.check(seat, word)
            return [word, Done(seat)]
    if state.may_finish(player):
        return [Done(seat)]
    if sheet.house_rules.nobody_is_out:
        return [Resign(seat)]
    if steps := state.steps(player):
        return [Step(seat, steps[0]), Done(seat)]
    return [Heart(seat), Done(seat)] if player.hearts else [Resign(seat)]
