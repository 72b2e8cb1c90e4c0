"""The column beside a table that fills the window."""

from PySide6.QtWidgets import QLayout, QWidget

from lettergames.render.theme import SMALL
from lettergames.screens.shell.screen import Shell
from lettergames.screens.shell.top_bar import TopBar
from lettergames.widgets.common.controls import column
from lettergames.widgets.common.sizes import sized

_NARROWEST, _WIDEST, _SHARE = 390, 560, 0.32


class SideColumn(QWidget):
    """A column that starts with the top bar's buttons, since the table leaves no room for that bar."""

    def __init__(self, shell: Shell, content: QLayout) -> None:
        super().__init__()
        self.bar = TopBar(shell, compact=True)
        self.bar.setMaximumHeight(self.bar.minimumHeight())  # or it would jump as the prompt grows
        content.setContentsMargins(SMALL, SMALL, SMALL, SMALL)
        self.setLayout(column(self.bar, content, gap=0, grow=content))
        self.suit(shell.stack.width())

    def suit(self, window_width: int) -> None:
        sized(self, side=round(min(max(window_width * _SHARE, _NARROWEST), _WIDEST)))
