"""Letter Snake at the laptop: whose sheet is shown, the cover, the die and the warning."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.game.runner import GameRunner, GameTasks, Services
from lettergames.controllers.game.spoken import snake_news
from lettergames.controllers.snake import tasks
from lettergames.controllers.snake.hints import hints
from lettergames.controllers.snake.room import Room
from lettergames.core.game import Refusal
from lettergames.core.modes import Mode
from lettergames.core.snake.actions import Action, Done, Roll, Start, Step, Word
from lettergames.core.snake.die import FACES
from lettergames.core.snake.turn_end import hearts_might_win
from lettergames.models.events import Event, GameEnded, Rewound, SeatEvent
from lettergames.models.snake.events import Rolled
from lettergames.models.snake.input import Phase
from lettergames.models.snake.logic import SnakeModel
from lettergames.models.snake.tutorial import tutorial_roll
from lettergames.models.snake.view import SnakeView
from lettergames.storage.home.saves import SaveSlot

_TASKS = GameTasks(hints, tasks.rival_turns)
_WATCHING_PACE_MS = 450  # between rolls, once every person is out
_PHONES_PACE_MS = 1_500  # between the last move of a round and the next roll, with players on phones
_HAND_OVER_MS = 1_300  # for which a player sees their move before the game passes on
_LAST_HAND_OVER_MS = 3_000  # after the move that meets every objective
_SETTLING_MS = 600


class SnakeController(QObject):
    """The `GameController` of Letter Snake."""

    warned = Signal(str)

    def __init__(self, model: SnakeModel, slot: SaveSlot, services: Services) -> None:
        super().__init__()
        self.model = model
        self.game = GameRunner(model, slot, _TASKS, services)
        self._chance = services.chance
        self.game.setParent(self)
        self.seat = next(iter(self.people_here), 0)  # whose sheet is shown, or lies under the cover
        self.covered = False
        self._next_roll: int | None = None  # waits for the computers: a face, or 0 for the app's own die
        self._typed_roll: int | None = None  # the index of the last roll, if it came from a real die
        self._risky: Action | None = None  # waits for the warning's answer
        self._heart_is_advised = False  # by the hint that the last move followed
        self._warning = Job(self)
        self._warning.finished.connect(self._warning_found)
        self._warning.failed.connect(self.take_the_risk)
        self._pace = QTimer(self.game, singleShot=True)
        self._pace.timeout.connect(self._roll_by_itself)
        self._hand_over = QTimer(self.game, singleShot=True)
        self._hand_over.timeout.connect(self._pass_on_by_itself)
        self._settling = QTimer(self.game, singleShot=True, interval=_SETTLING_MS)
        self.game.happened.connect(self._follow)
        self.game.reseated.connect(self._reseat)
        self.room = Room(self.game)

    @property
    def people_here(self) -> Sequence[int]:
        """The seats that are played at this laptop."""
        return self.model.people_here

    @property
    def shows_room(self) -> bool:
        """Whether the laptop shows everybody's progress, having no sheet of its own to play."""
        state = self.model.state
        is_idle = state.over or all(state.players[seat].out for seat in self.people_here)
        return is_idle and bool(self.model.on_phones)

    @property
    def view(self) -> SnakeView:
        return self.model.view(None if self.covered or self.shows_room else self.seat)

    @property
    def phase(self) -> Phase | None:
        """None under the cover."""
        return None if self.covered or self.shows_room else self.model.inputs[self.seat].phase

    @property
    def acting_seat(self) -> int | None:
        return self.seat if not self.covered and self.seat in self._people_waited_for() else None

    @property
    def next_seat(self) -> int | None:
        """Who has the laptop after this turn, if it is somebody else. It goes round in seating order."""
        others = (seat for seat in self._people_waited_for() if seat != self.seat)
        still_in = (seat for seat in self.people_here if not self.model.state.players[seat].out)
        seat = next(chain(others, still_in), self.seat)
        return None if seat == self.seat else seat

    @property
    def ready_to_roll(self) -> bool:
        """Whether all that is left of the round is to end the shown seat's turn."""
        if self.shows_room:
            return not self.room.thinking
        is_between = self.model.inputs[self.seat].phase == Phase.BETWEEN
        return is_between and all(seat == self.seat for seat in self._people_waited_for())

    @property
    def waits_for_phones(self) -> bool:
        """Whether everyone at the laptop has ended their turn, and a phone has not."""
        return bool(self.room.thinking) and not self._people_waited_for()

    @property
    def is_last_round(self) -> bool:
        """Once somebody has met every objective."""
        state = self.model.state
        return any(state.has_met_all(player) for player in state.players if not player.out)

    @property
    def has_just_passed_on(self) -> bool:
        """Whether the turn changed so recently that a press was probably meant for the last player."""
        return self._settling.isActive()

    @property
    def uses_real_die(self) -> bool:
        return self.game.preferences.settings.real_die and self.model.options.mode != Mode.TUTORIAL

    @property
    def can_enter_face(self) -> bool:
        """Before a roll, or to correct a real die's roll that no person has played yet."""
        return self.uses_real_die and (self.ready_to_roll or self._correctable_roll() is not None)

    @property
    def is_still_unaided(self) -> bool:
        """Whether this game has a star or a record that help would cost."""
        options = self.model.options
        return options.mode in (Mode.CAMPAIGN, Mode.DAILY) and not options.helped

    def begin(self) -> None:
        self.game.begin()
        self._follow([Rewound()])

    def gesture(self, gesture: Callable[..., Action | None], *args: Any) -> None:
        if not self.covered and not self.shows_room:
            self._risky = None
            self._submit(self.game.draft(self.seat, gesture, *args))
            if self.phase == Phase.HEART:
                self._hand_over.stop()

    def overrule(self, *, for_good: bool) -> None:
        self._submit(self.game.overrule(self.seat, for_good=for_good))

    def news(self, events: Sequence[Event]) -> str | None:
        return None if self.covered else snake_news(events, self.view.seat)

    def uncover(self) -> None:
        """The first player of a round rolls the die by lifting the cover."""
        self.covered = False
        if not self._people_waited_for() and self.ready_to_roll and not self.uses_real_die:
            self.go_on()
        self.game.changed.emit()

    def look_at(self, seat: int) -> None:
        if self.phase in (Phase.OVER, Phase.WATCHING):
            self.seat = seat
            self.game.changed.emit()

    def go_on(self, face: int = 0) -> None:
        """End the turn, then pass the game on, or roll. `face` is what a real die shows."""
        if self.next_seat is not None and not face:
            self._pass_on()
        elif self._end_turn() and (face or not self.room.thinking):
            self._next_roll = face
            self._roll_if_due()

    def enter_face(self, face: int) -> None:
        if not self.can_enter_face:
            return
        model = self.model
        if self.is_still_unaided or model.history.ahead:  # nobody can check a real die
            model.set_options(helped=True)
        if not self.ready_to_roll and (index := self._correctable_roll()) is not None:
            self.game.publish(model.rewind(model.history.cut_to(index)))
        self.covered = False
        if model.history.ahead:  # the real die takes the place of a roll that was already fixed
            model.history = replace(model.history, ahead=(Roll(face), *model.history.ahead[1:]))
        self.go_on(face)

    def take_the_risk(self) -> None:
        action, self._risky = self._risky, None
        if action:
            self.game.act(self.seat, action)

    def _people_waited_for(self) -> list[int]:
        here = self.people_here
        return [seat for seat in self.model.waiting_for if seat in here]

    def _end_turn(self) -> bool:
        self._hand_over.stop()
        return self.seat not in self._people_waited_for() or self.game.act(self.seat, Done(self.seat))

    def _pass_on_by_itself(self) -> None:
        self._settling.start()
        self._pass_on()

    def _pass_on(self) -> None:
        if self.phase == Phase.BETWEEN and self._end_turn() and not self.model.state.over:
            self._show_open_turn()
            self.game.changed.emit()

    def _correctable_roll(self) -> int | None:
        if self._typed_roll is None or self.model.state.over:
            return None
        since = self.model.history.actions[self._typed_roll + 1 :]
        played = any(isinstance(action, Roll) or not self.model.levels[action.player] for action in since)
        return None if played else self._typed_roll

    def _submit(self, action: Action | None) -> None:
        """Make the action, unless it first has to be checked for danger."""
        if action is None:
            return
        model, hint = self.model, self.model.feedback[self.seat].hint
        self._heart_is_advised = bool(hint and hint.has_sequel and hint.move == action)
        warns = self.game.preferences.settings.warn and model.options.mode != Mode.TUTORIAL
        if warns and isinstance(action, Start | Word | Step):
            try:
                after = model.check(self.seat, action)
            except Refusal as refusal:
                self.game.refuse(self.seat, refusal)
                return
            if not after.has_met_all(after.players[self.seat]):
                self._risky = action
                self._warning.start(tasks.warning, after, self.seat, self.game.words)
                return
        self.game.act(self.seat, action)

    def _warning_found(self, warning: str) -> None:
        if warning and self._risky:
            self.model.set_options(helped=True)
            self.warned.emit(warning)
        else:
            self.take_the_risk()

    def _roll_if_due(self) -> None:
        if self._next_roll is not None and not self.model.state.over and not self.model.waiting_for:
            face, self._next_roll = self._next_roll, None
            self._typed_roll = len(self.model.history.actions) if face else None
            if self.model.options.mode == Mode.TUTORIAL:
                face = tutorial_roll(self.model.history, self.model.judge)
            self.game.act(None, Roll(face or self._chance.choice(FACES)))

    def _follow(self, events: Sequence[Event]) -> None:
        model = self.model
        for event in events:
            if isinstance(event, Rolled):
                self._pace.stop()
                self._show_open_turn()
            elif isinstance(event, Rewound):
                self._next_roll = self._typed_roll = None
                self._pace.stop()
                self._show_open_turn(always_cover=True)
            elif isinstance(event, GameEnded):
                winners = (seat for seat in model.state.winners if seat in self.people_here)
                self.seat = next(winners, self.seat)
        if any(isinstance(event, SeatEvent) and event.seat == self.seat for event in events):
            self._pass_on_soon()
        if model.state.over:
            self.covered = False
        elif self.seat in self._people_waited_for():
            self.game.prepare_hints(self.seat)
        elif not model.waiting_for and self._next_roll is None:
            if model.on_phones and not self.uses_real_die:
                self._pace.start(_PHONES_PACE_MS)
            elif self.phase == Phase.WATCHING:
                self._pace.start(_WATCHING_PACE_MS)
        self._roll_if_due()

    def _roll_by_itself(self) -> None:
        if not self.model.waiting_for:
            self._next_roll = 0
            self._roll_if_due()

    def _reseat(self) -> None:
        if self.seat not in self._people_waited_for():
            self._show_open_turn()
        self.covered = self.covered and len(self.people_here) > 1
        self._follow([])

    def _pass_on_soon(self) -> None:
        """Start the hand-over to the next player, unless a heart was advised now, or might win the game."""
        state, is_done = self.model.state, self.phase == Phase.BETWEEN and not self._heart_is_advised
        player = state.players[self.seat]
        if is_done and self.next_seat is not None and not hearts_might_win(state, player):
            self._hand_over.start(_LAST_HAND_OVER_MS if state.has_met_all(player) else _HAND_OVER_MS)

    def _show_open_turn(self, *, always_cover: bool = False) -> None:
        model, self._risky = self.model, None
        self._hand_over.stop()
        still_in = (seat for seat in self.people_here if not model.state.players[seat].out)
        seat = next(chain(self._people_waited_for(), still_in), self.seat)
        is_private = len(self.people_here) > 1 and not model.logic.nothing_is_private(model)
        self.covered = (
            is_private and model.state.players[seat].started and (always_cover or seat != self.seat)
        )
        self.seat = seat
        if seat in self._people_waited_for():
            self.game.prepare_hints(seat)
