"""Setting up a game: who plays, and with which words. Each game adds its own half of the screen."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from lettergames.core.language import tr
from lettergames.core.word_judge import Agreement
from lettergames.render.theme import MEDIUM
from lettergames.screens.game.word_choice import WordChoice
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.storage.formats.seats import Seat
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
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.game.player_list import PlayerList, SeatChoices


class SetupScreen(Screen):
    def __init__(self, shell: Shell, game: str, usual_players: int, choices: SeatChoices) -> None:
        super().__init__(shell)
        self.game_name: str = game
        settings = shell.preferences.settings
        seats = list(settings.seats_for(game))
        if game not in settings.seats:
            seats += [Seat()] * (usual_players - len(seats))
        seats = seats or [Seat()]
        self.players, self.words = PlayerList(seats, choices), WordChoice(shell)

    def arrange(self, own_half: QLayout, *beside_start: Part) -> None:
        start = Button(tr("Start the game"), self._start, "primary")
        sized(start, least_width=220, least_height=48)
        players = panel(column(label(tr("Who is playing?"), "heading"), scrolled(column(self.players, None))))
        words = panel(column(label(tr("Which words count?"), "heading"), self.words))
        halves = row(boxed(column(players, words, grow=players), 530), panel(own_half))
        self.setLayout(
            centred_page(column(halves, row(*beside_start, None, start, gap=MEDIUM), grow=halves), 1280)
        )

    def start(self, seats: Sequence[Seat], agreement: Agreement) -> None:
        raise NotImplementedError

    def arrive(self) -> None:
        super().arrive()
        self.words.reload()

    def take_focus(self) -> None:
        self.players.lines[0].name.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._start()
        else:
            super().keyPressEvent(event)

    def _start(self) -> None:
        preferences, agreement = self.shell.preferences, self.words.agreement
        seats = {**preferences.settings.seats, self.game_name: self.players.typed_seats}
        preferences.update(seats=seats, agreement=agreement)
        self.start(self.players.seats, agreement)
