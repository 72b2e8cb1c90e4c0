"""A player’s portrait as a widget."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lettergames.core.profiles import Profile
from lettergames.render.players.portraits import paint_portrait
from lettergames.widgets.common.sizes import sized


class Portrait(QWidget):
    """A square that grows with the text. It has no name for screen readers: put the player's beside it."""

    def __init__(self, profile: Profile, side: int = 40) -> None:
        super().__init__()
        self.profile = profile
        sized(self, width=side, height=side)

    def show_profile(self, profile: Profile) -> None:
        if profile != self.profile:
            self.profile = profile
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_portrait(painter, QRectF(self.rect()), self.profile)
