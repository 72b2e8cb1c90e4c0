"""The chart of a game's scores, turn by turn."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import centred, font, polygon, use

_NAMES_WIDTH, _LINE_HEIGHT = 130, 17


def paint_chart(
    painter: QPainter, area: QRectF, names: Sequence[str], scores: Sequence[Sequence[int]], now: int
) -> None:
    """`scores` has a row for each moment of the game. Each line ends in its player's name."""
    theme = screen_theme()
    colours = (theme.accent, theme.focus, theme.fault, theme.mark, theme.ink, theme.quiet)
    plot = area.adjusted(40, 10, -_NAMES_WIDTH, -10)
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
        centred(painter, QPointF(18, y), str(score), 13, theme.quiet)
    use(painter, None, theme.printed, 2, dashed=True)
    painter.drawLine(QLineF(point(now, 0)[0], plot.top(), point(now, 0)[0], plot.bottom()))
    free = area.top()
    order = sorted(range(len(names)), key=lambda seat: -scores[-1][seat])
    for rank, seat in enumerate(order):
        use(painter, None, colours[seat], 2.5)
        painter.drawPolyline(polygon(point(moment, row[seat]) for moment, row in enumerate(scores)))
        painter.drawEllipse(QPointF(*point(now, scores[now][seat])), 3, 3)
        wanted = point(0, scores[-1][seat])[1] - _LINE_HEIGHT / 2
        top = max(free, min(wanted, area.bottom() - _LINE_HEIGHT * (len(order) - rank)))
        free = top + _LINE_HEIGHT
        painter.setFont(font(14, bold=True))
        painter.setPen(QColor(colours[seat]))
        text = painter.fontMetrics().elidedText(
            f"{scores[-1][seat]} {names[seat]}", Qt.TextElideMode.ElideRight, _NAMES_WIDTH - 8
        )
        painter.drawText(QRectF(plot.right() + 8, top, _NAMES_WIDTH, _LINE_HEIGHT), text)
