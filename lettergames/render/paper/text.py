"""A column of text and tick boxes on a printed page, in the typeface for young readers."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QRawFont,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from lettergames.render.drawing import font, use
from lettergames.render.scenery.palette import Palette, palette
from lettergames.render.theme import Theme

Symbol = Callable[[QPainter, QPointF, float], None]  # painted round a centre, at a size
INDENT = 1.8  # of the text beside a symbol, in text sizes
LINE = 1.26  # the height of a line, in text sizes
_BASELINE = 0.94  # from the top of a line
_BEYOND_LATIN = re.compile(r"([^\0-\u036f\u1e00-\u1eff]+)")


def tick_box(painter: QPainter, at: QPointF, size: float) -> None:
    use(painter, "white", "black", size / 18)
    painter.drawRoundedRect(QRectF(at.x() - size / 2, at.y() - size / 2, size, size), size / 5, size / 5)


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold=bold, reader=True)).horizontalAdvance(text)


@lru_cache(maxsize=8192)
def text_height(text: str, size: float, bold: bool, width: float) -> float:
    return _laid_out(text, size, bold, width).lineCount() * size * LINE


@lru_cache(maxsize=4096)
def can_be_printed(text: str) -> bool:
    """Whether the fonts of this computer have every letter of a text."""
    if text.isascii():
        return True
    layout = _laid_out(text, 30, False, 100_000)
    runs = layout.glyphRuns(0, len(text.encode("utf-16-le", "replace")) // 2)
    # A missing letter is glyph 0. For a script that needs shaping, Qt draws boxes with a nameless font.
    return all(run.rawFont().familyName() and all(run.glyphIndexes()) for run in runs)


@cache
def _typeface() -> QRawFont:
    return QRawFont.fromFont(font(30, reader=True))


def _unbolded(text: str) -> list[QTextLayout.FormatRange]:
    """Scripts that our typeface lacks. Qt fakes their bold, which fills in the strokes of 李雷."""
    ranges, start = [], 0
    for index, word in enumerate(_BEYOND_LATIN.split(text)):
        length = len(word.encode("utf-16-le", "replace")) // 2
        if index % 2 and not all(_typeface().supportsCharacter(ord(mark)) for mark in word):
            plain, weight = QTextLayout.FormatRange(), QTextCharFormat()
            weight.setFontWeight(QFont.Weight.Normal)
            plain.start, plain.length, plain.format = start, length, weight
            ranges.append(plain)
        start += length
    return ranges


def _laid_out(text: str, size: float, bold: bool, width: float, centred: bool = False) -> QTextLayout:
    layout = QTextLayout(text, font(size, bold=bold, reader=True))
    if bold and not text.isascii():
        layout.setFormats(_unbolded(text))
    left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else left)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        # The typeface's own spacing leaves room for stacked accents, and is far too loose.
        line.setPosition(QPointF(0, size * (line.lineNumber() * LINE + _BASELINE) - line.ascent()))
    layout.endLayout()
    return layout


@dataclass
class Column:
    """Writes downwards from `y`. Without a painter it only measures."""

    painter: QPainter | None
    left: float
    y: float
    width: float
    size: float
    theme: Theme
    scene: str = ""

    @property
    def colours(self) -> Palette:
        return palette(self.scene, self.theme)

    @property
    def ems(self) -> float:
        """The width in text sizes."""
        return self.width / self.size

    def inset(self, left: float, right: float = 0) -> Self:
        return type(self)(
            self.painter,
            self.left + left,
            self.y,
            self.width - left - right,
            self.size,
            self.theme,
            self.scene,
        )

    def part(self, start: float, end: float) -> Self:
        """A narrower column between two shares of the width."""
        return self.inset(self.width * start, self.width * (1 - end))

    def probe(self) -> Self:
        """A column like this one that only measures, from 0."""
        return type(self)(None, self.left, 0, self.width, self.size, self.theme, self.scene)

    def skip(self, lines: float) -> None:
        self.y += self.size * lines

    def heading(self, text: str) -> None:
        self.text(text, scale=1.25, bold=True, colour=self.colours.accent)
        self.skip(0.15)

    def text(
        self,
        text: str,
        *,
        scale: float = 1,
        bold: bool = False,
        colour: str = "",
        indent: float = 0,
        centred: bool = False,
    ) -> None:
        setting = text, self.size * scale, bold, self.width - indent
        if self.painter:
            self.painter.setPen(QColor(colour or self.theme.ink))
            _laid_out(*setting, centred).draw(self.painter, QPointF(self.left + indent, self.y))
        self.y += text_height(*setting)

    def item(self, symbol: Symbol, text: str, *, bold: bool = False, scale: float = 1.35) -> None:
        if self.painter:
            symbol(
                self.painter,
                QPointF(self.left + self.size * 0.7, self.y + self.size * 0.63),
                self.size * scale,
            )
        self.text(text, bold=bold, indent=self.size * INDENT)
        self.skip(0.35)

    def boxes(self, boxes: Sequence[tuple[Symbol, str]], *, scale: float = 1.25) -> None:
        """A row of boxes, each with its label if it has one, wrapped to the column."""
        side, x = self.size * scale, 0.0
        if (smaller := self.width / (len(boxes) * 1.2)) > side * 0.75:
            side = min(side, smaller)  # one row of smaller boxes is better than two
        for symbol, label in boxes:
            width = side * 1.2 + (text_width(label, self.size) + self.size * 0.6 if label else 0)
            if x and x + width - side * 0.2 > self.width:
                x, self.y = 0, self.y + side * 1.2
            if self.painter:
                symbol(self.painter, QPointF(self.left + x + side / 2, self.y + side / 2), side)
                if label:
                    beside = replace(self, y=self.y + (side - self.size * LINE) / 2, width=self.width + width)
                    beside.text(label, indent=x + side * 1.2)
            x += width
        self.y += side

    def rule(self, start: float = 0, *, above: float = 0) -> None:
        """A line to write on or, `above` it, a dotted guide to the height of small letters."""
        if self.painter and start < self.width:
            use(self.painter, None, self.theme.printed if above else self.theme.rule, 2, dashed=bool(above))
            y = self.y - above
            self.painter.drawLine(QPointF(self.left + start, y), QPointF(self.left + self.width, y))

    def frame(self, height: float, *, tinted: bool = True) -> None:
        """The outline of a card, from `y` down."""
        if self.painter:
            colours, radius = self.colours, min(self.size * 0.6, 24)
            use(self.painter, colours.ground if tinted else self.theme.paper, colours.accent, 3)
            self.painter.drawRoundedRect(QRectF(self.left, self.y, self.width, height), radius, radius)
