"""A second window for a TV: the table and the scores, and never a rack."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from lettergames.controllers.game.scores import signed
from lettergames.controllers.wordsnap.controller import SnapController
from lettergames.controllers.wordsnap.scene import public_scene
from lettergames.controllers.wordsnap.text import bag_text, turn_rows
from lettergames.core.language import tr
from lettergames.core.wording import shortened
from lettergames.render.theme import LARGE, MEDIUM
from lettergames.widgets.common.controls import boxed, clear, column, label, panel, row
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.wordsnap.tile_table import TileTable


class SpectatorWindow(QWidget):
    """It shows the view of no seat."""

    def __init__(self, parent: QWidget, controller: SnapController) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._controller, self.table, self._scores = controller, TileTable(largest_fit=1.1), QGridLayout()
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
        controller.game.changed.connect(self._refresh)
        controller.clock.ticked.connect(self._show_the_time)
        self._shown: object = None
        self._refresh()

    def _refresh(self) -> None:
        view = self._controller.model.view(None)
        self._show_the_time()
        if view == self._shown:
            return
        self._shown = view
        self.table.show_scene(public_scene(view))
        clear(self._scores)
        for standing in view.standings:
            name = "• " * (standing.to_move or standing.winner) + standing.name
            self._scores.addWidget(label(shortened(name, 18), "title"), standing.seat, 0)
            score = label(signed(standing.score), "display", wrap=False)
            self._scores.addWidget(score, standing.seat, 1, Qt.AlignmentFlag.AlignRight)
        last = [turn.detail if turn.value else f"{turn.detail}: {turn.title}" for turn in turn_rows(view)[:1]]
        self._news.setText("\n\n".join([*last, view.ending or bag_text(view)]))

    def _show_the_time(self) -> None:
        self._clock.setText(self._controller.clock.text() if self._controller.clock.limit else "")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        elif event.key() == Qt.Key.Key_Escape:
            self.close()
