"""What a game has to supply so that it can be saved."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from lettergames.core.game import A, Rules, S
from lettergames.storage.fields import Fields

Json = dict[str, Any]


class Codec(NamedTuple, Generic[S, A]):
    """Reads and writes one game's opening state and actions."""

    rules: Rules[S, A]
    read_opening: Callable[[Fields, list[str]], S]
    read_action: Callable[[Fields, S], A]
    write_action: Callable[[A], Json]
    has_die: bool = False

    def count_turns(self, actions: list[Any]) -> int:
        return count_turns(actions, has_die=self.has_die)


def count_turns(actions: list[Any], *, has_die: bool) -> int:
    """From the actions as a file has them, unchecked. A game with a die has a turn for each roll."""
    return sum(type(each) is dict and "face" in each for each in actions) if has_die else len(actions)
