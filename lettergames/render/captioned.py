"""A picture in a frame, with a title and a line under it, such as a sheet to choose."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import font, use
from lettergames.render.theme import SMALL

LINE = 22


def paint_frame(painter: QPainter, area: QRectF, *, chosen: bool, focused: bool, lit: bool = False) -> QRectF:
    """Returns the room that is left for the picture."""
    theme = screen_theme()
    edge = theme.focus if focused else theme.accent if chosen or lit else theme.rule
    use(painter, theme.accent_tint if chosen else theme.paper, edge, 6 if focused else 4 if chosen else 2)
    painter.drawRoundedRect(area, 12, 12)
    return area.adjusted(SMALL, SMALL, -SMALL, -SMALL - 2 * scaled(LINE))


def paint_captions(painter: QPainter, area: QRectF, title: str, detail: str, *, urgent: bool = False) -> None:
    theme, height = screen_theme(), scaled(LINE)
    line = QRectF(area.left() + 6, area.bottom() - 4 - 2 * height, area.width() - 12, height)
    for text, size, colour in ((title, 16, theme.ink), (detail, 14, theme.fault if urgent else theme.quiet)):
        painter.setFont(font(scaled(size), bold=size == 16))
        painter.setPen(QColor(colour))
        short = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(line.width()))
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, short)
        line.translate(0, height)
