"""All that one seat may see of a game of Letter Snake."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from lettergames.core.game import Refusal
from lettergames.core.lexicon import AnyWord
from lettergames.core.modes import Mode
from lettergames.core.snake.actions import Action, Roll, Word
from lettergames.core.snake.player import Player
from lettergames.core.snake.rules import apply
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.models.feedback import Feedback
from lettergames.models.game import GameModel
from lettergames.models.snake.draft import DraftReading, WordDraft
from lettergames.models.snake.input import Phase, SnakeInput
from lettergames.models.snake.tutorial import lesson_for
from lettergames.models.standings import Standing

_Model = GameModel[SnakeState, Action, SnakeInput, Any]


@dataclass(frozen=True)
class SnakeView:
    """The game as one seat sees it. In the room's view, the fields from `seat` on are blank."""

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
    reading: DraftReading = field(default_factory=DraftReading)
    reachable: Sequence[Square] = ()
    cursor: Square | None = None
    lesson: str = ""  # what the tutorial says
    can_type: bool = False
    leap_words: Sequence[str] = ()  # the listed words that can leap on this roll
    preview: Player | None = None  # the player as the drafted word would leave them
    hearts_might_win: bool = False
    winning_steps: Sequence[Square] = ()  # where hearts would take the snake to win
    can_spend_heart: bool = False
    can_skip: bool = False
    no_word_fits: bool = False
    forbidden: str = ""  # why the word that is drafted may not be played

    @property
    def first_letter(self) -> str:
        """The letter that the player stands on."""
        return self.player.ink[self.player.at] if self.player.started else ""


def sheets_are_open(model: _Model) -> bool:
    """Without covers, at the end, and once every person is out. One person has nobody to hide from."""
    state = model.state
    has_covers = model.options.cover and model.has_company
    return not has_covers or state.over or all(state.players[seat].out for seat in model.people)


def view_of(model: _Model, seat: int | None) -> SnakeView:
    state = model.state
    view = SnakeView(state.sheet, state.face, state.round, state.over, model.standings, _open_sheets(model))
    if seat is None:
        return view
    own, judge = model.inputs[seat], model.judge
    phase, reading = own.phase, own.reading
    is_forbidden = bool(reading.line) and judge.forbids(reading.text)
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
        lesson=lesson_for(model.history, own) if model.options.mode == Mode.TUTORIAL else "",
        can_type=own.can_type,
        leap_words=own.leap_words if own.can_type else (),
        preview=None if is_forbidden else _preview(state, seat, reading),
        hearts_might_win=own.hearts_might_win,
        winning_steps=own.winning_steps,
        can_spend_heart=own.can_spend_heart,
        can_skip=own.can_skip,
        no_word_fits=own.no_word_fits,
        forbidden=judge.ruling(reading.text) if is_forbidden else "",
    )


def _open_sheets(model: _Model) -> dict[int, Player]:
    """A computer's move is shown only after the people's, so that it gives no word away."""
    if not sheets_are_open(model):
        return {}
    now = earlier = model.state.players
    if any(now[seat].turn_open and not now[seat].acted for seat in model.people):
        history = model.history
        moments = zip(reversed(history.states), reversed(history.actions), strict=False)
        earlier = next(state.players for state, action in moments if isinstance(action, Roll))
    return {seat: (earlier if level else now)[seat] for seat, level in enumerate(model.levels)}


def _preview(state: SnakeState, seat: int, reading: DraftReading) -> Player | None:
    """The word is not checked against the dictionary until it is inked."""
    if reading.complete and reading.line:
        with suppress(Refusal):
            word = Word(seat, reading.text, reading.line[-1], start=reading.line[0])
            return apply(state, word, AnyWord()).players[seat]
    return None
