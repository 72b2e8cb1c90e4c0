"""A column of text and tick boxes on a printed page."""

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
from lettergames.render.theme import Theme

Symbol = Callable[[QPainter, QPointF, float], None]  # painted round a centre, at a size
_BEYOND_LATIN = re.compile(r"([^\0-\u036f\u1e00-\u1eff]+)")
INDENT = 1.9  # of the text beside a symbol, in text sizes


def tick_box(painter: QPainter, at: QPointF, size: float) -> None:
    use(painter, None, "black", size / 16)
    painter.drawRoundedRect(QRectF(at.x() - size / 2, at.y() - size / 2, size, size), size / 7, size / 7)


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold=bold)).horizontalAdvance(text)


@lru_cache(maxsize=4096)
def text_height(text: str, size: float, bold: bool, width: float) -> float:
    return _set(text, size, bold, width).boundingRect().height()


def can_be_printed(text: str) -> bool:
    """Whether the fonts of this computer have every letter of a text."""
    runs = _set(text, 30, False, 100_000).glyphRuns(0, len(text.encode("utf-16-le", "replace")) // 2)
    return all(all(run.glyphIndexes()) for run in runs)


@cache
def _typeface() -> QRawFont:
    return QRawFont.fromFont(font(30))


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


def _set(text: str, size: float, bold: bool, width: float) -> QTextLayout:
    layout = QTextLayout(text, font(size, bold=bold))
    if bold and not text.isascii():
        layout.setFormats(_unbolded(text))
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.beginLayout()
    y = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, y))
        y += line.height()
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

    def part(self, start: float, end: float) -> Self:
        """A narrower column between two shares of the width."""
        return replace(self, left=self.left + self.width * start, width=self.width * (end - start))

    def skip(self, lines: float) -> None:
        self.y += self.size * lines

    def heading(self, text: str) -> None:
        self.skip(0.4)
        self.text(text, scale=1.15, bold=True)
        self.skip(0.3)

    def text(
        self, text: str, *, scale: float = 1, bold: bool = False, quiet: bool = False, indent: float = 0
    ) -> None:
        setting = text, self.size * scale, bold, self.width - indent
        if self.painter:
            self.painter.setPen(QColor(self.theme.quiet if quiet else self.theme.ink))
            _set(*setting).draw(self.painter, QPointF(self.left + indent, self.y))
        self.y += text_height(*setting)

    def item(self, symbol: Symbol, text: str, *, bold: bool = False, scale: float = 1.4) -> None:
        if self.painter:
            centre = QPointF(self.left + self.size * 0.75, self.y + self.size * 0.68)
            symbol(self.painter, centre, self.size * scale)
        self.text(text, bold=bold, indent=self.size * INDENT)
        self.skip(0.35)

    def boxes(self, boxes: Sequence[tuple[Symbol, str]], *, indent: float = 0, scale: float = 1.25) -> None:
        """A row of boxes, each with its label if it has one, wrapped to the column."""
        side, x = self.size * scale, indent
        for symbol, label in boxes:
            width = side * 1.3 + (text_width(label, self.size) + self.size * 0.7 if label else 0)
            if x > indent and x + width > self.width:
                x, self.y = indent, self.y + side * 1.3
            if self.painter:
                symbol(self.painter, QPointF(self.left + x + side / 2, self.y + side / 2), side)
            if label:
                replace(self, y=self.y + side / 2 - self.size * 0.66).text(label, indent=x + side * 1.25)
            x += width
        self.y += side * 1.4

    def rule(self, start: float = 0) -> None:
        if self.painter and start < self.width:
            use(self.painter, None, self.theme.rule, 2)
            self.painter.drawLine(QPointF(self.left + start, self.y), QPointF(self.left + self.width, self.y))
