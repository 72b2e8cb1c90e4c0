"""All that one seat may see of a game of WordSnap."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from lettergames.core.wordsnap.actions import Action, Play
from lettergames.core.wordsnap.outlook import is_last_chance, unseen_tiles
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.state import SnapState, Turn
from lettergames.core.wordsnap.table import Table
from lettergames.models.feedback import Feedback
from lettergames.models.game import GameModel
from lettergames.models.lesson import Lesson
from lettergames.models.standings import Standing
from lettergames.models.wordsnap.draft import PlayDraft
from lettergames.models.wordsnap.input import SnapInput


@dataclass(frozen=True)
class SnapView:
    """The fields from `seat` on are that seat's own, and are blank in the view of no seat."""

    table: Table
    values: Mapping[str, int]
    turns: tuple[Turn, ...]
    last_play: tuple[Place, ...]
    standings: tuple[Standing, ...]
    to_move: int
    in_bag: int
    ending: str | None  # why the game is over
    last_chance: bool  # without a word this turn, the game ends
    seat: int | None = None
    rack: str = ""  # in the player's own order
    slots: Sequence[str] = ()  # the same, with a gap for each tile that is being laid
    unseen: str = ""  # the bag and the other racks, mixed and sorted
    draft: PlayDraft | None = None
    feedback: Feedback = field(default_factory=Feedback)
    lesson: Lesson | None = None

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def taught(self) -> Play | None:
        """The play that a tutorial asks for."""
        return self.lesson.move if self.lesson else None


def view_of(model: GameModel[SnapState, Action, SnapInput, Any], seat: int | None) -> SnapView:
    state = model.state
    view = SnapView(
        state.table,
        state.values,
        state.turns,
        state.last_play,
        model.standings,
        state.seat,
        len(state.bag),
        state.ending,
        is_last_chance(state),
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
        lesson=model.lesson,
    )
