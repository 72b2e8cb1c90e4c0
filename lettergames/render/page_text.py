"""A column of text and tick boxes on a printed page."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTextLayout, QTextOption

from lettergames.render.drawing import font, use
from lettergames.render.theme import PRINT

Symbol = Callable[[QPainter, QPointF, float], None]  # painted round a centre, at a size


def tick_box(painter: QPainter, at: QPointF, size: float) -> None:
    use(painter, None, PRINT.ink, size / 16)
    painter.drawRoundedRect(QRectF(at.x() - size / 2, at.y() - size / 2, size, size), size / 7, size / 7)


class Column:
    """Writes downwards from `y`. Without a painter it only measures."""

    def __init__(self, painter: QPainter | None, left: float, top: float, width: float, size: float) -> None:
        self.painter, self.left, self.y, self.width, self.size = painter, left, top, width, size

    def part(self, start: float, end: float) -> "Column":
        """A narrower column between two shares of the width."""
        return Column(
            self.painter, self.left + self.width * start, self.y, self.width * (end - start), self.size
        )

    def skip(self, lines: float) -> None:
        self.y += self.size * lines

    def heading(self, text: str) -> None:
        self.text(text, scale=1.15, bold=True)
        self.skip(0.3)

    def text(
        self, text: str, *, scale: float = 1, bold: bool = False, quiet: bool = False, indent: float = 0
    ) -> None:
        layout = QTextLayout(text, font(self.size * scale, bold=bold))
        option = QTextOption(Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.width - indent)
            line.setPosition(QPointF(self.left + indent, self.y))
            self.y += line.height()
        layout.endLayout()
        if self.painter:
            self.painter.setPen(QColor(PRINT.quiet if quiet else PRINT.ink))
            layout.draw(self.painter, QPointF())

    def item(self, symbol: Symbol, text: str, *, bold: bool = False) -> None:
        if self.painter:
            symbol(
                self.painter,
                QPointF(self.left + self.size * 0.75, self.y + self.size * 0.66),
                self.size * 1.4,
            )
        self.text(text, bold=bold, indent=self.size * 2.1)
        self.skip(0.4)

    def boxes(self, symbol: Symbol, labels: Iterable[str], *, indent: float = 0, scale: float = 1.25) -> None:
        """A row of boxes, each with its label if it has one, wrapped to the column."""
        metrics, side = QFontMetricsF(font(self.size)), self.size * scale
        x = indent
        for label in labels:
            width = side * 1.3 + (metrics.horizontalAdvance(label) + self.size if label else 0)
            if x > indent and x + width > self.width:
                x, self.y = indent, self.y + side * 1.3
            if self.painter:
                symbol(self.painter, QPointF(self.left + x + side / 2, self.y + side / 2), side)
                self.painter.setFont(font(self.size))
                self.painter.setPen(QColor(PRINT.ink))
                baseline = self.y + (side + metrics.capHeight()) / 2
                self.painter.drawText(QPointF(self.left + x + side * 1.3, baseline), label)
            x += width
        self.y += side * 1.45

    def rule(self, start: float = 0) -> None:
        if self.painter:
            use(self.painter, None, PRINT.rule, 2)
            self.painter.drawLine(QPointF(self.left + start, self.y), QPointF(self.left + self.width, self.y))
