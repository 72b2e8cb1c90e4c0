"""The turns of WordSnap at one screen: the cover, the racks, the clock and the computers."""

from dataclasses import replace

from PySide6.QtCore import QTimer

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.game.clock import Clock
from lettergames.controllers.game.controller import GameController
from lettergames.models.wordsnap.lessons import WORDSNAP_LESSONS
from lettergames.controllers.wordsnap import tasks as wordsnap_tasks
from lettergames.models.wordsnap.racks import RackOrder
from lettergames.core.history import History
from lettergames.core.lexicon import AnyWord
from lettergames.core.wordsnap.actions import Action, Pass, Play, TimeUp
from lettergames.core.wordsnap.bag import exchange_of
from lettergames.core.wordsnap.plays import check_play
from lettergames.core.wordsnap.state import SnapState

COMPUTER_PACE_MS = 700  # so that each play is seen to land before the next
_SECONDS_BETWEEN_SAVES = 5
_HOLD_MS = 1_500  # when time runs out, the next click or key was still meant for the last turn


class SnapTurns(GameController[SnapState, Action]):
    covered = paused = False
    nobody_can_play = ran_out_of_time = False
    _attended = False
    _computer_move: Action | None = None

    def _set_up(self) -> None:
        options = self.options
        self._orders = [RackOrder(marks) for marks in options.racks]
        self._orders += [RackOrder() for _ in self.state.players[len(self._orders) :]]
        self.lessons = WORDSNAP_LESSONS if options.mode == "tutorial" else ()
        self._stalemate, self._pace = Job(self), QTimer(self, singleShot=True)
        self._stalemate.finished.connect(self._learn_if_anyone_can_play)
        self._pace.timeout.connect(self._let_the_computer_move)
        self._hold = QTimer(self, singleShot=True, interval=_HOLD_MS)
        self._hold.timeout.connect(self.changed)
        self.paused = bool(options.seconds) and not self.has_company
        self.clock = Clock(self)
        self.clock.wind(options.seconds, options.seconds_used)
        self.clock.ticked.connect(self._keep_the_time)
        self.clock.ran_out.connect(self._time_is_up)
        self.changed.connect(self._run_the_clock)

    @property
    def computer_is_thinking(self) -> bool:
        return not self.state.over and bool(self.file.levels[self.state.seat])

    @property
    def in_turn(self) -> bool:
        return not (self.covered or self.paused or self.state.over or self.computer_is_thinking)

    @property
    def can_undo(self) -> bool:
        return not self.state.time_is_up and super().can_undo

    @property
    def can_hint(self) -> bool:
        return self.in_turn

    @property
    def shown_seat(self) -> int | None:
        """Whose rack may be on the screen. The only person among computers can always see their own."""
        if self.has_company and not self._attended:  # the others may be reading a question
            return None
        if self.in_turn:
            return self.state.seat
        return (
            self.people[0]
            if len(self.people) == 1 and self.computer_is_thinking and not self.paused
            else None
        )

    @property
    def can_uncover(self) -> bool:
        return (self.paused or not self.computer_is_thinking) and not self._hold.isActive()

    @property
    def order(self) -> RackOrder:
        return RackOrder() if self.shown_seat is None else self._orders[self.shown_seat]

    def attend(self, in_use: bool) -> None:
        """The clock stands still behind the help and while the table talks over a word."""
        if in_use == self._attended:
            return
        self._attended = in_use
        if in_use and self.has_company:  # the others may still be looking
            self.covered = True
        self.changed.emit()

    def uncover(self) -> None:
        if self._hold.isActive():
            return
        self.covered = self.covered and self.computer_is_thinking
        self.paused = self.ran_out_of_time = False
        self._update()

    def pause(self) -> None:
        self.paused = True
        self.save()
        self._update()

    def shuffle(self) -> None:
        self.order.shuffle(self.chance)
        self._rearranged()

    def sort(self) -> None:
        self.order.sort()
        self._rearranged()

    def reorder(self, index: int, to: int) -> None:
        self.order.move(index, to)
        self._rearranged()

    def exchange(self, marks: str) -> None:
        self._act(exchange_of(marks, self.state.bag))

    def pass_turn(self) -> None:
        self._act(Pass())

    def end_by_passing(self) -> None:
        self._computers.cancel()
        while not self.state.over:
            self.history = self.history.do(Pass(), AnyWord())
        self._next_turn()

    def save(self) -> None:
        self.note(racks=tuple(order.marks for order in self._orders), seconds_used=int(self.clock.used))
        super().save()

    def _rearranged(self) -> None:
        self.save()
        self.changed.emit()

    def _act(self, action: Action) -> None:
        if self.in_turn and self._try(self._recorded(action)):
            self.ran_out_of_time = False
            self._next_turn()

    def _recorded(self, action: Action) -> Action:
        if not isinstance(action, Play):
            return action
        words = check_play(self.state, action, AnyWord()).words
        return replace(action, agreed=self.judge.to_record(word.word for word in words))

    def _next_turn(self) -> None:
        self._wind_for_a_turn()
        self._rewound()
        self._commit()

    def _rewind(self, history: History[SnapState, Action]) -> None:
        self.ran_out_of_time = False
        self._wind_for_a_turn()
        super()._rewind(history)

    def _wind_for_a_turn(self) -> None:
        if not self.state.time_is_up:
            self.clock.wind(self.options.seconds, self.clock.used if self.options.mode == "speed" else 0)

    def _rewound(self) -> None:
        self.covered, self._computer_move = self.has_company, None
        for order, player in zip(self._orders, self.state.players, strict=False):
            order.match(player.rack)

    def _actor(self, state: SnapState, action: Action) -> int:
        return state.seat

    def _look_ahead(self) -> None:
        state = self.state
        self.hints.clear()
        self._stalemate.cancel()
        self.nobody_can_play = False
        if self.computer_is_thinking:
            level = self.file.levels[state.seat]
            self._computers.start(
                wordsnap_tasks.computer_move, state, level, self.table_words, self.slot.name
            )
            self._pace.start(COMPUTER_PACE_MS)
        elif not state.over:
            self.hints.prepare(wordsnap_tasks.hints, state, self.table_words)
            if not state.bag:
                self._stalemate.start(wordsnap_tasks.anyone_can_play, state, self.table_words)

    def _computers_decided(self, action: Action) -> None:
        self._computer_move = action
        if not self._pace.isActive():
            self._let_the_computer_move()

    def _let_the_computer_move(self) -> None:
        if self._computer_move is not None:
            self.history = self.history.do(self._recorded(self._computer_move), AnyWord())
            self._next_turn()

    def _learn_if_anyone_can_play(self, anyone: bool) -> None:
        self.nobody_can_play = not anyone
        self.changed.emit()

    def _run_the_clock(self) -> None:
        self.clock.run(self.in_turn and self._attended)

    def _keep_the_time(self) -> None:
        if self.clock.running and self.clock.used >= 1 and self.clock.left % _SECONDS_BETWEEN_SAVES == 0:
            self.save()

    def _time_is_up(self) -> None:
        self._try(TimeUp() if self.options.mode == "speed" else Pass())
        self.ran_out_of_time = True
        if self.has_company:
            self._hold.start()
        self._next_turn()
