"""The word being typed, a letter to a box."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lettergames.core.language import tr
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import centred, fit, placed, use
from lettergames.render.stamps import stamp
from lettergames.render.theme import Theme
from lettergames.widgets.common.sizes import sized


class WordSlots(QWidget):
    """Boxes that shrink to fit a long word. With `reader`, they use the typeface for young readers."""

    def __init__(self, *, reader: bool = False) -> None:
        super().__init__()
        self.text, self._reader = "", reader
        self._shown: tuple[Sequence[str], str] = ((), "")
        sized(self, least_height=30, most_height=48)

    def show_word(self, letters: Sequence[str], slots: int, first: str) -> None:
        """`first` shows faintly in the first box until something is typed."""
        self.text = "".join(letter or "_" for letter in letters)
        if (shown := ((*letters, *[""] * (slots - len(letters))), first)) != self._shown:
            self._shown = shown
            self.update()
        self.setAccessibleName(tr("Your word: {text}", text=self.text))

    def sizeHint(self) -> QSize:
        return QSize(100, min(self.maximumHeight(), 60))

    def paintEvent(self, event: QPaintEvent) -> None:
        (letters, first), theme = self._shown, screen_theme()
        whole = QRectF(0, 0, 100 * max(len(letters), 1), 100)
        with QPainter(self) as painter, placed(painter, *fit(whole, QRectF(self.rect()))):
            places = [QPointF(index * 100 + 50, 50) for index in range(len(letters))]
            stamp(
                painter, _box, ((at, (bool(each), theme)) for at, each in zip(places, letters, strict=True))
            )
            for index, letter in enumerate(letters):
                if shown := letter or first * (index == 0):
                    at, colour = places[index], theme.ink if letter else theme.printed
                    centred(painter, at, shown, 66, colour, bold=bool(letter), reader=self._reader)


def _box(painter: QPainter, is_filled: bool, theme: Theme) -> None:
    use(painter, theme.mark_tint, theme.mark if is_filled else theme.rule, 4)
    painter.drawRoundedRect(QRectF(-46, -46, 92, 92), 16, 16)
