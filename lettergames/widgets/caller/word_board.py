"""A sheet's listed words, as large as there is room for."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from lettergames.core.language import tr
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Sheet
from lettergames.core.wording import shortened
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import centred, font, placed, use
from lettergames.widgets.common.controls import PaintedButton

MOST_SHOWN = 40


class WordBoard(QWidget):
    """Each word is a button."""

    picked = Signal(str)

    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        texts = {word: shortened(sheet.shown_word(word), 24) for word in list(sheet.as_listed)[:MOST_SHOWN]}
        metrics = QFontMetricsF(font(100, bold=True, reader=True))
        widest = max(map(metrics.horizontalAdvance, texts.values()), default=100) / 100
        across = 2 if len(texts) <= 8 else 3 if len(texts) <= 21 else 4
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        self._buttons: dict[str, _WordButton] = {}
        for index, (word, text) in enumerate(texts.items()):
            button = self._buttons[word] = _WordButton(index + 1 if sheet.has_signposts else 0, text, widest)
            button.clicked.connect(partial(self._pick, word))
            grid.addWidget(button, *divmod(index, across))

    def show_play(self, player: Player, shown: str) -> None:
        for word, button in self._buttons.items():
            button.is_inked, button.is_shown = player.has_inked(word), word == shown
            button.setAccessibleDescription(tr("inked") if button.is_inked else "")
            button.update()

    def _pick(self, word: str) -> None:
        self.picked.emit(word)


class _WordButton(PaintedButton):
    """One word, with its number if the sheet has signposts. `widest` is the longest word's width in ems."""

    def __init__(self, number: int, text: str, widest: float) -> None:
        super().__init__()
        self._number, self._text, self._widest = number, text, widest
        self.is_inked = self.is_shown = False
        self.setAccessibleName(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves Space to roll the die
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(40, 20)

    def sizeHint(self) -> QSize:
        return QSize(120, 36)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = screen_theme(), QRectF(self.rect()).adjusted(2, 2, -2, -2)
        indent = 1.2 if self._number else 0.35
        size = round(min(area.height() * 0.66, area.width() / (self._widest + indent + 0.3)))
        fill = theme.mark_tint if self.is_shown else theme.accent_tint if self.is_inked else theme.paper
        line = theme.focus if self.hasFocus() else theme.mark if self.is_shown else theme.rule
        with QPainter(self) as painter, placed(painter, QPointF()):
            use(painter, fill, line, 3 if self.hasFocus() or self.is_shown else 1.5)
            painter.drawRoundedRect(area, 12, 12)
            at = QPointF(area.left() + size * 0.62, area.center().y())
            if self._number:
                centred(painter, at, str(self._number), size * 0.62, theme.accent, bold=True)
            painter.setFont(font(size, bold=True, reader=True))
            painter.setPen(QColor(theme.ink))
            start = QPointF(area.left() + size * indent, area.center().y() + size * 0.3)
            painter.drawText(start, self._text)
            if self.is_inked:
                use(painter, None, theme.accent, 3)
                painter.drawLine(
                    start + QPointF(0, size * 0.3),
                    start + QPointF(painter.fontMetrics().horizontalAdvance(self._text), size * 0.3),
                )
