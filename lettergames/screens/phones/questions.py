"""A game's questions as cards on the laptop. The phones are asked the same, and either can answer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from lettergames.controllers.game.questions import Question
from lettergames.controllers.game.runner import AnyRunner
from lettergames.core.language import tr
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import Card


class QuestionCards(QObject):
    """Shows the phones' questions one at a time, and takes away a card that the phones have settled."""

    def __init__(self, shell: Shell, game: AnyRunner) -> None:
        super().__init__(game)
        self._shell, self._model, self._questions = shell, game.model, game.questions
        self._cards: dict[Question, Card] = {}
        self._questions.changed.connect(self._follow)

    def ask(self, card: Card, text: str, yes: Callable[[], object], seat: int | None = None) -> None:
        """Show a card, and put its title and this text to the phones."""
        if self._model.on_phones:
            self._show(question := Question(card.accessibleName(), text, yes, seat), card)
            self._questions.ask(question)
        else:
            self._shell.show_card(card)

    def dismiss_all(self) -> None:
        for question in reversed(list(self._questions.open)):
            self._questions.close(question)

    def _show(self, question: Question, card: Card) -> None:
        self._cards[question] = card
        card.closed.connect(partial(self._questions.close, question))
        self._shell.show_card(card)

    def _follow(self) -> None:
        for question in self._cards.keys() - self._questions.open.keys():
            self._cards.pop(question).dismiss()
        if not self._cards and (waiting := next(iter(self._questions.open), None)):
            # It has no default button, since somebody at the laptop may be about to press Enter.
            card = Card(waiting.title, waiting.text, width=600)
            card.answer(tr("No"))
            if waiting.for_good:
                card.answer(tr("Yes, as a house word"), waiting.for_good)
            card.answer(tr("Yes, for this game"), waiting.action)
            self._show(waiting, card)
