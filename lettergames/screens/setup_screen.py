"""Setting up a game: who plays, and with which words. Each game adds its own half of the screen."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from lettergames.core.house import Agreement
from lettergames.render.theme import MEDIUM
from lettergames.screens.screen import Screen, Shell
from lettergames.screens.word_choice import WordChoice
from lettergames.widgets.controls import Button, boxed, centred_page, column, label, panel, row, scrolled
from lettergames.widgets.player_list import PlayerList


class SetupScreen(Screen):
    def __init__(self, shell: Shell, game: str, usual_players: int, most_players: int) -> None:
        super().__init__(shell)
        self.game_name: str = game
        names = shell.preferences.settings.names.get(game) or [""] * usual_players
        self.players, self.words = PlayerList(names, most_players), WordChoice(shell)
        self.setFocusProxy(self.players)

    def arrange(self, own_half: QLayout) -> None:
        start = Button("Start the game", self._start, "primary")
        start.setMinimumSize(220, 48)
        players = panel(column(label("Who is playing?", "heading"), scrolled(column(self.players, None))))
        words = panel(column(label("Which words count?", "heading"), self.words))
        halves = row(
            boxed(column(players, words, grow=players, gap=MEDIUM), 400), panel(own_half), gap=MEDIUM
        )
        self.setLayout(centred_page(column(halves, row(None, start), gap=MEDIUM, grow=halves), 1240))

    def start(self, names: Sequence[str], agreement: Agreement) -> None:
        raise NotImplementedError

    def arrive(self) -> None:
        super().arrive()
        self.words.reload()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._start()
        else:
            super().keyPressEvent(event)

    def _start(self) -> None:
        preferences, agreement = self.shell.preferences, self.words.agreement
        names = {**preferences.settings.names, self.game_name: self.players.typed_names}
        preferences.update(names=names, agreement=agreement)
        self.start(self.players.names, agreement)
