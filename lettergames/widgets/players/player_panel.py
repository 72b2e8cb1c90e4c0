"""A panel that belongs to one player."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from lettergames.core.profiles import Profile
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import placed, use
from lettergames.render.players.colours import player_ink, player_tint
from lettergames.render.theme import MEDIUM
from lettergames.widgets.common.controls import column


class PlayerPanel(QWidget):
    """Its contents in a frame, which is thick and in the player's colour while the player is `lit`."""

    def __init__(self, profile: Profile, contents: QLayout, *, lit: bool) -> None:
        super().__init__()
        self._profile, self.lit = profile, lit
        layout = column(contents)
        layout.setContentsMargins(MEDIUM, 12, MEDIUM, 12)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = screen_theme()
        with QPainter(self) as painter, placed(painter, QPointF()):
            if self.lit:
                use(painter, player_tint(self._profile, theme), player_ink(self._profile, theme), 4)
            else:
                use(painter, theme.paper, theme.rule, 1.5)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 14, 14)
