"""The five levels, and a turn or a whole game played at them."""

from collections.abc import Iterator, Sequence
from random import Random

from lettergames.core.wordsnap.actions import Action, Pass, Play
from lettergames.core.wordsnap.bag import exchange_of
from lettergames.core.wordsnap.opponents.casual import Habits, casual_choice
from lettergames.core.wordsnap.opponents.expert import expert_choice
from lettergames.core.wordsnap.opponents.repertoire import Repertoire
from lettergames.core.wordsnap.opponents.view import View
from lettergames.core.wordsnap.rules import apply
from lettergames.core.wordsnap.state import SnapState

LEVELS = range(1, 6)
HABITS = {
    1: Habits(vocabulary=2_500, everyday=True, most_tiles=3, glance=5),
    2: Habits(vocabulary=6_000, everyday=True, most_tiles=5, glance=12),
    3: Habits(vocabulary=15_000, everyday=True, most_tiles=8, glance=30),
    4: Habits(vocabulary=45_000, everyday=False, most_tiles=8, glance=150),
}


def choose(view: View, level: int, repertoire: Repertoire, chance: Random) -> Play | str:
    """A play, or the marks of the tiles to exchange. To exchange none is to pass."""
    if level not in LEVELS:
        raise ValueError(f"there is no level {level}")
    if level in HABITS:
        return casual_choice(view, HABITS[level], repertoire, chance)
    return expert_choice(view, repertoire.words, chance)


def action_for(state: SnapState, level: int, repertoire: Repertoire, chance: Random) -> Action:
    return action_of(choose(View.of(state), level, repertoire, chance), state)


def action_of(choice: Play | str, state: SnapState) -> Action:
    if isinstance(choice, Play):
        return choice
    return exchange_of(choice, state.bag) if choice else Pass()


def play_out(
    state: SnapState, levels: Sequence[int], repertoire: Repertoire, chance: Random
) -> Iterator[tuple[Action, SnapState]]:
    """Each action to the end of a game with one level a seat, and the state after it."""
    while not state.over:
        action = action_for(state, levels[state.seat], repertoire, chance)
        state = apply(state, action, repertoire.words)
        yield action, state
