"""What both games have in common: refusals, and the shape of a set of rules."""

from collections.abc import Callable, Container, Hashable, Iterable, Set
from enum import StrEnum
from typing import Generic, NamedTuple, Protocol, TypeVar

from lettergames.core.language import tr


class Reason(StrEnum):
    """Why an action was refused. The values are part of the command line's JSON."""

    OUT_OF_TURN = "out_of_turn"
    GAME_OVER = "game_over"
    NOT_A_WORD = "not_a_word"
    BAD_LINE = "bad_line"
    # Letter Snake
    NOT_PLAIN = "not_plain"
    MUST_ACT = "must_act"
    ALREADY_ACTED = "already_acted"
    WRONG_ACTION = "wrong_action"
    BAD_STEP = "bad_step"
    BLOCKED = "blocked"
    WRONG_LENGTH = "wrong_length"
    WRONG_START = "wrong_start"
    WRONG_END = "wrong_end"
    INK_CONFLICT = "ink_conflict"
    REPEATED_WORD = "repeated_word"
    NO_HEART = "no_heart"
    NO_LEAP = "no_leap"
    BACKWARDS = "backwards"
    # WordSnap
    NOT_ON_RACK = "not_on_rack"
    NO_ROOM = "no_room"
    NOT_CONNECTED = "not_connected"
    DIAGONAL_ONLY = "diagonal_only"
    BAG_TOO_SMALL = "bag_too_small"


class Refusal(Exception):
    """A player tried something that the rules do not allow. Nothing has changed."""

    def __init__(
        self, reason: Reason, message: str, where: Iterable[Hashable] = (), words: Iterable[str] = ()
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
        self.where = tuple(where)  # the squares or places at fault
        self.words = tuple(words)  # the words that the dictionary lacks


class Impossible(ValueError):
    """Something that no player could have done, such as rolling a 7: the record of the game is wrong."""


class State(Protocol):
    """What the state of any game can tell."""

    @property
    def names(self) -> tuple[str, ...]: ...

    @property
    def agreed(self) -> Set[str]: ...

    @property
    def over(self) -> bool: ...

    @property
    def winners(self) -> tuple[int, ...]: ...


S = TypeVar("S", bound=State)
A = TypeVar("A")


class Rules(NamedTuple, Generic[S, A]):
    """All that undo, replay and saving need to know about a game."""

    game: str
    apply: Callable[[S, A, Container[str]], S]
    is_decision: Callable[[A], bool]  # undo goes back to just before one of these
    is_chance: Callable[[A], bool]  # undo never changes these


def refuse_if_over(state: State) -> None:
    if state.over:
        raise Refusal(Reason.GAME_OVER, tr("The game is over."))
