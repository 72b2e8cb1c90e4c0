"""Letter Snake's part of the game model."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from lettergames.core.records import PlayerResult
from lettergames.core.snake.actions import Action, Done, Roll, Word
from lettergames.core.snake.state import SnakeState
from lettergames.core.snake.turn_end import ends_by_itself
from lettergames.core.word_judge import Judge
from lettergames.models.events import Event
from lettergames.models.game import GameModel
from lettergames.models.lesson import Lesson
from lettergames.models.snake.events import events_of
from lettergames.models.snake.input import SnakeInput
from lettergames.models.snake.view import SnakeView, sheets_are_open, view_of
from lettergames.models.standings import Standing
from lettergames.storage.formats.game_file import GameFile

SnakeModel = GameModel[SnakeState, Action, SnakeInput, SnakeView]


class SnakeLogic:
    """The `GameLogic` of a game in which every seat plays each roll, in any order."""

    def waiting_for(self, state: SnakeState) -> Sequence[int]:
        return state.waiting_for

    def actor(self, state: SnakeState, action: Action) -> int | None:
        return None if isinstance(action, Roll) else action.player

    def words_made(self, state: SnakeState, action: Action) -> Sequence[str]:
        return [action.word] if isinstance(action, Word) else []

    def to_record(self, state: SnakeState, action: Action, judge: Judge) -> Action:
        if not isinstance(action, Word):
            return action
        categories = state.sheet.categories_of(action.word) if state.sheet.categories else None
        return replace(action, agreed=judge.to_record([action.word]), categories=categories)

    def follow_up(self, state: SnakeState, action: Action) -> Sequence[Action]:
        if isinstance(action, Roll):
            return []
        return [Done(action.player)] if ends_by_itself(state, state.players[action.player]) else []

    def events(self, before: SnakeState, action: Action, after: SnakeState) -> Sequence[Event]:
        return list(events_of(before, action, after))

    def unsettled_by(self, state: SnakeState, action: Action) -> Sequence[int]:
        return range(len(state.players)) if isinstance(action, Roll) else [action.player]

    def words_to_spell(self, state: SnakeState) -> Collection[str]:
        return state.sheet.as_listed

    def allows_undo(self, state: SnakeState) -> bool:
        return True

    def lessons(self) -> Sequence[Lesson]:
        return ()  # its tutorial accepts any move

    def turns(self, state: SnakeState) -> int:
        return state.round

    def player_result(self, state: SnakeState, seat: int) -> PlayerResult:
        player = state.players[seat]
        longest = max((word.text for word in player.words), key=len, default="")
        written = state.sheet.spellings.get(longest, longest)
        return PlayerResult(player.name, seat in state.winners, len(player.words), written, len(longest))

    def standings(self, model: SnakeModel, state: SnakeState) -> Sequence[Standing]:
        waiting = () if state.over else state.waiting_for
        return [
            Standing(
                seat,
                player.name,
                model.levels[seat],
                len(player.words),
                to_move=seat in waiting,
                winner=seat in state.winners,
                out=player.out,
                hearts=player.hearts,
                progress=tuple(min(goal.progress(player), goal.count) for goal in state.sheet.objectives),
            )
            for seat, player in enumerate(state.players)
        ]

    def nothing_is_private(self, model: SnakeModel) -> bool:
        return sheets_are_open(model)

    def rack_orders(self, model: SnakeModel) -> Sequence[str]:
        return []

    def new_input(self, model: SnakeModel, seat: int) -> SnakeInput:
        return SnakeInput(model, seat)

    def view(self, model: SnakeModel, seat: int | None) -> SnakeView:
        return view_of(model, seat)


def snake_model(file: GameFile[SnakeState, Action], judge: Judge) -> SnakeModel:
    return GameModel(SnakeLogic(), file, judge)
