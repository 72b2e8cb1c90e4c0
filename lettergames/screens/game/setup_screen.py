"""Setting up a game: people take their seats on the left, and each game fills the pages on the right."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from lettergames.controllers.players.seating import Seat, Seating, SeatRules
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.word_judge import Agreement
from lettergames.remote.lobby import Lobby
from lettergames.render.appearance import is_text_large, scaled
from lettergames.render.theme import MEDIUM
from lettergames.screens.game.word_choice import WordChoice
from lettergames.screens.players.player_card import PlayerCard
from lettergames.screens.players.seat_card import seat_card
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.widgets.common.controls import (
    Button,
    Part,
    boxed,
    centred_page,
    column,
    label,
    panel,
    row,
    scrolled,
)
from lettergames.widgets.common.pills import Pills
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.players.seat_table import SeatTable


class SetupScreen(Screen):
    """The base of both set-up screens. It opens with the last game's players seated."""

    allows_phones = True

    def __init__(self, shell: Shell, game: GameId, rules: SeatRules) -> None:
        super().__init__(shell)
        self.game_name = game
        self.seating = Seating(self, game, rules, shell.roster, shell.preferences)
        self.words = WordChoice(shell)
        self._play = Button(tr("Play"), self._start, "primary")
        self._heading = label(tr("Who is playing?"), "heading")
        self._play.setMinimumWidth(260)  # at any size of text, or its row would fold and push it out of view
        self.seating.changed.connect(self._offer_play)

    def arrange(self, pages: Mapping[str, QLayout], *beside_play: Part) -> None:
        """Each page is shown by a button with its title. A last one is added for the words."""
        table = SeatTable(self.seating)
        table.seat_clicked.connect(self._open_seat)
        table.newcomer_wanted.connect(self._add_player)
        words = column(label(tr("Which words count?"), "heading"), self.words, None, gap=12)
        self._pages = {title: boxed(layout) for title, layout in {**pages, tr("Words"): words}.items()}
        self.tabs = Pills(tr("Choices"), {title: title for title in self._pages})
        self.tabs.changed.connect(self._turn_page)
        left = panel(column(self._heading, scrolled(column(table))))
        shown = column(*self._pages.values(), gap=0)
        right = panel(column(scrolled(column(self.tabs, shown, gap=12, grow=shown))))
        halves = row(left, right, gap=12)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        sized(left, least_width=300)
        sized(right, least_width=300)
        phones = Button(tr("Play on phones"), partial(self.shell.run, "phones"), picture="phones")
        footer = row(phones, *beside_play, None, self._play, gap=MEDIUM)
        self.setLayout(centred_page(column(halves, footer, grow=halves), 1340))
        self._turn_page()
        self.restyled()

    def restyled(self) -> None:
        """With large text, the room goes to the players."""
        self._heading.setHidden(is_text_large())
        self._play.setMinimumHeight(0 if is_text_large() else scaled(52))

    def start(self, seats: Sequence[Seat], agreement: Agreement) -> None:
        raise NotImplementedError

    def phone_activity(self) -> Lobby:
        return Lobby(self.seating)

    def arrive(self) -> None:
        super().arrive()
        self.words.reload()

    def take_focus(self) -> None:
        (self._play if self._play.isEnabled() else self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._play.click()
        else:
            super().keyPressEvent(event)

    def _turn_page(self) -> None:
        for page in self._pages.values():
            page.hide()
        self._pages[self.tabs.chosen].show()

    def _offer_play(self) -> None:
        if not self.seating.seats and self._play.hasFocus():
            self.setFocus()  # or Qt would pass the keyboard on to Home
        self._play.setEnabled(bool(self.seating.seats))

    def _open_seat(self, index: int) -> None:
        self.shell.show_card(seat_card(self.shell, self.seating, index))

    def _add_player(self) -> None:
        self.shell.roster.include(seat.name for seat in self.seating.people)
        self.shell.show_card(PlayerCard(self.shell, None, self.seating.sit_newcomer))

    def _start(self) -> None:
        self.seating.remember()
        self.shell.preferences.update(agreement=self.words.agreement)
        self.shell.next_turn(self._open_game)  # storing a class and opening its game are both slow

    def _open_game(self) -> None:
        self.start(self.seating.seats, self.words.agreement)
