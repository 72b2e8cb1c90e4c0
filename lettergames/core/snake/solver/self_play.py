"""A whole game between computer players, with every action checked by the rules."""

from collections.abc import Container, Sequence
from random import Random

from lettergames.core.snake.actions import Action, Roll
from lettergames.core.snake.rules import apply
from lettergames.core.snake.solver.advice import plan_turn
from lettergames.core.snake.solver.luck import rolls
from lettergames.core.snake.solver.playout import LONGEST_GAME
from lettergames.core.snake.solver.vocabulary import Vocabulary
from lettergames.core.snake.state import SnakeState


def self_play(
    state: SnakeState, levels: Sequence[int], vocabulary: Vocabulary, words: Container[str], chance: Random
) -> tuple[SnakeState, list[Action]]:
    """The last state, and the actions that led to it. A game that never ends is left unfinished."""
    actions: list[Action] = []
    while not state.over and (state.waiting_for or state.round < LONGEST_GAME):
        if waiting := state.waiting_for:
            planned = plan_turn(state, waiting[0], vocabulary, levels[waiting[0]], chance)
        else:
            planned = [Roll(next(rolls(chance)))]
        for action in planned:
            state = apply(state, action, words)
        actions += planned
    return state, actions
