"""What the sheet grid and the tile table share: they hold the keyboard while a game is played."""

from typing import Any

from PySide6.QtCore import QEasingCurve, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QInputMethodEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import paint_cover


class Board(QWidget):
    """Key presses pass on to the screen. Text from dead keys and input methods is reported here."""

    composed = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.cover_text = ""
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 200)

    def cover(self, text: str) -> None:
        """Hide the game behind these words, or show it again if there are none."""
        self.cover_text = text
        self.update()

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.cover_text:
                paint_cover(painter, QRectF(self.rect()), self.cover_text, screen_theme())
            else:
                self.paint(painter)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self.composed.emit(event.commitString())


class Motion(QVariantAnimation):
    """A short run from 0 to 1 that repaints its widget. It rests at 1, and never holds up input."""

    def __init__(self, widget: QWidget, milliseconds: int) -> None:
        super().__init__(widget)
        self._widget = widget
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(self._repaint)

    @property
    def share(self) -> float:
        return float(self.currentValue()) if self.state() == self.State.Running else 1

    def play(self) -> None:
        self.stop()
        self.start()

    def _repaint(self, _value: Any) -> None:
        self._widget.update()
