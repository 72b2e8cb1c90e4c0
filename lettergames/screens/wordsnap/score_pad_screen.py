"""A score pad, a timer and a word judge, for a game with real tiles."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from lettergames.controllers.rows import Row
from lettergames.controllers.saving.stored_document import StoredDocument
from lettergames.controllers.wordsnap.text import signed
from lettergames.core.language import tr
from lettergames.core.wordsnap.score_pad import ScorePad
from lettergames.core.wordsnap.state import PLAYER_COUNTS
from lettergames.render.theme import MEDIUM
from lettergames.screens.shell.screen import Handlers, Screen, Shell
from lettergames.storage.home.score_pad import SCORE_PAD
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import Button, clear, column, label, named, panel, row
from lettergames.widgets.common.row_list import RowList
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.game.timer_bar import TimerBar


class ScorePadScreen(Screen):
    title = tr("Score pad")
    game_name = "wordsnap"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._kept = StoredDocument(
            SCORE_PAD, shell.save_queue, tr("The scores cannot be saved yet.\n\n{problem}")
        )
        self._columns, self._whose, self.timer = row(), label(look="heading"), TimerBar()
        self.entry = named(tr("Points"), QLineEdit(placeholderText=tr("Points")))
        self.entry.setValidator(QRegularExpressionValidator(QRegularExpression(r"-?[0-9]{0,4}"), self))
        sized(self.entry, width=120)
        self.entry.returnPressed.connect(self._add)
        advice = label(
            tr("0 for a pass or an exchange. At the end, enter each deduction with a minus."), "quiet"
        )
        words = column(self._whose, advice, gap=0)
        entry = panel(
            row(words, self.entry, Button(tr("Add"), self._add, "primary"), gap=MEDIUM, grow=words), 12
        )
        tools = row(
            self.timer,
            Button(tr("Judge a word…"), partial(shell.run, "look_up")),
            Button(tr("Rename…"), self._ask_to_rename),
            Button(tr("New game…"), self._ask_to_restart),
        )
        sized(self.timer, least_height=54)
        self.setLayout(column(self._columns, entry, tools, grow=self._columns))
        self.setFocusProxy(self.entry)
        if trouble := self._kept.load(tr("The last scores cannot be read.\n\n{problem}")):
            shell.notify(trouble)
        self._refresh()

    @property
    def pad(self) -> ScorePad:
        if self._kept.value.names:
            return self._kept.value
        people = self.shell.preferences.settings.people_for("wordsnap")[: PLAYER_COUNTS[-1]]
        return ScorePad(tuple(people) if len(people) > 1 else (people[0], tr("Player 2")))

    def handlers(self) -> Handlers:
        return {"undo": self._undo if self.pad.points else None}

    def _add(self) -> None:
        if self.entry.text().lstrip("-"):
            self._keep(replace(self.pad, points=(*self.pad.points, int(self.entry.text()))))
            self.timer.restart()

    def _undo(self) -> None:
        self._keep(replace(self.pad, points=self.pad.points[:-1]))

    def _ask_to_rename(self) -> None:
        card, entries = self._names_card(
            tr("Rename the players"), tr("The scores stay."), len(self.pad.names)
        )
        card.answer(tr("Rename"), partial(self._rename, entries), primary=True)
        self.shell.show_card(card)

    def _ask_to_restart(self) -> None:
        text = tr("Who is playing, in order? The scores so far are cleared.")
        card, entries = self._names_card(tr("New game"), text, PLAYER_COUNTS[-1])
        card.answer(tr("Start"), partial(self._restart, entries), primary=True)
        self.shell.show_card(card)

    def _names_card(self, title: str, text: str, seats: int) -> tuple[Card, list[QLineEdit]]:
        captions = (tr("Player {n}", n=n) for n in range(1, seats + 1))
        entries = [named(caption, QLineEdit(placeholderText=caption, maxLength=40)) for caption in captions]
        for entry, name in zip(entries, self.pad.names, strict=False):
            entry.setText(name)
        entries[0].selectAll()
        card = Card(title, text, column(*entries, gap=4))
        card.first_focus = entries[0]
        card.answer(tr("Cancel"))
        return card, entries

    def _rename(self, entries: list[QLineEdit]) -> None:
        names = (entry.text().strip() or entry.placeholderText() for entry in entries)
        self._keep(replace(self.pad, names=tuple(names)))

    def _restart(self, entries: list[QLineEdit]) -> None:
        self._keep(
            ScorePad(tuple(filter(None, (entry.text().strip() for entry in entries))) or self.pad.names)
        )

    def _keep(self, pad: ScorePad) -> None:
        self._kept.change(lambda _: pad)
        self.entry.clear()
        self._refresh()

    def _refresh(self) -> None:
        pad = self.pad
        clear(self._columns)
        for seat, name in enumerate(pad.names):
            turns, points = (
                RowList(tr("Turns of {name}", name=name)),
                [each for _, each in pad.turns_of(seat)],
            )
            turns.show_rows(
                [Row(tr("Turn {n}", n=n), value=signed(each)) for n, each in enumerate(points, 1)][::-1]
            )
            self._columns.addWidget(
                panel(
                    column(label(name, "heading"), label(signed(sum(points)), "display"), turns, gap=0), 12
                ),
                1,
            )
        self._whose.setText(tr("What did {name} score?", name=pad.names[pad.seat]))
        self.commands_changed.emit()
