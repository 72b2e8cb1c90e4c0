"""Playing Letter Snake at one screen: whose sheet is shown, and what each gesture means just now."""

from dataclasses import replace
from enum import Enum, auto
from functools import cached_property

from PySide6.QtCore import Signal

from lettergames.controllers.game import GameController
from lettergames.controllers.snake_draft import Draft, Reading, read
from lettergames.core.game import Reason, Refusal
from lettergames.core.lexicon import Lexicon
from lettergames.core.snake.actions import Action, Done, Heart, Resign, Roll, Start, Step, Word
from lettergames.core.snake.die import FACES, asks_for_word
from lettergames.core.snake.moves import ends_for, word_moves
from lettergames.core.snake.player import Player
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState

_LONGEST = 26


class Phase(Enum):
    START = auto()
    STEP = auto()
    WORD = auto()
    HEART = auto()
    BETWEEN = auto()  # ready for the next player, or the next roll
    OVER = auto()


class SnakeGame(GameController[SnakeState, Action]):
    rolled = Signal()

    seat = 0  # whose sheet is shown
    draft = Draft()
    cursor: Square | None = None  # for the keyboard; hidden until an arrow is pressed
    _spending_heart = False

    @property
    def player(self) -> Player:
        return self.state.players[self.seat]

    @property
    def phase(self) -> Phase:
        state, player = self.state, self.player
        if state.over:
            return Phase.OVER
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
        return next((seat for seat in self.state.waiting_for if seat != self.seat), None)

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
        return self.player.turn_open and self.player.hearts > 0

    @property
    def can_skip(self) -> bool:
        """Whether a spent heart excuses the roll."""
        return self.phase in (Phase.STEP, Phase.WORD) and self.state.may_finish(self.player)

    @cached_property
    def no_word_fits(self) -> bool:
        judge = self.judge
        sources = judge.lexicon, Lexicon(judge.house_words)
        moves = (move for source in sources for move in word_moves(self.state, self.seat, source))
        return self.phase == Phase.WORD and all(judge.forbids(move.word) for move in moves)

    def look_at(self, seat: int) -> None:
        if self.state.over:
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
        elif self.phase not in (Phase.BETWEEN, Phase.OVER):
            start = self.player.at if self.player.started else Square(sheet.width // 2, sheet.height // 2)
            origin = self.cursor or self.draft.target or start
            self.cursor = (
                origin.moved((right, down)) if sheet.contains(origin.moved((right, down))) else origin
            )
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
        if self.phase == Phase.BETWEEN:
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

    def go_on(self) -> None:
        """End the turn, then pass the game on or roll."""
        if self.player.turn_open and not self._try(Done(self.seat)):
            return
        rolls = not self.state.over and not self.state.waiting_for
        if rolls:
            self._try(Roll(self.chance.choice(FACES)))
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
        word, sheet = reading.text, self.state.sheet
        try:
            end = reading.line[-1] if reading.line else ends_for(self.state, self.seat, word)[0]
        except Refusal as refusal:
            self._update(refusal)
            return
        categories = sheet.categories_of(word) if sheet.categories else None
        self._act(Word(self.seat, word, end, self.judge.to_record([word]), categories))

    def _act(self, action: Action) -> None:
        if not self._try(action, [action.word] if isinstance(action, Word) else []):
            return
        state, player = self.state, self.player
        nothing_to_do = player.acted or not (asks_for_word(state.face) or state.steps(player))
        won = state.has_met_all(player) and state.may_finish(player)
        if player.turn_open and (won or (nothing_to_do and not player.hearts)):
            self._try(Done(self.seat))
        self._clear()
        self._commit()

    def _redraft(self, draft: Draft) -> None:
        self.draft, self.cursor = draft, None
        self._update()

    def _clear(self) -> None:
        self.draft, self.cursor, self._spending_heart = Draft(), None, False
        self.__dict__.pop("no_word_fits", None)

    def _show_open_turn(self) -> None:
        self._clear()
        self.seat = next(iter(self.state.waiting_for), self.seat)

    def _rewound(self) -> None:
        self._show_open_turn()
