"""WordSnap at the laptop: whose rack is shown, the cover and the clock."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, QTimer

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.game.clock import Clock
from lettergames.controllers.game.runner import GameRunner, GameTasks, Services
from lettergames.controllers.wordsnap import tasks
from lettergames.controllers.wordsnap.target import Target
from lettergames.core.game import Refusal
from lettergames.core.modes import Mode
from lettergames.core.wordsnap.actions import Action, Finish, Play, TimeUp
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.tiles import WILDS
from lettergames.models.events import Event, Rewound
from lettergames.models.wordsnap.events import TilesDrawn
from lettergames.models.wordsnap.input import DropSpot, SnapInput
from lettergames.models.wordsnap.logic import SnapModel
from lettergames.models.wordsnap.table_spots import Point
from lettergames.models.wordsnap.view import SnapView
from lettergames.storage.home.saves import SaveSlot

COMPUTER_PACE_MS = 700  # so that each play is seen to land before the next
_SECONDS_BETWEEN_SAVES = 5
_MOST_TYPED_AHEAD = 15
_HOLD_MS = 1_500  # when time runs out, the next click or key was still meant for the last turn
_DOUBLE_PRESS_MS = 600  # a second Space so soon after hiding a rack must not show the next one


class SnapController(QObject):
    """The `GameController` of WordSnap."""

    def __init__(self, model: SnapModel, slot: SaveSlot, services: Services) -> None:
        super().__init__()
        game_tasks = GameTasks(tasks.hints, tasks.computer_moves, COMPUTER_PACE_MS)
        self.model, self.game = model, GameRunner(model, slot, game_tasks, services)
        self.game.setParent(self)
        options, self._chance = model.options, services.chance
        self.has_clock = any(map(options.seconds_for, model.people))
        self.covered, self.paused = model.has_company, self.has_clock and not model.has_company
        self.seeing_new_tiles: int | None = None  # the seat that has just drawn, before the cover comes down
        self._unspoken_idea = lesson.step.idea if (lesson := model.view(None).lesson) else ""
        self.typed_ahead = ""  # letters and wilds, typed while somebody else had the turn
        self.target = Target(self.game, services.results)
        self.nobody_can_play = self.ran_out_of_time = self._is_active = False
        self._stalemate = Job(self)
        self._stalemate.finished.connect(self._learn_if_anyone_can_play)
        self._hold = QTimer(self, singleShot=True)
        self._hold.timeout.connect(self.game.changed)
        self.clock = Clock(self)
        self.clock.reset(options.seconds_for(model.state.seat), options.seconds_used)
        self.clock.ticked.connect(self._keep_the_time)
        self.clock.ran_out.connect(self._time_is_up)
        self.game.happened.connect(self._next_turn)
        self.game.changed.connect(self._run_the_clock)
        self.game.reseated.connect(self._cover_again)

    @property
    def view(self) -> SnapView:
        return self.model.view(self.shown_seat)

    @property
    def computer_is_thinking(self) -> bool:
        return any(self.model.levels[seat] for seat in self.model.waiting_for)

    @property
    def is_played_elsewhere(self) -> bool:
        """Whether the turn is a computer's or a phone's."""
        return any(seat not in self.model.people_here for seat in self.model.waiting_for)

    @property
    def is_shared(self) -> bool:
        """Whether people take turns at the laptop, and so need the cover."""
        return len(self.model.people_here) > 1

    @property
    def in_turn(self) -> bool:
        return not (self.covered or self.paused or self.model.state.over or self.is_played_elsewhere)

    @property
    def can_type_ahead(self) -> bool:
        """Whether the only person at the laptop is waiting for their turn."""
        return self.is_played_elsewhere and len(self.model.people_here) == 1 and not self.paused

    @property
    def acting_seat(self) -> int | None:
        return self.model.state.seat if self.in_turn else None

    @property
    def shown_seat(self) -> int | None:
        """Whose rack may be on the screen. The only person at the laptop can always see their own."""
        people = self.model.people_here
        if self.is_shared and not self._is_active:  # the others may be reading a question
            return None
        if self.in_turn:
            return self.model.state.seat
        if self.seeing_new_tiles is not None:
            return self.seeing_new_tiles
        is_waiting = self.is_played_elsewhere or bool(self.model.lessons)
        return people[0] if len(people) == 1 and is_waiting and not self.paused else None

    def begin(self) -> None:
        self.game.begin()
        self._look_ahead()
        self.target.work_out()

    def gesture(self, gesture: Callable[..., Action | None], *args: Any) -> None:
        if self.in_turn:
            self.ran_out_of_time = False
            self.game.gesture(self.model.state.seat, gesture, *args)

    def type_ahead(self, keys: str) -> None:
        """These keys, in place of any earlier ones, begin the person's next word."""
        self.typed_ahead = keys[:_MOST_TYPED_AHEAD]
        self.game.changed.emit()

    def overrule(self, *, for_good: bool) -> None:
        seat = self.model.state.seat
        if action := self.game.overrule(seat, for_good=for_good):
            self.game.act(seat, action)

    def news(self, events: Sequence[Event]) -> str:
        """The prompt already says what has happened, so this adds only a lesson's idea, once."""
        idea, self._unspoken_idea = self._unspoken_idea, ""
        return idea

    def drop_spot(self, point: Point, moving: Place | None) -> DropSpot:
        return (
            self.model.inputs[self.model.state.seat].drop_spot(point, moving) if self.in_turn else DropSpot()
        )

    def set_active(self, in_use: bool) -> None:
        """The clock stops while the help is open, and while the players talk over a word."""
        if in_use == self._is_active:
            return
        self._is_active = in_use
        if in_use and self.is_shared:  # the others may still be looking
            self.covered, self.seeing_new_tiles = True, None
        self.game.changed.emit()

    def hide_new_tiles(self) -> None:
        if not self._hold.isActive():
            self.seeing_new_tiles = None
            self.game.changed.emit()

    def uncover(self) -> None:
        if self._hold.isActive():
            return
        if self.seeing_new_tiles is not None:
            self.seeing_new_tiles = None
            self._hold.start(_DOUBLE_PRESS_MS)
            self.game.changed.emit()
            return
        self.covered = self.covered and self.is_played_elsewhere
        self.paused = self.ran_out_of_time = False
        if self.in_turn:
            self.model.tell(self.model.state.seat)
        self.game.changed.emit()

    def pause(self) -> None:
        self.paused = True
        self.game.save()
        self.game.changed.emit()

    def shuffle(self) -> None:
        self._rearrange(SnapInput.shuffle, self._chance)

    def sort(self) -> None:
        self._rearrange(SnapInput.sort)

    def reorder(self, index: int, to: int) -> None:
        self._rearrange(SnapInput.reorder, index, to)

    def finish(self) -> None:
        self.game.act(None, Finish())

    def _rearrange(self, gesture: Callable[..., None], *args: Any) -> None:
        """The rack can be put in order whenever it is shown, also during a computer's turn."""
        if self.shown_seat is not None:
            self.game.gesture(self.shown_seat, gesture, *args)

    def _next_turn(self, events: Sequence[Event]) -> None:
        if Rewound() in events:
            self.ran_out_of_time = False
        was_covered = self.covered  # as after a question to all the players, who are then still looking
        self.covered, options = self.is_shared, self.model.options
        drawn = [
            each.seat
            for each in events
            if isinstance(each, TilesDrawn) and each.seat in self.model.people_here
        ]
        if Rewound() in events or self.model.state.over:
            self.seeing_new_tiles = None
        elif drawn and self.covered and not was_covered:
            self.seeing_new_tiles = drawn[0]
        if not self.model.state.time_is_up:
            self.clock.reset(
                options.seconds_for(self.model.state.seat),
                self.clock.used if options.mode == Mode.SPEED else 0,
            )
        if Rewound() in events or not self.can_type_ahead:
            keys, self.typed_ahead = self.typed_ahead, ""
            if self.in_turn and Rewound() not in events:
                self._type(keys)
        self.game.save_if_behind()
        self._look_ahead()

    def _type(self, keys: str) -> None:
        for key in keys:
            with suppress(Refusal):  # a wild that is not on the rack
                gesture = SnapInput.type_wild if key in WILDS else SnapInput.type
                self.model.gesture(self.model.state.seat, gesture, key)

    def _cover_again(self) -> None:
        """A seat that comes back from its phone starts under the cover, like any other."""
        self.covered, self.seeing_new_tiles, self.typed_ahead = self.is_shared, None, ""

    def _look_ahead(self) -> None:
        state, self.nobody_can_play = self.model.state, False
        self._stalemate.cancel()
        if not state.over and not self.computer_is_thinking:
            self.game.prepare_hints(state.seat)
            if not state.bag:
                self._stalemate.start(tasks.anyone_can_play, state, self.game.words)

    def _learn_if_anyone_can_play(self, anyone: bool) -> None:
        self.nobody_can_play = not anyone
        self.game.changed.emit()

    def _run_the_clock(self) -> None:
        is_on_a_phone = not self.model.on_phones.isdisjoint(self.model.waiting_for) and not self.paused
        self.clock.run((self.in_turn or is_on_a_phone) and self._is_active)

    def _keep_the_time(self) -> None:
        self.model.set_options(seconds_used=int(self.clock.used))
        if self.clock.running and self.clock.used >= 1 and self.clock.left % _SECONDS_BETWEEN_SAVES == 0:
            self.game.save()

    def _time_is_up(self) -> None:
        self.ran_out_of_time = True
        if self.model.has_company:
            self._hold.start(_HOLD_MS)
        seat, is_speed = self.model.state.seat, self.model.options.mode == Mode.SPEED
        action = self.model.inputs[seat].time_up()
        events = self.model.act(seat, action) if isinstance(action, Play) or not is_speed else []
        if is_speed and not self.model.state.over:
            events += self.model.act(None, TimeUp())
        self.game.publish(events)
