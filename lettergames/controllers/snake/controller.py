"""Making a Letter Snake move: what each click and key means just now."""

from dataclasses import replace
from functools import cached_property

from lettergames.controllers.snake.draft import Draft, Reading, read
from lettergames.controllers.snake.turns import Phase, SnakeTurns
from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.lexicon import Lexicon
from lettergames.core.snake.actions import Heart, Start, Step, Word
from lettergames.core.snake.moves import ends_for, word_moves
from lettergames.core.snake.squares import Square

_LONGEST = 26


class SnakeGame(SnakeTurns):
    draft = Draft()
    cursor: Square | None = None  # for the keyboard; hidden until an arrow is pressed
    _last_read: tuple[object, Reading] = (None, Reading())

    @property
    def reading(self) -> Reading:
        if self.phase != Phase.WORD:
            return Reading()
        question = self.draft, self.state, self.seat, self.judge
        if question != self._last_read[0]:  # one key has it asked for many times
            self._last_read = question, read(*question)
        return self._last_read[1]

    @property
    def reachable(self) -> list[Square]:
        if self.phase == Phase.HEART:
            return [self.player.at, *self.state.neighbours(self.player)]
        return self.state.steps(self.player) if self.phase == Phase.STEP else list(self.reading.ends)

    @property
    def drafting(self) -> bool:
        return self.draft != Draft()

    @cached_property
    def no_word_fits(self) -> bool:
        judge = self.judge
        sources = judge.lexicon, Lexicon(judge.house_words)
        moves = (move for source in sources for move in word_moves(self.state, self.seat, source))
        return all(judge.forbids(move.word) for move in moves)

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
            self.pick(square := self.cursor)
            if self.refusal and self.phase == Phase.START:
                self.cursor = square
                self.changed.emit()
        elif self.phase == Phase.WORD:
            self._ink()
        elif self.phase == Phase.HEART:
            self.pick(self.player.at)
        elif self.phase == Phase.START:
            self.move_cursor(0, 0)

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
            message = tr("Your word cannot end in {square}. Pick one of the marked squares.", square=square)
            self._update(Refusal(Reason.BAD_LINE, message, [square]))

    def _ink(self) -> None:
        reading = self.reading
        if not reading.complete:
            message = tr("Some letters are still missing.") if reading.text else tr("Type a word first.")
            blanks = (square for square, letter in reading.letters.items() if not letter)
            self._update(Refusal(Reason.WRONG_LENGTH, message, blanks))
            return
        try:
            self.judge.check_allowed([reading.text])
            end = reading.line[-1] if reading.line else ends_for(self.state, self.seat, reading.text)[0]
        except Refusal as refusal:
            self._update(refusal)
        else:
            self._act(Word(self.seat, reading.text, end))

    def _redraft(self, draft: Draft) -> None:
        self.draft, self.cursor, self._risky = draft, None, None
        self._update()

    def _lay_out(self, move: Word | Start | Step | Heart) -> None:
        self.draft, self.cursor, self._spending_heart = Draft(), None, isinstance(move, Heart)
        if isinstance(move, Word):
            self.draft = Draft(move.word, move.to)
        else:
            self.cursor = move.at if isinstance(move, Start) else move.to

    def _clear(self) -> None:
        super()._clear()
        self.draft, self.cursor = Draft(), None
        self.__dict__.pop("no_word_fits", None)
