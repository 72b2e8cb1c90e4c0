"""What each game supplies to the one `GameModel`."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from lettergames.core.game import A, S
from lettergames.core.records import PlayerResult
from lettergames.core.word_judge import Judge
from lettergames.models.events import Event
from lettergames.models.lesson import Lesson
from lettergames.models.standings import Standing
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json

if TYPE_CHECKING:
    from lettergames.models.game import GameModel


class SeatInput(Protocol):
    """One seat's draft. Each gesture changes the draft, returns the action to make, or raises a Refusal."""

    @property
    def drafting(self) -> bool: ...

    @property
    def is_touched(self) -> bool:
        """Whether the seat has done anything, short of a move, that a saved game keeps."""

    def type(self, letters: str) -> None: ...
    def erase(self) -> None: ...
    def cancel(self) -> None: ...
    def move_cursor(self, right: int, down: int) -> None: ...

    def confirm(self) -> Any:
        """The action that has been drafted, if there is one."""

    def retry(self) -> Any:
        """Go on with the draft, now that its refused words are allowed."""

    def lay_out(self, move: Any) -> None:
        """Draft a hinted move."""

    def restart(self) -> None:
        """The position has changed, so the draft no longer applies."""

    def saved(self) -> Json:
        """The draft, for the saved game. It is empty if there is none."""

    def restore(self, saved: Fields) -> None: ...


D = TypeVar("D", bound=SeatInput)
V = TypeVar("V")


class GameLogic(Protocol[S, A, D, V]):
    """Where the two games differ. It holds no state."""

    def waiting_for(self, state: S) -> Sequence[int]:
        """The seats that may act now."""

    def actor(self, state: S, action: A) -> int | None:
        """Whose action it is. None is for the die, the clock and what all the players agree."""

    def words_made(self, state: S, action: A) -> Sequence[str]: ...

    def words_to_spell(self, state: S) -> Collection[str]:
        """The listed words, which the players have to spell for themselves."""

    def to_record(self, state: S, action: A, judge: Judge) -> A:
        """With all that another machine, or a later release, needs in order to referee it."""

    def follow_up(self, state: S, action: A) -> Sequence[A]:
        """What happens by itself in the state that a person's action has led to."""

    def events(self, before: S, action: A, after: S) -> Sequence[Event]: ...

    def unsettled_by(self, state: S, action: A) -> Sequence[int]:
        """The seats whose drafts and hints the action makes out of date."""

    def allows_undo(self, state: S) -> bool: ...
    def lessons(self) -> Sequence[Lesson]: ...
    def turns(self, state: S) -> int: ...
    def player_result(self, state: S, seat: int) -> PlayerResult: ...
    def standings(self, model: "GameModel[S, A, D, V]", state: S) -> Sequence[Standing]: ...

    def nothing_is_private(self, model: "GameModel[S, A, D, V]") -> bool:
        """Whether every seat may see what the others hold."""

    def rack_orders(self, model: "GameModel[S, A, D, V]") -> Sequence[str]: ...
    def new_input(self, model: "GameModel[S, A, D, V]", seat: int) -> D: ...
    def view(self, model: "GameModel[S, A, D, V]", seat: int | None) -> V: ...
