"""A picture in a frame, with a title and a line under it, such as a sheet to choose."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from lettergames.render.appearance import is_text_large, scaled, screen_theme
from lettergames.render.drawing import font, use
from lettergames.render.theme import SMALL

LINE = 22


def _title_lines() -> int:
    return 2 if is_text_large() else 1


def _wrapped(title: str, width: float) -> list[str]:
    """On two lines, if it needs them and may have them. The first takes as many words as fit."""
    words, measure = title.split(), QFontMetrics(font(scaled(16), bold=True)).horizontalAdvance
    if _title_lines() == 1 or len(words) < 2 or measure(title) <= width:
        return [title]
    count = max((n for n in range(1, len(words)) if measure(" ".join(words[:n])) <= width), default=1)
    return [" ".join(words[:count]), " ".join(words[count:])]


def paint_frame(painter: QPainter, area: QRectF, *, chosen: bool, focused: bool, lit: bool = False) -> QRectF:
    """Returns the room that is left for the picture."""
    theme = screen_theme()
    edge = theme.focus if focused else theme.accent if chosen or lit else theme.rule
    use(painter, theme.accent_tint if chosen else theme.paper, edge, 6 if focused else 4 if chosen else 2)
    painter.drawRoundedRect(area, 12, 12)
    return area.adjusted(SMALL, SMALL, -SMALL, -SMALL - (_title_lines() + 1) * scaled(LINE))


def paint_captions(painter: QPainter, area: QRectF, title: str, detail: str, *, urgent: bool = False) -> None:
    theme, height = screen_theme(), scaled(LINE)
    titles = [(text, 16, theme.ink) for text in _wrapped(title, area.width() - 12)]
    top = area.bottom() - 4 - height * (1 + (_title_lines() + len(titles)) / 2)
    line = QRectF(area.left() + 6, top, area.width() - 12, height)
    for text, size, colour in (*titles, (detail, 14, theme.fault if urgent else theme.quiet)):
        painter.setFont(font(scaled(size), bold=size == 16))
        painter.setPen(QColor(colour))
        short = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(line.width()))
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, short)
        line.translate(0, height)
