"""What the sheet grid and the tile table share: they hold the keyboard while a game is played."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QSizePolicy

from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import paint_cover, paint_focus
from lettergames.widgets.common.speech import CellWidget


class BoardWidget(CellWidget):
    """The base of both games' boards. It reports text from dead keys and input methods."""

    composed = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.cover_text = ""
        self._reached_by_tab = False
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 200)

    def cover(self, text: str) -> None:
        """Hide the game behind these words, or show it again if there are none."""
        if text != self.cover_text:
            self.cover_text = text
            self.update()

    def paint(self, painter: QPainter, region: QRegion) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.cover_text:
                paint_cover(painter, QRectF(self.rect()), self.cover_text, screen_theme())
            else:
                self.paint(painter, event.region())
            if self._reached_by_tab:
                paint_focus(painter, QRectF(self.rect()), screen_theme())

    def focusInEvent(self, event: QFocusEvent) -> None:
        # The board has the focus for most of a game, so the focus ring shows only if Tab brought it.
        self._reached_by_tab = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._reached_by_tab = False
        self.update()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self.composed.emit(event.commitString())
