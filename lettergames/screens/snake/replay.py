"""Everyone's sheets side by side, at any turn of a finished game."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from lettergames.controllers.snake.text import status
from lettergames.core.game_id import GameId
from lettergames.core.history import History
from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.core.snake.actions import Action
from lettergames.core.snake.die import instruction
from lettergames.core.snake.state import SnakeState
from lettergames.render.appearance import screen_theme
from lettergames.render.players.colours import player_colour
from lettergames.render.snake.character import Face, SnakeLook
from lettergames.render.snake.grid import paint_grid_in
from lettergames.render.theme import MEDIUM
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.widgets.common.controls import column, label, panel, rigid_row, row, scrolled
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.common.stepper import Stepper
from lettergames.widgets.players.portrait import Portrait

_MOST_ACROSS = 4


class SnakeReplay(Screen):
    """Steps through the rounds of a game."""

    game_name = GameId.SNAKE

    def __init__(
        self, shell: Shell, history: History[SnakeState, Action], players: Sequence[Profile]
    ) -> None:
        super().__init__(shell)
        self._players = players
        self._rounds = list({state.round: state for state in history.states}.values())
        self.state, names = history.state, history.state.names
        self.title = tr("Replay: {title}", title=self.state.sheet.title)
        self.captions, self.line = [label(look="quiet") for _ in names], label(look="prompt")
        self.stepper = Stepper(len(self._rounds) - 1, 650)
        sheets, across = (
            QGridLayout(),
            min(_MOST_ACROSS, len(names) if len(names) < 4 else math.ceil(len(names) / 2)),
        )
        for seat, name in enumerate(names):
            picture = Picture(partial(self._paint_sheet, seat), tr("The sheet of {name}", name=name), 170)
            words = column(label(name, "heading"), self.captions[seat], gap=0)
            who = rigid_row(Portrait(players[seat], 44), words, grow=words)
            sheets.addWidget(panel(column(who, picture, grow=picture), 12), *divmod(seat, across))
            sheets.setColumnStretch(seat % across, 1)
        sized(self.line, width=380)
        self.setLayout(column(scrolled(sheets), panel(row(self.line, self.stepper, gap=MEDIUM), 12)))
        self.setFocusProxy(self.stepper)
        self.stepper.moved.connect(self._show_round)
        self._show_round(0)
        self.stepper.slider.setValue(len(self._rounds) - 1)
        if len(names) == 1:
            self.stepper.play()

    def scenic_parts(self) -> list[QWidget]:
        return [*self.findChildren(Picture)[:1]]  # the others share its scenery

    def _show_round(self, number: int) -> None:
        before, state = self._rounds[max(number - 1, 0)], self._rounds[number]
        self.state = state
        self.line.setText(
            tr("Turn {number}: {instruction}", number=number, instruction=instruction(state.face))
            if number
            else tr("The start")
        )
        for seat in range(len(state.players)):
            words = state.players[seat].words[len(before.players[seat].words) :]
            new = [state.sheet.shown_word(word.text) for word in words]
            self.captions[seat].setText(" · ".join(filter(None, [*new, status(state, seat)])))
        self.update()

    def _paint_sheet(self, seat: int, painter: QPainter, area: QRectF) -> None:
        state, player = self.state, self.state.players[seat]
        face = Face.WINNING if seat in state.winners else Face.STUCK if player.out else Face.WAITING
        look = SnakeLook(player_colour(self._players[seat]), face)
        paint_grid_in(painter, area, state.sheet, screen_theme(), player, look)
