"""Making a Letter Snake move: what each of one seat's clicks and keys means just now."""

from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches
from enum import Enum, auto
from functools import cached_property
from itertools import chain
from typing import Any

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.lexicon import Lexicon
from lettergames.core.snake.actions import Action, Done, Heart, Resign, Start, Step, Word
from lettergames.core.snake.moves import ends_for, leap_places, word_ends, words_that_can_leap
from lettergames.core.snake.player import Player
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.core.snake.turn_end import hearts_might_win
from lettergames.core.wording import listed
from lettergames.models.game import GameModel
from lettergames.models.snake.draft import DraftReading, Line, WordDraft, read
from lettergames.models.snake.winning_steps import winning_steps
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json

_LONGEST = 26
_LEAST_LIKENESS = 0.7  # of a misspelling to the listed word that was meant


class Phase(Enum):
    """What a seat has to do next."""

    START = auto()
    STEP = auto()
    WORD = auto()
    HEART = auto()
    BETWEEN = auto()  # ready for the next roll, though a heart may still be spent
    WATCHING = auto()  # only computers are still in
    OVER = auto()


class SnakeInput:
    """One seat's draft, keyboard cursor and heart mode."""

    def __init__(self, model: GameModel[SnakeState, Action, Any, Any], seat: int) -> None:
        self._model, self.seat = model, seat
        self.draft = WordDraft()
        self.cursor: Square | None = None  # hidden until an arrow is pressed
        self._spending_heart = False
        self._last_read: tuple[object, DraftReading] = (None, DraftReading())

    @property
    def player(self) -> Player:
        return self._model.state.players[self.seat]

    @property
    def phase(self) -> Phase:
        state, player = self._model.state, self.player
        if state.over:
            return Phase.OVER
        if all(state.players[seat].out for seat in self._model.people):
            return Phase.WATCHING
        if not player.started:
            return Phase.START
        if self._spending_heart:
            return Phase.HEART
        if state.word_is_due(player):
            return Phase.WORD
        has_a_move = player.turn_open and not player.acted and (state.steps(player) or self.leap_words)
        return Phase.STEP if has_a_move else Phase.BETWEEN

    @property
    def can_type(self) -> bool:
        return self.phase == Phase.WORD or (self.phase == Phase.STEP and bool(self.leap_words))

    @property
    def reading(self) -> DraftReading:
        if not self.can_type:
            return DraftReading()
        question = self.draft, self._model.state, self.seat, self._model.judge, self.word_ends
        if question != self._last_read[0]:  # it is asked for several times for each key
            self._last_read = question, read(*question)
        return self._last_read[1]

    @property
    def reachable(self) -> list[Square]:
        state = self._model.state
        if self.phase == Phase.HEART:
            return [self.player.at, *state.neighbours(self.player)]
        if self.hearts_might_win:
            return state.neighbours(self.player)
        is_step = self.phase == Phase.STEP and not self.reading.places
        return state.steps(self.player) if is_step else list(self.reading.ends)

    @property
    def drafting(self) -> bool:
        return self.draft != WordDraft()

    @property
    def is_touched(self) -> bool:
        return bool(self.saved())

    @property
    def can_spend_heart(self) -> bool:
        return self.player.turn_open and self.player.hearts > 0 and self.phase != Phase.WATCHING

    @property
    def hearts_might_win(self) -> bool:
        """After the move. A click beside the snake's head then spends a heart."""
        return self.phase == Phase.BETWEEN and hearts_might_win(self._model.state, self.player)

    @property
    def winning_steps(self) -> tuple[Square, ...]:
        """Where hearts would take the snake to win, after the move or while a heart is being spent."""
        return self._winning_steps if self.phase in (Phase.BETWEEN, Phase.HEART) else ()

    @cached_property
    def _winning_steps(self) -> tuple[Square, ...]:
        return winning_steps(self._model.state, self.seat)

    @property
    def can_skip(self) -> bool:
        """Whether a spent heart excuses the roll."""
        return self.phase in (Phase.STEP, Phase.WORD) and self._model.state.may_finish(self.player)

    @cached_property
    def word_ends(self) -> list[Square]:
        """Where some word that this game accepts can end, leaps aside."""
        state, judge = self._model.state, self._model.judge
        ends = (
            word_ends(state, self.seat, source, lambda word: not judge.forbids(word))
            for source in (judge.lexicon, *([Lexicon(judge.house_words)] if judge.house_words else []))
        )
        return list(dict.fromkeys(chain.from_iterable(ends)))

    @cached_property
    def leap_words(self) -> tuple[str, ...]:
        """The listed words that have a place to leap to on this roll."""
        state, judge = self._model.state, self._model.judge
        return tuple(word for word in words_that_can_leap(state, self.seat) if not judge.forbids(word))

    @property
    def no_word_fits(self) -> bool:
        return self.phase == Phase.WORD and not self.word_ends and not self.leap_words

    def pick(self, square: Square) -> Action | None:
        """A click on a square."""
        self.cursor = None
        return self._choose(square)

    def move_cursor(self, right: int, down: int) -> None:
        """An arrow key. It chooses among the places where the typed word fits, if there are any."""
        sheet = self._model.state.sheet
        if self.reading.places:
            self._redraft(replace(self.draft, choice=self.draft.choice + right + down))
        elif self.phase in (Phase.START, Phase.STEP, Phase.WORD, Phase.HEART) or self.hearts_might_win:
            start = self.player.at if self.player.started else Square(sheet.width // 2, sheet.height // 2)
            origin = self.cursor or self.draft.target or start
            step = origin.moved((right, down))
            self.cursor = step if sheet.contains(step) else origin

    def type(self, letters: str) -> None:
        draft = self.draft
        if draft.to_spell:
            self._redraft(replace(draft, typed=(draft.typed + letters)[: len(draft.to_spell)]))
        elif self.can_type:
            if self.cursor and self.cursor in self.word_ends and not self.draft.typed:
                self.draft = WordDraft(target=self.cursor)
            self._redraft(WordDraft((self.draft.typed + letters)[:_LONGEST], self.draft.target))

    def choose_word(self, word: str) -> Action | None:
        """A click on a word of the sheet's list. It shows where the word fits, and leaves it to be spelt."""
        if self.reading.text == word and self.reading.line:
            return self.ink()
        self._check_listed(word)
        self._redraft(WordDraft(to_spell=word))
        return None

    def point_at(self, square: Square) -> None:
        """Show the word in the place that a click on this square would ink."""
        if line := self.reading.place_at(square):
            self._redraft(replace(self.draft, choice=self.reading.places.index(line)))

    def erase(self) -> None:
        draft = self.draft
        shorter = replace(draft, typed=draft.typed[:-1], choice=draft.choice if draft.to_spell else 0)
        self._redraft(shorter if draft.typed else WordDraft())

    def cancel(self) -> None:
        if self._spending_heart:
            self.toggle_heart()
        else:
            self._redraft(WordDraft())

    def toggle_heart(self) -> None:
        self._spending_heart = self.can_spend_heart and not self._spending_heart
        self.cursor = None

    def confirm(self) -> Action | None:
        """The Enter key: it picks the square under the cursor, if one is shown."""
        if self.cursor:
            square, self.cursor = self.cursor, self.cursor if self.phase == Phase.START else None
            return self._choose(square)
        if self.phase == Phase.START:
            self.move_cursor(0, 0)
        return self.step_to_win() or self.stay_put() or self.ink()

    def retry(self) -> Action | None:
        return self.ink()

    def step_to_win(self) -> Action | None:
        """Spend the next heart on the way to the win, wherever the cursor is."""
        return Heart(self.seat, steps[0]) if (steps := self.winning_steps) else None

    def stay_put(self) -> Action | None:
        """Spend the heart without stepping, wherever the cursor is."""
        return Heart(self.seat) if self.phase == Phase.HEART else None

    def ink(self) -> Action | None:
        """Ink the word that is shown, wherever the cursor is."""
        reading = self.reading
        if self.phase != Phase.WORD and not reading.text:
            return None
        if not reading.complete:
            message = tr("Some letters are still missing.") if reading.text else tr("Type a word first.")
            blanks = (square for square, letter in reading.letters.items() if not letter)
            raise Refusal(Reason.WRONG_LENGTH, message, blanks)
        if reading.line:
            return self._word_along(reading.line)
        self._model.judge.check_allowed([reading.text])
        if reading.text in self._model.state.sheet.as_listed:
            self._check_listed(reading.text)
        elif meant := get_close_matches(self.draft.typed, self.leap_words, 1, _LEAST_LIKENESS):
            raise self._misspelt(meant[0])
        if self.phase == Phase.STEP:
            raise Refusal(Reason.NO_LEAP, tr("Only a word from the list can leap. Check your spelling."))
        return Word(self.seat, reading.text, ends_for(self._model.state, self.seat, reading.text)[0])

    def end_turn(self) -> Action:
        return Done(self.seat)

    def give_up(self) -> Action:
        return Resign(self.seat)

    def lay_out(self, move: Word | Start | Step | Heart) -> None:
        self.draft, self.cursor, self._spending_heart = WordDraft(), None, isinstance(move, Heart)
        if isinstance(move, Word):
            places = leap_places(self._model.state, self.seat, move.word)
            tips = [(place.start, place.end) for place in places]
            wanted = (move.start or self.player.at, move.to)
            is_leap = wanted in tips
            self.draft = WordDraft(
                move.word, None if is_leap else move.to, tips.index(wanted) if is_leap else 0
            )
        else:
            self.cursor = move.at if isinstance(move, Start) else move.to

    def restart(self) -> None:
        self.draft, self.cursor, self._spending_heart = WordDraft(), None, False
        for cached in ("word_ends", "leap_words", "_winning_steps"):
            self.__dict__.pop(cached, None)

    def saved(self) -> Json:
        draft = self.draft
        return {"typed": draft.typed, "to": str(draft.target or "")} if draft.typed else {}

    def restore(self, saved: Fields) -> None:
        if "typed" in saved and self.can_type:
            lines = self._model.state.word_lines(self.player) if self.phase == Phase.WORD else []
            ends = {str(line[-1]): line[-1] for line in lines}
            self.draft = WordDraft(saved.word("typed")[:_LONGEST], ends.get(saved.get("to", str, "")))

    def _choose(self, square: Square) -> Action | None:
        if line := self.reading.place_at(square):
            return self._word_along(line) if self.reading.complete else None
        match self.phase:
            case Phase.START:
                return Start(self.seat, square)
            case Phase.STEP:
                return Step(self.seat, square)
            case Phase.HEART:
                return Heart(self.seat, None if square == self.player.at else square)
            case Phase.WORD:
                return self._aim(square)
            case Phase.BETWEEN if square in self.reachable:
                return Heart(self.seat, square)
        return None

    def _aim(self, square: Square) -> Action | None:
        reading = self.reading
        if reading.complete and reading.line[-1:] == (square,):
            return self.ink()
        if square == self.player.at:
            self._redraft(WordDraft(self.draft.typed))
        elif any(line[-1] == square for line in self._model.state.word_lines(self.player)):
            self._redraft(WordDraft(self.draft.typed, square))
        else:
            message = tr("Your word cannot end there. Click one of the yellow squares.")
            raise Refusal(Reason.BAD_LINE, message, [square])
        return None

    def _word_along(self, line: Line) -> Word:
        word, wanted = self.reading.text, self.draft.to_spell
        if wanted and word != wanted:
            wrong = (at for at, typed, right in zip(line, word, wanted, strict=True) if typed != right)
            raise self._misspelt(wanted, wrong)
        self._model.judge.check_allowed([word])
        return Word(self.seat, word, line[-1], start=None if line[0] == self.player.at else line[0])

    def _misspelt(self, word: str, where: Iterable[Square] = ()) -> Refusal:
        name = self._model.state.sheet.shown_word(word)
        return Refusal(
            Reason.NO_LEAP, tr("Nearly! The list says “{word}”. Check each letter.", word=name), where
        )

    def _check_listed(self, word: str) -> None:
        """Say why a listed word cannot be inked just now, if it cannot."""
        state, sheet = self._model.state, self._model.state.sheet
        name, faces = sheet.shown_word(word), sheet.house_rules.leap_on
        self._model.judge.check_allowed([word])
        if self.player.has_inked(word):
            raise Refusal(Reason.REPEATED_WORD, tr("You have already inked “{word}”.", word=name))
        if word in self.leap_words and self.can_type:
            return
        if state.may_leap(self.player) and self.phase != Phase.HEART:
            raise Refusal(Reason.BLOCKED, tr("There is no room left for “{word}”. Try another.", word=name))
        try:
            if self.phase != Phase.WORD:
                raise Refusal(Reason.WRONG_ACTION, tr("Wait for a roll that asks for a word."))
            ends_for(state, self.seat, word)
        except Refusal:
            if not faces:
                raise
            message = tr(
                "“{word}” has to wait. You can leap on a {faces}.", word=name, faces=listed(faces, tr("or"))
            )
            raise Refusal(Reason.NO_LEAP, message) from None

    def _redraft(self, draft: WordDraft) -> None:
        self.draft, self.cursor = draft, None
