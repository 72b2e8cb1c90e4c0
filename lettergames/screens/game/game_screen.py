"""What the two game screens share: the prompt, the keyboard, undo, and overruling the dictionary."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from lettergames.controllers.game.clock import Clock
from lettergames.controllers.game.controller import GameController
from lettergames.controllers.sound.game_sounds import ClockSounds, GameSounds
from lettergames.core.file_kinds import GAME_SUFFIX
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.spelling import fold, is_spelled
from lettergames.models.ending import deserves_celebration
from lettergames.models.events import Event, Rewound, SeatEvent
from lettergames.models.feedback import Feedback
from lettergames.models.praise import praise_for
from lettergames.render.players.colours import player_colour
from lettergames.screens.game.word_cards import LookUpCard, definition_card, overrule_card
from lettergames.screens.phones.questions import QuestionCards
from lettergames.screens.shell.file_dialogs import ask_to_save
from lettergames.screens.shell.screen import Handlers, Screen, Shell
from lettergames.widgets.common.card import question_card
from lettergames.widgets.common.controls import boxed, column
from lettergames.widgets.common.gesture import ARROW_STEPS
from lettergames.widgets.common.settling import settle_layouts
from lettergames.widgets.game.board import BoardWidget
from lettergames.widgets.game.prompt_bar import PromptBar
from lettergames.widgets.motion.effects import praise
from lettergames.widgets.players.ending_panel import EndingPanel

C = TypeVar("C", bound=GameController)
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class GameScreen(Screen, Generic[C]):
    """The base of both game screens. A subclass lays out its widgets, and fills them in `refresh`."""

    has_one_board = False  # whether the board shows every player's moves, phones included

    def __init__(self, shell: Shell, controller: C, board: BoardWidget) -> None:
        super().__init__(shell)
        self.controller, self.game, self.model = controller, controller.game, controller.game.model
        self.game_name = self.model.history.rules.game
        self._unspoken: list[Event] = []
        self.ending: EndingPanel | None = None
        self._ending_layout = column()
        self.ending_place = boxed(self._ending_layout)  # for the subclass to lay out beside the board
        self.ending_place.hide()
        self._ended_by_itself = True  # whether the game ended without a move at this laptop
        self.prompt = PromptBar()
        self.prompt.offer_taken.connect(self._take_offer)
        self.setFocusProxy(board)
        board.composed.connect(self.text_typed)
        controller.setParent(self)
        self._board = board
        self.allows_phones = self.model.options.mode not in (Mode.TUTORIAL, Mode.TRIAL)
        self.questions = QuestionCards(shell, self.game)
        GameSounds(self.game)
        for clock in self.findChildren(Clock):
            ClockSounds(clock, shell.preferences)
        self.game.happened.connect(self._note_events)
        self.game.happened.connect(self._praise)
        self.game.changed.connect(self._changed)
        self.game.ended.connect(self._show_ending)
        self.game.problem.connect(shell.notify)

    @property
    def feedback(self) -> Feedback:
        """Empty while the turn is covered, since a refusal could reveal the rack."""
        seat = self.controller.acting_seat
        return Feedback() if seat is None else self.model.feedback[seat]

    @property
    def drafting(self) -> bool:
        seat = self.controller.acting_seat
        return seat is not None and self.model.inputs[seat].drafting

    def begin(self) -> None:
        self.controller.begin()
        self._changed()

    def leave(self) -> None:
        super().leave()
        self.questions.dismiss_all()
        self.game.close()

    def take_focus(self) -> None:
        """After a replay or a card, the ending's button has the keyboard again."""
        ((self.ending and self.ending.focusWidget()) or self).setFocus()

    def refresh(self) -> None:
        raise NotImplementedError

    def make_ending(self) -> EndingPanel:
        raise NotImplementedError

    def space_pressed(self) -> None:
        raise NotImplementedError

    def offer(self) -> tuple[str, Callable[[], object]] | None:
        """The caption and action of the button beside the prompt, if there is one."""
        if (refusal := self.feedback.refusal) and refusal.words:
            return tr("Allow this word…"), self._ask_to_allow
        return None

    def show_result(self, *, unexpected: bool = False, celebrate: bool = False) -> None:
        """Show the ending. If it is `unexpected`, the focus stays, since the player may still be typing."""
        if not self.ending:
            self.ending = self.make_ending()
            self._ending_layout.addWidget(self.ending)
            self.ending_place.show()
            self.ending.present(celebrate=celebrate, take_keyboard=not unexpected)
            self._changed()

    def arrow_pressed(self, right: int, down: int, *, shift: bool) -> None:
        self.controller.gesture(lambda seat: seat.move_cursor(right, down))

    def enter_pressed(self) -> None:
        if not self.model.state.over:
            self.controller.gesture(lambda seat: seat.confirm())

    def text_typed(self, text: str) -> None:
        if is_spelled(letters := fold(text)):
            self.controller.gesture(lambda seat: seat.type(letters))

    def erase(self) -> None:
        self.controller.gesture(lambda seat: seat.erase())

    def cancel(self) -> None:
        self.controller.gesture(lambda seat: seat.cancel())

    def handlers(self) -> Handlers:
        model, refusal = self.model, self.feedback.refusal
        return {
            "hint": self._hint if self.controller.acting_seat is not None and not model.lesson else None,
            # Undo clears a move that is being made before it takes one back.
            "undo": self.cancel if self.drafting else self._undo if model.can_undo else None,
            "redo": self.game.redo if model.history.can_redo else None,
            "overrule": self._ask_to_allow if refusal and refusal.words else None,
            "look_up": self._look_up,
            "save_copy": self._save_copy,
        }

    def say(self, prompt: str) -> None:
        """Show what to do next, unless a refusal has to be explained."""
        refusal, offer = self.feedback.refusal, self.offer()
        if (seat := self.controller.acting_seat) is not None:
            prompt = self.model.explanation(seat) or prompt
        if (news := self.controller.news(self._unspoken)) is not None:
            self._unspoken = []
        self.prompt.say(prompt, fault=refusal is not None, offer=offer[0] if offer else "", news=news or "")

    def define(self, words: Sequence[str]) -> None:
        if words:
            self.shell.show_card(definition_card(words))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROW_STEPS:
            shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self.arrow_pressed(*ARROW_STEPS[Qt.Key(key)], shift=shift)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.erase()
        elif event.isAutoRepeat():
            return  # a key held a little too long must not play the next turn as well
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.enter_pressed()
        elif key == Qt.Key.Key_Space:
            self.space_pressed()
        elif key == Qt.Key.Key_Escape and self.ending:
            self._escape_from(self.ending)
        elif key == Qt.Key.Key_Escape:
            self.cancel()
            self.setFocus()
        elif event.text() and not event.modifiers() & _COMMAND_KEYS:
            self.setFocus()
            self.text_typed(event.text())

    def _escape_from(self, ending: EndingPanel) -> None:
        """On the board, Esc may have been meant for a word, so it only goes as far as the ending."""
        if self._board.hasFocus():
            ending.take_focus()
        else:
            self.shell.back()

    def _changed(self) -> None:
        had_focus = self.window().focusWidget()
        if self.ending and not self.model.state.over:
            self.ending_place.hide()
            self.ending.hide()
            self.ending.deleteLater()
            self.ending = None
        self.refresh()
        if (
            had_focus
            and self.isAncestorOf(had_focus)
            and not (had_focus.isVisible() and had_focus.isEnabled())
        ):
            self.setFocus()
        self.commands_changed.emit()
        if self.isVisible():
            settle_layouts()

    def _take_offer(self) -> None:
        if offer := self.offer():
            offer[1]()

    def _note_events(self, events: Sequence[Event]) -> None:
        self._unspoken = [] if Rewound() in events else [*self._unspoken, *events]
        movers = {event.seat for event in events if isinstance(event, SeatEvent)}
        self._ended_by_itself = movers.isdisjoint(self.model.people_here)

    def _praise(self, events: Sequence[Event]) -> None:
        for seat in self.model.people if self.has_one_board else self.model.people_here:
            if text := praise_for(e for e in events if isinstance(e, SeatEvent) and e.seat == seat):
                praise(
                    self._board, text, player_colour(self.model.profiles[seat]), above=not self.fills_window
                )

    def _show_ending(self) -> None:
        self.show_result(unexpected=self._ended_by_itself, celebrate=deserves_celebration(self.model))

    def _hint(self) -> None:
        if (seat := self.controller.acting_seat) is not None:
            self.game.hint(seat)

    def _ask_to_allow(self) -> None:
        if (seat := self.controller.acting_seat) is not None and self.feedback.refusal:
            card = overrule_card(self.controller, seat, words := self.feedback.refusal.words)
            ruling = " ".join(map(self.model.judge.ruling, words))
            self.questions.ask(card, ruling, partial(self.controller.overrule, for_good=False), seat)

    def _look_up(self) -> None:
        self.shell.show_card(LookUpCard(self.model.judge, self.game_name))

    def _undo(self) -> None:
        if not self.model.has_company:
            self.game.undo()
            return
        text = tr("You will get the same rolls or tiles again. Is that all right with everyone?")
        title = tr(
            "Take back {name}’s last move?", name=self.model.state.names[self.model.last_to_decide or 0]
        )
        card = question_card(title, text, tr("Yes, undo"), self.game.undo, tr("No"))
        self.questions.ask(card, text, self.game.undo)

    def _save_copy(self) -> None:
        ask_to_save(self, self.shell, self.title, tr("saved game"), GAME_SUFFIX, self.game.save_copy)
