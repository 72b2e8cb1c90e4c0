"""The chart of a game's scores, turn by turn."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import centred, font, pen, polygon, use

_NAMES_WIDTH, _LINE_HEIGHT = 130, 17
_DASHES = tuple(map(Qt.PenStyle, range(1, 6)))


def paint_chart(
    painter: QPainter, area: QRectF, names: Sequence[str], scores: Sequence[Sequence[int]], now: int
) -> None:
    """`scores` has a row for each moment of the game. Each line ends in its player's name."""
    theme = screen_theme()
    colours = (theme.accent, theme.focus, theme.fault, theme.mark, theme.ink, theme.quiet)
    names_width, line_height = scaled(_NAMES_WIDTH), scaled(_LINE_HEIGHT)
    plot = area.adjusted(scaled(40), 10, -names_width, -10)
    lowest, highest = min(0, *map(min, scores)), max(1, *map(max, scores))

    def point(moment: int, score: int) -> tuple[float, float]:
        share = (score - lowest) / (highest - lowest)
        return plot.left() + plot.width() * moment / max(
            len(scores) - 1, 1
        ), plot.bottom() - plot.height() * share

    for score in (0, highest):
        y = point(0, score)[1]
        use(painter, None, theme.rule)
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
        centred(painter, QPointF(scaled(18), y), str(score), scaled(13), theme.quiet)
    use(painter, None, theme.printed, 2, dashed=True)
    painter.drawLine(QLineF(point(now, 0)[0], plot.top(), point(now, 0)[0], plot.bottom()))
    free = area.top()
    order = sorted(range(len(names)), key=lambda seat: -scores[-1][seat])
    for rank, seat in enumerate(order):
        stroke = pen(colours[seat], 2.5)
        stroke.setStyle(_DASHES[seat % len(_DASHES)])  # crossing lines can be followed without their colours
        painter.setPen(stroke)
        painter.drawPolyline(polygon(point(moment, row[seat]) for moment, row in enumerate(scores)))
        painter.drawEllipse(QPointF(*point(now, scores[now][seat])), 3, 3)
        wanted = point(0, scores[-1][seat])[1] - line_height / 2
        top = max(free, min(wanted, area.bottom() - line_height * (len(order) - rank)))
        free = top + line_height
        painter.setFont(font(scaled(14), bold=True))
        painter.setPen(QColor(colours[seat]))
        text = painter.fontMetrics().elidedText(
            f"{scores[-1][seat]} {names[seat]}", Qt.TextElideMode.ElideRight, names_width - 8
        )
        painter.drawText(QRectF(plot.right() + 8, top, names_width, line_height), text)
