"""The turns of Letter Snake at one screen: whose sheet is shown, the rolls, the rivals and the warning."""

from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QTimer, Signal

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.game.controller import GameController
from lettergames.models.wordsnap.lessons import Lesson, snake_lessons
from lettergames.controllers.snake import tasks as snake_tasks
from lettergames.core.history import History
from lettergames.core.lexicon import AnyWord
from lettergames.core.snake.actions import Action, Done, Heart, Resign, Roll, Start, Step, Word
from lettergames.core.snake.die import FACES, asks_for_word
from lettergames.core.snake.player import Player
from lettergames.core.snake.state import SnakeState
from lettergames.storage.campaign import campaign

_RIVALS_PACE_MS = 150  # between rolls, once every person is out


class Phase(Enum):
    COVERED = auto()
    START = auto()
    STEP = auto()
    WORD = auto()
    HEART = auto()
    BETWEEN = auto()  # ready for the next player, or the next roll
    WATCHING = auto()  # only computers are still in
    OVER = auto()


class SnakeTurns(GameController[SnakeState, Action]):
    rolled = Signal()
    warned = Signal(str)

    seat = 0  # whose sheet is shown
    _covered = _spending_heart = False
    _next_roll: int | None = None  # asked for while rivals were thinking: a face, or 0 for the app's own die
    _risky: History[SnakeState, Action] | None = None  # a move that waits for the warning's answer

    def _set_up(self) -> None:
        self._warning, self._pace = Job(self), QTimer(self, singleShot=True, interval=_RIVALS_PACE_MS)
        self._warning.finished.connect(self._heed)
        self._warning.failed.connect(self.take_the_risk)
        self._pace.timeout.connect(self.go_on)
        if self.options.mode == "tutorial":
            self.lessons = snake_lessons(campaign()[0].script)
        self.seat = next(iter(self.people), 0)

    @property
    def player(self) -> Player:
        return self.state.players[self.seat]

    @property
    def phase(self) -> Phase:
        state, player = self.state, self.player
        if state.over:
            return Phase.OVER
        if all(state.players[seat].out for seat in self.people):
            return Phase.WATCHING
        if self._covered:
            return Phase.COVERED
        if not player.started:
            return Phase.START
        if self._spending_heart:
            return Phase.HEART
        if state.word_is_due(player):
            return Phase.WORD
        return Phase.STEP if player.turn_open and not player.acted and state.steps(player) else Phase.BETWEEN

    @property
    def lesson_now(self) -> Lesson | None:
        """The next lesson, unless the die has to be rolled first."""
        lesson = self.lesson
        return lesson if lesson and (self.phase != Phase.BETWEEN or isinstance(lesson.move, Heart)) else None

    @property
    def next_seat(self) -> int | None:
        """Who else has yet to play before the die is rolled."""
        return next((seat for seat in self._people_waited_for() if seat != self.seat), None)

    @property
    def can_spend_heart(self) -> bool:
        return self.can_hint and self.player.hearts > 0 and self.player.started

    @property
    def can_hint(self) -> bool:
        return self.seat in self._people_waited_for() and not self._covered

    @property
    def can_skip(self) -> bool:
        """Whether a spent heart excuses the roll."""
        return self.phase in (Phase.STEP, Phase.WORD) and self.state.may_finish(self.player)

    @property
    def can_enter_face(self) -> bool:
        """Before a roll, or to correct one that no person has played yet."""
        if self.lessons or not self.preferences.settings.real_die:
            return False
        return self._ready_to_roll or self._unplayed_roll() is not None

    def look_at(self, seat: int) -> None:
        if self.phase in (Phase.OVER, Phase.WATCHING):
            self.seat = seat
            self._update()

    def resign(self) -> None:
        self._act(Resign(self.seat))

    def skip(self) -> None:
        self._act(Done(self.seat))

    def go_on(self, face: int = 0) -> None:
        """End the turn, then pass the game on, or roll. `face` is what a real die shows."""
        if lesson := self.lesson_now:
            self._update(lesson.refusal())
            return
        if self.seat in self._people_waited_for() and not self._try(Done(self.seat)):
            return
        if not self._people_waited_for():
            self._next_roll = face
        self._advance()

    def enter_face(self, face: int) -> None:
        if not self.can_enter_face:
            return
        if not self._ready_to_roll and (index := self._unplayed_roll()) is not None:
            self._computers.cancel()
            self.history = self.history.cut_to(index)
        if self.history.ahead:  # the real die takes the place of a roll that was already fixed
            self.history = replace(self.history, ahead=(Roll(face), *self.history.ahead[1:]))
            self.note(helped=True)
        self.go_on(face)

    def take_the_risk(self) -> None:
        if self._risky:
            self._make(self._risky)

    @property
    def _ready_to_roll(self) -> bool:
        return self.phase == Phase.BETWEEN and self.next_seat is None

    def _people_waited_for(self) -> list[int]:
        return (
            [] if self.state.over else [seat for seat in self.state.waiting_for if not self.file.levels[seat]]
        )

    def _unplayed_roll(self) -> int | None:
        if self.state.over:
            return None
        for index in reversed(range(len(self.history.actions))):
            action = self.history.actions[index]
            if isinstance(action, Roll):
                return index
            if not self.file.levels[action.player]:
                break
        return None

    def _advance(self) -> None:
        rolls = self._next_roll is not None and not self.state.over and not self.state.waiting_for
        if rolls:
            self._try(Roll(self._next_roll or self.chance.choice(FACES)))
            self._next_roll = None
        self._show_open_turn()
        self._commit()
        if rolls:
            self.rolled.emit()

    def _recorded(self, action: Action) -> Action:
        """With all that a referee on another machine, or a later release, needs to know about a word."""
        if not isinstance(action, Word):
            return action
        sheet = self.state.sheet
        categories = sheet.categories_of(action.word) if sheet.categories else None
        return replace(action, agreed=self.judge.to_record([action.word]), categories=categories)

    def _act(self, action: Action) -> None:
        history = self._after(self._recorded(action), [action.word] if isinstance(action, Word) else [])
        if history is None:
            return
        state = history.state
        warn = self.preferences.settings.warn and isinstance(action, Start | Word | Step) and not self.lessons
        if warn and not state.has_met_all(state.players[self.seat]):
            self._risky = history
            self._warning.start(snake_tasks.warning, state, self.seat, self.table_words)
        else:
            self._make(history)

    def _heed(self, warning: str) -> None:
        if warning and self._risky:
            self.note(helped=True)
            self.warned.emit(warning)
        else:
            self.take_the_risk()

    def _make(self, history: History[SnakeState, Action]) -> None:
        # Rivals may have moved while a warning was shown, so the move is made on the game as it is now.
        self.history = self.history.do(history.actions[-1], AnyWord())
        state, player = self.state, self.player
        nothing_to_do = player.acted or not (asks_for_word(state.face) or state.steps(player))
        won = state.has_met_all(player) and state.may_finish(player)
        if player.turn_open and (won or (nothing_to_do and not player.hearts)):
            self._try(Done(self.seat))
        self._clear()
        self._commit()

    def _clear(self) -> None:
        self._spending_heart, self._risky = False, None

    def _show_open_turn(self) -> None:
        self._clear()
        seat = next(iter(self._people_waited_for()), self.seat)
        blank = not self.state.players[seat].started
        self._covered = self.options.cover and self.has_company and not blank and seat != self.seat
        self.seat = seat

    def _rewound(self) -> None:
        self._next_roll = None
        self._pace.stop()
        self._show_open_turn()
        self._covered = self.options.cover and self.has_company and self.player.started

    def _actor(self, state: SnakeState, action: Action) -> int:
        return self.seat if isinstance(action, Roll) else action.player

    def _look_ahead(self) -> None:
        self._call_rivals()
        self.hints.clear()
        if self.seat in self._people_waited_for():
            self.hints.prepare(snake_tasks.hints, self.state, self.seat, self.table_words)

    def _call_rivals(self) -> None:
        levels = {seat: self.file.levels[seat] for seat in self.state.waiting_for if self.file.levels[seat]}
        if levels and not self._computers.running:
            self._computers.start(
                snake_tasks.rival_turns, self.state, levels, self.table_words, self.slot.name
            )
        elif not levels and self.phase == Phase.WATCHING:
            self._pace.start()

    def _computers_decided(self, actions: list[Action]) -> None:
        self.history = self.history.do_all(map(self._recorded, actions), AnyWord())
        if self._next_roll is not None or self.state.over:
            self._advance()
            return
        # The person may be typing: leave their draft, hint and any refusal as they are.
        self.save()
        self._call_rivals()
        self.changed.emit()
