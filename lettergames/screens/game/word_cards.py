"""Cards about words: what they mean, whether they count, and overruling the dictionary."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QLabel, QLineEdit

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.game.controller import GameController
from lettergames.controllers.game.runner import AnyRunner
from lettergames.controllers.word_lists import evidence, meaning
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.spelling import fold, is_spelled
from lettergames.core.word_judge import Judge
from lettergames.core.wording import listed
from lettergames.screens.game.word_choice import WordChoice
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import column, label, row
from lettergames.widgets.common.sizes import sized


def definition_card(words: Sequence[str]) -> Card:
    return meanings_card({word: meaning(word) for word in words})


def meanings_card(meanings: Mapping[str, str]) -> Card:
    first, *others = meanings
    entries = column(
        label(meanings[first]),
        *(column(label(word, "title"), label(meanings[word])) for word in others),
        gap=16,
    )
    card = Card(first, entries)
    card.stops_clock = False
    card.answer(tr("Close"), primary=True)
    return card


class _EvidenceLine(QObject):
    """Keeps a label up to date with what the other dictionaries say of a seat's refused words."""

    def __init__(self, line: QLabel, game: AnyRunner, seat: int) -> None:
        super().__init__(line)
        self._line, self._feedback, self._seat = line, game.model.feedback, seat
        game.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        self._line.setText(self._feedback[self._seat].evidence or tr("Looking it up…"))


def overrule_card(controller: GameController, seat: int, words: Sequence[str]) -> Card:
    ruling, details = " ".join(map(controller.game.model.judge.ruling, words)), label()
    _EvidenceLine(details, controller.game, seat)
    card = Card(
        tr("Allow {words}?", words=listed(words)),
        ruling,
        details,
        label(tr("A house word counts in every game. You can remove it in the settings."), "quiet"),
        width=600,
    )
    if controller.game.model.has_company:
        card.add(label(tr("Ask the other players first.")))
    elif not controller.game.model.options.helped:
        card.add(label(tr("It counts as help, so this game will not set a record or earn a third star.")))
    card.answer(tr("No"))
    card.answer(tr("Yes, as a house word"), partial(controller.overrule, for_good=True))
    card.answer(tr("Yes, for this game"), partial(controller.overrule, for_good=False), primary=True)
    return card


class LookUpCard(Card):
    """Says whether a typed word counts, and what it means."""

    stops_clock = False

    def __init__(self, judge: Judge, game: str | None) -> None:
        entry, ruling, details = (
            QLineEdit(placeholderText=tr("Type a word"), maxLength=40),
            label(look="title"),
            label(),
        )
        sized(details, least_height=110)
        details.setAlignment(Qt.AlignmentFlag.AlignTop)
        super().__init__(tr("Look up a word"), row(entry), ruling, details, width=640)
        if game == GameId.SNAKE:
            self.add(label(tr("A word from a list or category on the sheet counts as well."), "quiet"))
        self._judge, self._entry, self.ruling, self.details = judge, entry, ruling, details
        self._evidence_job = Job(self)
        self._evidence_job.finished.connect(details.setText)
        entry.setAccessibleName(tr("Word"))
        entry.textChanged.connect(self._look_up)
        self.first_focus = entry
        self.answer(tr("Close"))

    def ask(self, judge: Judge) -> None:
        self._judge = judge
        self._look_up(self._entry.text())

    def _look_up(self, text: str) -> None:
        word = fold(text.strip())
        self._evidence_job.cancel()
        self.ruling.setText(self._judge.ruling(word) if len(word) > 1 else "")
        self.details.setText(meaning(word) if self._judge.accepts(word) else "")
        if len(word) > 1 and is_spelled(word) and word not in self._judge and not self._judge.forbids(word):
            self._evidence_job.start(evidence, word)


def free_look_up_card(shell: Shell, game: str | None) -> Card:
    """Outside a game nothing has been agreed, so the words can be chosen."""
    words = WordChoice(shell)
    card = LookUpCard(shell.judge_for(words.agreement), game)
    card.add(words)
    words.changed.connect(lambda: card.ask(shell.judge_for(words.agreement)))
    return card
