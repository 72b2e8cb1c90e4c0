"""What the two game screens share: the prompt, the keyboard, undo, and overruling the dictionary."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from lettergames.controllers.game.controller import GameController
from lettergames.core.game import Refusal
from lettergames.core.language import tr
from lettergames.core.records import Result
from lettergames.core.spelling import fold, is_spelled
from lettergames.screens.game.word_cards import LookUpCard, definition_card, overrule_card
from lettergames.screens.shell.file_dialogs import ask_to_save
from lettergames.screens.shell.screen import Handlers, Screen, Shell
from lettergames.storage.files import write_file
from lettergames.storage.formats.game_file import GAME_SUFFIX
from lettergames.widgets.common.card import Card, question_card
from lettergames.widgets.game.board import Board
from lettergames.widgets.game.prompt_bar import PromptBar

G = TypeVar("G", bound=GameController[Any, Any])
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class GameScreen(Screen, Generic[G]):
    def __init__(self, shell: Shell, game: G, board: Board) -> None:
        super().__init__(shell)
        self.game = game
        self.game_name = game.history.rules.game
        self._last_told = game.state
        self.prompt = PromptBar()
        self.prompt.offer_taken.connect(self._take_offer)
        self.setFocusProxy(board)
        board.composed.connect(self.text_typed)
        game.setParent(self)
        game.changed.connect(self._changed)
        game.decided.connect(self._record)
        game.ended.connect(self.show_result)
        game.problem.connect(shell.notify)

    @property
    def _refusal(self) -> Refusal | None:
        """Not while the turn is covered, since it may tell of the rack."""
        return self.game.refusal if self.game.can_hint else None

    def begin(self) -> None:
        self.game.begin()
        self._changed()

    def refresh(self) -> None:
        raise NotImplementedError

    def news_since(self, before: Any) -> str | None:
        """What a screen reader is to say has happened since that state. None keeps it for later."""
        raise NotImplementedError

    def result(self) -> Result:
        raise NotImplementedError

    def offer(self) -> tuple[str, Callable[[], object]] | None:
        """A way out that goes with the prompt, as a button."""
        if (refusal := self._refusal) and refusal.words:
            return tr("The table agrees…"), self._ask_the_table
        return (tr("Show the result"), self.show_result) if self.game.state.over else None

    def result_card(self) -> Card:
        raise NotImplementedError

    def show_result(self) -> None:
        card = self.result_card()
        card.hold_enter()
        self.shell.show_card(card)

    def arrow_pressed(self, right: int, down: int, *, shift: bool) -> None:
        self.game.move_cursor(right, down)

    def space_pressed(self) -> None:
        raise NotImplementedError

    def enter_pressed(self) -> None:
        if self.game.state.over:
            self.show_result()
        else:
            self.game.confirm()

    def text_typed(self, text: str) -> None:
        if is_spelled(letters := fold(text)):
            self.game.type(letters)

    def handlers(self) -> Handlers:
        game = self.game
        return {
            "hint": game.hint if game.can_hint and not game.lesson else None,
            "undo": self._way_back(),
            "redo": game.redo if game.history.can_redo else None,
            "overrule": self._ask_the_table if self._refusal and self._refusal.words else None,
            "look_up": self._look_up,
            "save_copy": self._save_copy,
        }

    def say(self, prompt: str) -> None:
        """Show what to do next, unless a refusal has to be explained."""
        refusal, hint, offer = self._refusal, self.game.hints.shown, self.offer()
        if refusal:
            why = self.game.judge.ruling(refusal.words[0]) if len(refusal.words) == 1 else refusal.message
            prompt = f"{why} {self.game.commonness}".strip()
        elif hint and self.game.can_hint and (self.game.just_hinted or not (self.game.drafting or hint.move)):
            prompt = tr("Hint: {hint}", hint=hint.text)
        if (news := self.news_since(self._last_told)) is not None:
            self._last_told = self.game.state
        self.prompt.say(prompt, fault=refusal is not None, offer=offer[0] if offer else "", news=news or "")

    def define(self, words: Sequence[str]) -> None:
        if words:
            self.shell.show_card(definition_card(words))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _ARROWS:
            shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self.arrow_pressed(*_ARROWS[Qt.Key(key)], shift=shift)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.game.erase()
        elif event.isAutoRepeat():
            return  # a key held a little too long must not play the next turn as well
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.enter_pressed()
        elif key == Qt.Key.Key_Space:
            self.space_pressed()
        elif key == Qt.Key.Key_Escape:
            self.game.cancel()
            self.setFocus()
        elif event.text() and not event.modifiers() & _COMMAND_KEYS:
            self.setFocus()
            self.text_typed(event.text())

    def _changed(self) -> None:
        had_focus = self.window().focusWidget()
        self.refresh()
        if (
            had_focus
            and self.isAncestorOf(had_focus)
            and not (had_focus.isVisible() and had_focus.isEnabled())
        ):
            self.setFocus()
        self.commands_changed.emit()

    def _take_offer(self) -> None:
        if offer := self.offer():
            offer[1]()

    def _record(self) -> None:
        if self.game.people:
            self.shell.results.record(self.result())

    def _ask_the_table(self) -> None:
        if self.game.refusal:
            self.shell.show_card(overrule_card(self.game, self.game.refusal.words))

    def _look_up(self) -> None:
        self.shell.show_card(LookUpCard(self.game.judge, self.game_name))

    def _way_back(self) -> Callable[[], object] | None:
        """Undo clears a move that is being made before it takes one back."""
        if self.game.drafting and self.game.can_hint:
            return self.game.cancel
        return self._undo if self.game.can_undo else None

    def _undo(self) -> None:
        if not self.game.has_company:
            self.game.undo()
            return
        text = tr("Luck stays as it was. Does everyone at the table agree?")
        title = tr("Take back {name}’s last move?", name=self.game.last_to_decide)
        self.shell.show_card(question_card(title, text, tr("Yes, undo"), self.game.undo, tr("No")))

    def _save_copy(self) -> None:
        ask_to_save(self, self.shell, self.title, tr("saved game"), GAME_SUFFIX, self._write_copy)

    def _write_copy(self, path: Path) -> None:
        write_file(path, self.game.file.text())
