"""WordSnap's part of the game model."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from lettergames.core.lexicon import AnyWord
from lettergames.core.modes import Mode
from lettergames.core.records import PlayerResult
from lettergames.core.word_judge import Judge
from lettergames.core.wordsnap.actions import Action, Exchange, Finish, Pass, Play, TimeUp
from lettergames.core.wordsnap.plays import check_play
from lettergames.core.wordsnap.state import SnapState
from lettergames.models.events import Event
from lettergames.models.game import GameModel
from lettergames.models.lesson import Lesson
from lettergames.models.standings import Standing
from lettergames.models.wordsnap.events import events_of
from lettergames.models.wordsnap.input import SnapInput
from lettergames.models.wordsnap.one_turn import updated_tutorial
from lettergames.models.wordsnap.tutorial import lesson_for
from lettergames.models.wordsnap.view import SnapView, view_of
from lettergames.storage.formats.game_file import GameFile

SnapModel = GameModel[SnapState, Action, SnapInput, SnapView]


class SnapLogic:
    """The `GameLogic` of a game in which the seats take turns at one table."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._lessons = lessons

    def waiting_for(self, state: SnapState) -> Sequence[int]:
        return [state.seat]

    def actor(self, state: SnapState, action: Action) -> int | None:
        return None if isinstance(action, TimeUp | Finish) else state.seat

    def words_made(self, state: SnapState, action: Action) -> Sequence[str]:
        if not isinstance(action, Play):
            return []
        return [word.word for word in check_play(state, action, AnyWord()).words]

    def to_record(self, state: SnapState, action: Action, judge: Judge) -> Action:
        if not isinstance(action, Play):
            return action
        return replace(action, agreed=judge.to_record(self.words_made(state, action)))

    def follow_up(self, state: SnapState, action: Action) -> Sequence[Action]:
        return []

    def events(self, before: SnapState, action: Action, after: SnapState) -> Sequence[Event]:
        return list(events_of(before, action, after))

    def unsettled_by(self, state: SnapState, action: Action) -> Sequence[int]:
        return [state.seat] if isinstance(action, Pass | Exchange) else range(len(state.players))

    def words_to_spell(self, state: SnapState) -> Collection[str]:
        return ()

    def allows_undo(self, state: SnapState) -> bool:
        return not state.time_is_up

    def lessons(self) -> Sequence[Lesson]:
        return self._lessons

    def turns(self, state: SnapState) -> int:
        return len(state.turns)

    def player_result(self, state: SnapState, seat: int) -> PlayerResult:
        scores = (turn.score for turn in state.turns if turn.score and turn.player == seat)
        points, word = max(((score.total, score.words[0].word) for score in scores), default=(0, ""))
        won = seat in state.winners if len(state.players) > 1 else 0 < state.target <= points
        return PlayerResult(state.names[seat], won, state.score(state.players[seat]), word, points)

    def standings(self, model: SnapModel, state: SnapState) -> Sequence[Standing]:
        winners = state.winners if len(state.players) > 1 else ()
        return [
            Standing(
                seat,
                player.name,
                model.levels[seat],
                state.score(player),
                to_move=seat == state.seat and not state.over,
                winner=seat in winners,
                head_start=model.history.states[0].players[seat].points,
            )
            for seat, player in enumerate(state.players)
        ]

    def nothing_is_private(self, model: SnapModel) -> bool:
        return False

    def rack_orders(self, model: SnapModel) -> Sequence[str]:
        return [seat_input.order.marks for seat_input in model.inputs]

    def new_input(self, model: SnapModel, seat: int) -> SnapInput:
        return SnapInput(model, seat)

    def view(self, model: SnapModel, seat: int | None) -> SnapView:
        return view_of(model, seat)


def wordsnap_model(file: GameFile[SnapState, Action], judge: Judge) -> SnapModel:
    lesson = None
    if file.options.mode == Mode.TUTORIAL:
        file = updated_tutorial(file, judge)
        lesson = lesson_for(file.options.stage, file.opening, judge)
    return GameModel(SnapLogic([lesson] if lesson else []), file, judge)
