"""The words that were typed on the score pad, as tiles."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from lettergames.core.language import tr
from lettergames.core.wordsnap.score_pad import PadWord
from lettergames.core.wordsnap.tiles import Tile
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import font, paint_felt, placed
from lettergames.render.wordsnap.tiles import TILE, paint_tile
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.common.speech import CellWidget, SpokenCell

_MARGIN, _WORD_GAP = 10, 0.4


class WordTiles(CellWidget):
    """A row of words in tiles. It reports a click on a tile by its word and its position in that word."""

    clicked = Signal(int, int)

    def __init__(self, values: Mapping[str, int]) -> None:
        super().__init__()
        self._values = values
        self._words: Sequence[PadWord] = ()
        self.setAccessibleName(tr("The tiles of the play"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        sized(self, height=68)

    def show_words(self, words: Sequence[PadWord]) -> None:
        self._words = words
        self.update()

    def cell_count(self) -> int:
        return sum(map(len, self._words))

    def cell(self, index: int) -> SpokenCell:
        _, _, tile, area = self._layout()[index]
        return SpokenCell(
            tr("{letter}, wild", letter=tile.letter) if tile.wild else tile.letter, area.toRect()
        )

    def _layout(self) -> list[tuple[int, int, Tile, QRectF]]:
        widths = self.cell_count() + _WORD_GAP * len(self._words)
        size = min(self.height() - 2 * _MARGIN, (self.width() - 2 * _MARGIN) / max(widths, 1))
        tiles, left = [], float(_MARGIN)
        for number, word in enumerate(self._words):
            for index, tile in enumerate(word):
                tiles.append((number, index, tile, QRectF(left, (self.height() - size) / 2, size, size)))
                left += size
            left += size * _WORD_GAP
        return tiles

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for number, index, _, area in self._layout():
            if area.contains(event.position()):
                self.clicked.emit(number, index)
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = screen_theme()
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), theme)
            for _, _, tile, area in self._layout():
                with placed(painter, area.center(), area.width() / TILE):
                    paint_tile(painter, tile, self._values.get(tile.mark, 0), theme)
            if not self._words:
                painter.setFont(font(scaled(15)))
                painter.setPen(theme.on_felt)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, tr("Type the word, and its tiles appear here."))
