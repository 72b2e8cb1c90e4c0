"""All that one seat may see of a game of WordSnap."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from lettergames.core.wordsnap.actions import Action, Play
from lettergames.core.wordsnap.outlook import is_last_chance, unseen_tiles
from lettergames.core.wordsnap.state import SnapState, Turn
from lettergames.core.wordsnap.table import Table
from lettergames.models.feedback import Feedback
from lettergames.models.game import GameModel
from lettergames.models.standings import Standing
from lettergames.models.wordsnap.draft import PlayDraft
from lettergames.models.wordsnap.input import SnapInput
from lettergames.models.wordsnap.tutorial import SnapLesson


@dataclass(frozen=True)
class SnapView:
    """The game as one seat sees it. In the room's view, the fields from `seat` on are blank."""

    table: Table
    values: Mapping[str, int]
    turns: tuple[Turn, ...]
    standings: tuple[Standing, ...]
    to_move: int
    in_bag: int
    ending: str | None  # why the game is over
    last_chance: bool  # without a word this turn, the game ends
    is_puzzle: bool
    lesson: SnapLesson | None = None  # it stays when it is done, for its praise
    seat: int | None = None
    rack: str = ""  # in the player's own order
    slots: Sequence[str] = ()  # the same, with a gap for each tile that is being laid
    unseen: str = ""  # the bag and the other racks, mixed and sorted
    draft: PlayDraft | None = None
    feedback: Feedback = field(default_factory=Feedback)

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def recent(self) -> tuple[Turn, ...]:
        """The turns since the player to move last had one. For a lone player, it is their last turn."""
        return self.turns[-max(1, len(self.standings) - 1) :]

    @property
    def can_submit(self) -> bool:
        """Whether the seat has laid a play that can be made, or put to the other players."""
        is_own_turn = self.seat == self.to_move and not self.over
        return is_own_turn and self.draft is not None and self.draft.preview.can_submit

    @property
    def suggested(self) -> Play | None:
        """The play that a tutorial suggests."""
        return self.lesson.move if self.lesson else None


def view_of(model: GameModel[SnapState, Action, SnapInput, Any], seat: int | None) -> SnapView:
    state = model.state
    view = SnapView(
        state.table,
        state.values,
        state.turns,
        model.standings,
        state.seat,
        len(state.bag),
        state.ending,
        is_last_chance(state) and not state.is_puzzle,
        state.is_puzzle,
        lesson=next((each for each in model.lessons if isinstance(each, SnapLesson)), None),
    )
    if seat is None:
        return view
    own = model.inputs[seat]
    return replace(
        view,
        seat=seat,
        rack=own.order.marks,
        slots=own.slots,
        unseen=unseen_tiles(state, seat),
        draft=own.draft,
        feedback=model.feedback[seat],
    )
