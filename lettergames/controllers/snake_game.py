"""Playing Letter Snake at one screen: whose sheet is shown, and what each gesture means just now."""

from dataclasses import replace
from enum import Enum, auto
from functools import cached_property

from PySide6.QtCore import QTimer, Signal

from lettergames.controllers import snake_tasks
from lettergames.controllers.game import GameController
from lettergames.controllers.jobs import Job
from lettergames.controllers.lessons import snake_lessons
from lettergames.controllers.snake_draft import Draft, Reading, read
from lettergames.core.game import Reason, Refusal
from lettergames.core.history import History
from lettergames.core.lexicon import AnyWord, Lexicon
from lettergames.core.snake.actions import Action, Done, Heart, Resign, Roll, Start, Step, Word
from lettergames.core.snake.die import FACES, asks_for_word
from lettergames.core.snake.moves import ends_for, word_moves
from lettergames.core.snake.player import Player
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.storage.campaign import campaign

_LONGEST = 26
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


class SnakeGame(GameController[SnakeState, Action]):
    rolled = Signal()
    warned = Signal(str)

    seat = 0  # whose sheet is shown
    draft = Draft()
    cursor: Square | None = None  # for the keyboard; hidden until an arrow is pressed
    _covered = _spending_heart = False
    _next_roll: int | None = None  # asked for while rivals were thinking: a face, or 0 for the app's own die
    _risky: History[SnakeState, Action] | None = None  # a move that waits for the warning's answer

    def _set_up(self) -> None:
        self._warning, self._pace = Job(self), QTimer(self, singleShot=True, interval=_RIVALS_PACE_MS)
        self._warning.finished.connect(self._heed)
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
    def next_seat(self) -> int | None:
        """Who else has yet to play before the die is rolled."""
        return next((seat for seat in self._people_waited_for() if seat != self.seat), None)

    @property
    def reading(self) -> Reading:
        return read(self.draft, self.state, self.seat, self.judge) if self.phase == Phase.WORD else Reading()

    @property
    def reachable(self) -> list[Square]:
        if self.phase == Phase.HEART:
            return [self.player.at, *self.state.neighbours(self.player)]
        return self.state.steps(self.player) if self.phase == Phase.STEP else list(self.reading.ends)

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
        return not self.lessons and (self._ready_to_roll or self._unplayed_roll() is not None)

    @cached_property
    def no_word_fits(self) -> bool:
        judge = self.judge
        sources = judge.lexicon, Lexicon(judge.house_words)
        moves = (move for source in sources for move in word_moves(self.state, self.seat, source))
        return all(judge.forbids(move.word) for move in moves)

    def look_at(self, seat: int) -> None:
        if self.phase in (Phase.OVER, Phase.WATCHING):
            self.seat = seat
            self._update()

    def pick(self, square: Square) -> None:
        """A click on a square."""
        self.cursor = None
        match self.phase:
            case Phase.START:
                self._act(Start(self.seat, square))
            case Phase.STEP:
                self._act(Step(self.seat, square))
            case Phase.HEART:
                self._act(Heart(self.seat, None if square == self.player.at else square))
            case Phase.WORD:
                self._aim(square)

    def move_cursor(self, right: int, down: int) -> None:
        """An arrow key. It chooses among the places where the typed word fits, if there are any."""
        sheet = self.state.sheet
        if self.reading.fits:
            self._redraft(replace(self.draft, choice=self.draft.choice + right + down))
        elif self.phase in (Phase.START, Phase.STEP, Phase.WORD, Phase.HEART):
            start = self.player.at if self.player.started else Square(sheet.width // 2, sheet.height // 2)
            origin = self.cursor or self.draft.target or start
            step = origin.moved((right, down))
            self.cursor = step if sheet.contains(step) else origin
            self._update()

    def type(self, letters: str) -> None:
        if self.phase == Phase.WORD:
            if self.cursor and self.cursor in self.reachable and not self.draft.typed:
                self.draft = Draft(target=self.cursor)
            self._redraft(Draft((self.draft.typed + letters)[:_LONGEST], self.draft.target))

    def erase(self) -> None:
        self._redraft(Draft(self.draft.typed[:-1], self.draft.target) if self.draft.typed else Draft())

    def cancel(self) -> None:
        if self._spending_heart:
            self.toggle_heart()
        else:
            self._redraft(Draft())

    def toggle_heart(self) -> None:
        self._spending_heart = self.can_spend_heart and not self._spending_heart
        self._redraft(self.draft)

    def confirm(self) -> None:
        if self.phase == Phase.COVERED:
            self._covered = False
            self._update()
        elif self.phase == Phase.BETWEEN:
            self.go_on()
        elif self.cursor:
            self.pick(self.cursor)
        elif self.phase == Phase.WORD:
            self._ink()
        elif self.phase == Phase.HEART:
            self.pick(self.player.at)
        elif self.phase == Phase.START:
            self.move_cursor(0, 0)

    def resign(self) -> None:
        self._act(Resign(self.seat))

    def skip(self) -> None:
        self._act(Done(self.seat))

    def go_on(self, face: int = 0) -> None:
        """End the turn, then pass the game on, or roll. `face` is what a real die shows."""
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
        if not self.preferences.settings.real_die or self.state.over:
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

    def _aim(self, square: Square) -> None:
        reading = self.reading
        if square in reading.fits and square != reading.line[-1]:
            self._redraft(replace(self.draft, choice=reading.fits.index(square)))
        elif reading.complete and reading.line[-1:] == (square,):
            self._ink()
        elif square == self.player.at:
            self._redraft(Draft(self.draft.typed))
        elif any(line[-1] == square for line in self.state.word_lines(self.player)):
            self._redraft(Draft(self.draft.typed, square))
        else:
            message = f"Your word cannot end in {square}. Pick one of the marked squares."
            self._update(Refusal(Reason.BAD_LINE, message, [square]))

    def _ink(self) -> None:
        reading = self.reading
        if not reading.complete:
            message = "Some letters are still missing." if reading.text else "Type a word first."
            blanks = (square for square, letter in reading.letters.items() if not letter)
            self._update(Refusal(Reason.WRONG_LENGTH, message, blanks))
            return
        try:
            end = reading.line[-1] if reading.line else ends_for(self.state, self.seat, reading.text)[0]
        except Refusal as refusal:
            self._update(refusal)
        else:
            self._act(Word(self.seat, reading.text, end))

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
        warn = self.preferences.settings.warn and isinstance(action, Word | Step) and not self.lessons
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

    def _redraft(self, draft: Draft) -> None:
        self.draft, self.cursor, self._risky = draft, None, None
        self._update()

    def _lay_out(self, move: Word) -> None:
        self.draft, self.cursor, self._spending_heart = Draft(move.word, move.to), None, False

    def _clear(self) -> None:
        self.draft, self.cursor, self._spending_heart, self._risky = Draft(), None, False, None
        self.__dict__.pop("no_word_fits", None)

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
        for action in actions:
            self.history = self.history.do(self._recorded(action), AnyWord())
        if self._next_roll is not None or self.state.over:
            self._advance()
            return
        # The person may be typing: leave their draft, hint and any refusal as they are.
        self.save()
        self._call_rivals()
        self.changed.emit()
