"""Moves that a teacher shows to the room. The rules hold for each move, but any roll may be left out."""

from collections.abc import Container
from dataclasses import replace

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.snake.actions import Action, Start, Step, Word
from lettergames.core.snake.moves import ends_for, leap_places, leap_to
from lettergames.core.snake.player import Player
from lettergames.core.snake.rules import apply
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square, line_between
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import listed
from lettergames.render.snake.grid import GridMarks


class Demonstration:
    """One copy of the sheet. A method that cannot do what it is asked raises a Refusal."""

    def __init__(self, sheet: Sheet, face: int) -> None:
        self._state = SnakeState.opening(sheet, [""])
        self._shown: Word | None = None  # a listed word whose place is marked, to be spelled aloud
        self.roll(face)

    @property
    def player(self) -> Player:
        return self._state.players[0]

    @property
    def marks(self) -> GridMarks:
        if word := self._shown:
            line = self._line(word.to, word.start)
            return GridMarks(line=line, letters=dict.fromkeys(line[1:-1], ""))
        return GridMarks(self._steps() or self._word_ends())

    @property
    def shown_word(self) -> str:
        return self._shown.word if self._shown else ""

    @property
    def prompt(self) -> str:
        if not self.player.started:
            return tr("To show a move, click a plain square to start on.")
        if self._shown:
            return tr("Spell it together, then click the word again to ink it.")
        if self.player.acted or not self._state.face:
            return tr("Roll for the next move.")
        if self._state.may_leap(self.player) and self._state.sheet.listed_words:
            return tr("Click a word to leap, or a marked square.")
        return (
            tr("Click a marked square to step.")
            if self._steps()
            else tr("Click the square where a word ends.")
        )

    def roll(self, face: int) -> None:
        player = replace(self.player, turn_open=bool(face), acted=False)
        self._state, self._shown = replace(self._state, face=face, players=(player,)), None

    def pick(self, square: Square) -> str:
        """Starts or steps there. If a word is to end there, returns its pattern, such as L _ _ P."""
        if self._shown and square in self.marks.line:
            self._apply(self._shown)
        elif not self.player.started:
            self._apply(Start(0, square))
            self.roll(self._state.face)  # the room may have had its first roll already
        elif square in self._word_ends():
            pattern = self._state.pattern(self.player, self._line(square))
            return self._state.sheet.cased(" ".join(letter or "_" for letter in pattern))
        elif square in self._steps():
            self._apply(Step(0, square))
        else:
            self._shown = None
        return ""

    def ink(self, word: str, end: Square, words: Container[str]) -> None:
        self._apply(Word(0, word, end), words)

    def pick_word(self, word: str) -> None:
        """The first time, marks a place for a listed word. The second time, inks it there."""
        state, player, name = self._state, self.player, self._state.sheet.shown_word(word)
        if self._shown and self._shown.word == word:
            self._apply(self._shown)
        elif not player.started or not player.turn_open or player.acted:
            raise Refusal(Reason.OUT_OF_TURN, self.prompt)
        elif player.has_inked(word):
            raise Refusal(Reason.REPEATED_WORD, tr("“{word}” is inked already.", word=name))
        elif places := leap_places(state, 0, word):
            self._shown = leap_to(state, 0, places[0])
        elif state.is_leap(word):
            raise Refusal(Reason.BLOCKED, tr("There is no room left for “{word}”.", word=name))
        else:
            self._shown = Word(0, word, self._end_without_leap(word))

    def _end_without_leap(self, word: str) -> Square:
        faces = self._state.sheet.house_rules.leap_on
        try:
            return ends_for(self._state, 0, word)[0]
        except Refusal:
            if not faces:
                raise
            raise Refusal(
                Reason.NO_LEAP, tr("You can only leap on a {faces}.", faces=listed(faces, tr("or")))
            ) from None

    def _apply(self, action: Action, words: Container[str] = ()) -> None:
        self._state, self._shown = apply(self._state, action, words), None

    def _line(self, end: Square, start: Square | None = None) -> tuple[Square, ...]:
        return line_between(start or self.player.at, end) or ()

    def _steps(self) -> list[Square]:
        player = self.player
        return self._state.steps(player) if player.started and not player.acted else []

    def _word_ends(self) -> list[Square]:
        is_due = self.player.started and self._state.word_is_due(self.player)
        return [line[-1] for line in self._state.word_lines(self.player)] if is_due else []
