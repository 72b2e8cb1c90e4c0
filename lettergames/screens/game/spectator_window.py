"""A second window for a TV: the table and the scores, and never a rack."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from lettergames.controllers.wordsnap.scene import public_scene
from lettergames.controllers.wordsnap.text import bag_text, score_rows, turn_rows
from lettergames.controllers.wordsnap.turns import SnapTurns
from lettergames.core.language import tr
from lettergames.core.wording import shortened
from lettergames.render.theme import LARGE, MEDIUM
from lettergames.widgets.common.controls import boxed, clear, column, label, panel, row
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.wordsnap.tile_table import TileTable


class SpectatorWindow(QWidget):
    def __init__(self, parent: QWidget, game: SnapTurns) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._game, self.table, self._scores = game, TileTable(largest_fit=1.1), QGridLayout()
        self._clock, self._news = label(look="display"), label(look="title")
        self._scores.setColumnStretch(0, 1)
        advice = label(tr("Drag this window to the TV. Double-click here to fill the screen."), "quiet")
        side = sized(
            boxed(
                column(panel(column(self._scores, self._clock, self._news, None, advice, gap=LARGE), LARGE))
            ),
            side=420,
        )
        layout = row(self.table, side, gap=MEDIUM)
        layout.setContentsMargins(MEDIUM, MEDIUM, MEDIUM, MEDIUM)
        self.setLayout(layout)
        self.setWindowTitle(tr("WordSnap table"))
        self.resize(1100, 620)
        game.changed.connect(self._refresh)
        game.clock.ticked.connect(self._show_the_time)
        self._shown: object = None
        self._refresh()

    def _refresh(self) -> None:
        state = self._game.state
        self._show_the_time()
        if state is self._shown:
            return
        self._shown = state
        self.table.show_scene(public_scene(state))
        clear(self._scores)
        for number, player in enumerate(score_rows(self._game)):
            self._scores.addWidget(
                label(shortened("• " * player.current + player.title, 18), "title"), number, 0
            )
            self._scores.addWidget(
                label(player.value, "display", wrap=False), number, 1, Qt.AlignmentFlag.AlignRight
            )
        last = [
            turn.detail if turn.value else f"{turn.detail}: {turn.title}" for turn in turn_rows(state)[:1]
        ]
        self._news.setText("\n\n".join([*last, state.ending or bag_text(state)]))

    def _show_the_time(self) -> None:
        self._clock.setText(self._game.clock.text() if self._game.clock.limit else "")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        elif event.key() == Qt.Key.Key_Escape:
            self.close()
