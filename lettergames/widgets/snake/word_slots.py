"""The word being typed, a letter to a box."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lettergames.core.language import tr
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import centred, fit, placed, use
from lettergames.widgets.common.sizes import sized


class WordSlots(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text, self._slots, self._first = "", 0, ""
        sized(self, height=46)

    def show_word(self, text: str, slots: int, first: str) -> None:
        """`first` shows faintly in the first box until something is typed."""
        self.text, self._slots, self._first = text, max(slots, len(text)), first
        self.setAccessibleName(tr("Your word: {text}", text=text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(0, 0, 100 * max(self._slots, 1), 100)
        with QPainter(self) as painter, placed(painter, *fit(whole, QRectF(self.rect()))):
            for index in range(self._slots):
                letter, at = self.text[index : index + 1], QPointF(index * 100 + 50, 50)
                use(
                    painter,
                    screen_theme().mark_tint,
                    screen_theme().mark if letter.isalpha() else screen_theme().rule,
                    4,
                )
                painter.drawRoundedRect(QRectF(index * 100 + 5, 5, 90, 90), 16, 16)
                if letter.isalpha():
                    centred(painter, at, letter, 60, screen_theme().ink, bold=True)
                elif index == 0:
                    centred(painter, at, self._first, 60, screen_theme().printed)
