"""A second window for a TV: the table and the scores, and never a rack."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from lettergames.controllers.wordsnap.controller import SnapController
from lettergames.core.language import tr
from lettergames.core.wording import shortened, signed
from lettergames.models.events import Event
from lettergames.models.wordsnap.events import TilesPlayed
from lettergames.models.wordsnap.scene import table_scene
from lettergames.models.wordsnap.wording import bag_text, news
from lettergames.render.players.colours import player_colour
from lettergames.render.theme import LARGE, MEDIUM
from lettergames.screens.wordsnap.reactions import show_play
from lettergames.widgets.common.controls import boxed, clear, column, label, panel, row
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.motion.egg_timer import EggTimer
from lettergames.widgets.players.portrait import Portrait
from lettergames.widgets.wordsnap.tile_table import TileTable


class SpectatorWindow(QWidget):
    """The window outlives a game, so that it stays on the TV when another takes that game's place."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._layout = column()
        self.setLayout(self._layout)
        self.setWindowTitle(tr("WordSnap table"))
        self.resize(1100, 620)
        self._closing = QTimer(self, singleShot=True)
        self._closing.timeout.connect(self.close)
        self._closing.timeout.connect(self.deleteLater)

    def show_game(self, controller: SnapController) -> None:
        self._closing.stop()
        clear(self._layout)
        self._layout.addWidget(_PublicView(controller))

    def leave_game(self) -> None:
        """The window closes, unless it is given another game straight away."""
        clear(self._layout)
        self._closing.start()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        elif event.key() == Qt.Key.Key_Escape:
            self.close()


class _PublicView(QWidget):
    """Only what every player may see."""

    def __init__(self, controller: SnapController) -> None:
        super().__init__()
        self._controller, self.table, self._scores = controller, TileTable(widest_fit=110), QGridLayout()
        self._clock, self._news = EggTimer(controller.clock, 80), label(look="title")
        self._colours = [player_colour(profile) for profile in controller.model.profiles]
        self._scores.setColumnStretch(1, 1)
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
        controller.game.changed.connect(self._refresh)
        controller.game.happened.connect(self._animate)
        self._shown: object = None
        self._refresh()

    def _refresh(self) -> None:
        view = self._controller.model.view(None)
        self._clock.setVisible(bool(self._controller.clock.limit))
        if view == self._shown:
            return
        self._shown = view
        self.table.show_scene(table_scene(view, self._colours))
        clear(self._scores)
        for standing in view.standings:
            name = "• " * (standing.to_move or standing.winner) + standing.name
            self._scores.addWidget(Portrait(standing.profile, 48), standing.seat, 0)
            self._scores.addWidget(label(shortened(name, 18), "title"), standing.seat, 1)
            score = label(signed(standing.score), "display", wrap=False)
            self._scores.addWidget(score, standing.seat, 2, Qt.AlignmentFlag.AlignRight)
        self._news.setText("\n\n".join([*news(view)[-1:], view.ending or bag_text(view)]))

    def _animate(self, events: Sequence[Event]) -> None:
        before = self.table.scene
        self._refresh()
        for event in events:
            if isinstance(event, TilesPlayed):
                show_play(self.table, event, before, self._colours[event.seat])
