"""All that one seat may see of a game of Letter Snake."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from lettergames.core.snake.actions import Action, Heart
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.models.feedback import Feedback
from lettergames.models.game import GameModel
from lettergames.models.lesson import Lesson
from lettergames.models.snake.draft import Reading, WordDraft
from lettergames.models.snake.input import Phase, SnakeInput
from lettergames.models.standings import Standing

_Model = GameModel[SnakeState, Action, SnakeInput, Any]


@dataclass(frozen=True)
class SnakeView:
    """The fields from `seat` on are that seat's own, and are blank in the view of no seat."""

    sheet: Sheet
    face: int
    round: int
    over: bool
    standings: tuple[Standing, ...]
    open_sheets: Mapping[int, Player]  # everyone's, by seat, unless they are private
    seat: int | None = None
    player: Player = field(default_factory=lambda: Player(""))
    phase: Phase | None = None
    feedback: Feedback = field(default_factory=Feedback)
    draft: WordDraft = field(default_factory=WordDraft)
    reading: Reading = field(default_factory=Reading)
    reachable: Sequence[Square] = ()
    cursor: Square | None = None
    lesson: Lesson | None = None
    can_spend_heart: bool = False
    can_skip: bool = False
    no_word_fits: bool = False
    forbidden: str = ""  # why the word that is drafted may not be played

    @property
    def first_letter(self) -> str:
        """The letter that the player stands on."""
        return self.player.ink[self.player.at] if self.player.started else ""


def sheets_are_open(model: _Model) -> bool:
    """Without covers, at the end, and once every person is out."""
    state = model.state
    return not model.options.cover or state.over or all(state.players[seat].out for seat in model.people)


def view_of(model: _Model, seat: int | None) -> SnakeView:
    state = model.state
    open_sheets = dict(enumerate(state.players)) if sheets_are_open(model) else {}
    view = SnakeView(state.sheet, state.face, state.round, state.over, model.standings, open_sheets)
    if seat is None:
        return view
    own, lesson, judge = model.inputs[seat], model.lesson, model.judge
    phase, reading = own.phase, own.reading
    return replace(
        view,
        seat=seat,
        player=own.player,
        phase=phase,
        feedback=model.feedback[seat],
        draft=own.draft,
        reading=reading,
        reachable=own.reachable,
        cursor=own.cursor,
        # Between rolls, a lesson has to wait for the die unless it is about a heart.
        lesson=lesson if lesson and (phase != Phase.BETWEEN or isinstance(lesson.move, Heart)) else None,
        can_spend_heart=own.can_spend_heart,
        can_skip=own.can_skip,
        no_word_fits=phase == Phase.WORD and own.no_word_fits,
        forbidden=judge.ruling(reading.text) if reading.line and judge.forbids(reading.text) else "",
    )
