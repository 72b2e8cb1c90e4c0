"""The chart of a game's scores, turn by turn."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lettergames.core.profiles import Profile
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import centred, font, pen, polygon, use
from lettergames.render.players.colours import player_ink

_NAMES_WIDTH, _LINE_HEIGHT = 96, 17
_DASHES = tuple(map(Qt.PenStyle, range(1, 6)))


def moment_at(area: QRectF, moments: int, position: QPointF) -> int:
    """The moment of the game that is nearest to a position on the chart."""
    share = (position.x() - _plot(area).left()) / _plot(area).width()
    return round(min(max(share, 0), 1) * (moments - 1))


def _plot(area: QRectF) -> QRectF:
    return area.adjusted(scaled(40), 10, -scaled(_NAMES_WIDTH), -10)


def paint_chart(
    painter: QPainter, area: QRectF, players: Sequence[Profile], scores: Sequence[Sequence[int]], now: int
) -> None:
    """`scores` has a row for each moment of the game. Each line ends in its player's name."""
    theme = screen_theme()
    names, colours = [each.name for each in players], [player_ink(each, theme) for each in players]
    names_width, line_height = scaled(_NAMES_WIDTH), scaled(_LINE_HEIGHT)
    plot = _plot(area)
    lowest, highest = min(0, *map(min, scores)), max(1, *map(max, scores))

    def point(moment: int, score: int) -> tuple[float, float]:
        share = (score - lowest) / (highest - lowest)
        x = plot.left() + plot.width() * moment / max(len(scores) - 1, 1)
        return x, plot.bottom() - plot.height() * share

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
        use(painter, colours[seat])
        for moment in range(seat + 1, len(scores), len(names)):  # after each of this player's turns
            radius = 6 if moment == now else 3
            painter.drawEllipse(QPointF(*point(moment, scores[moment][seat])), radius, radius)
        wanted = point(0, scores[-1][seat])[1] - line_height / 2
        top = max(free, min(wanted, area.bottom() - line_height * (len(order) - rank)))
        free = top + line_height
        painter.setFont(font(scaled(14), bold=True))
        painter.setPen(QColor(colours[seat]))
        text = painter.fontMetrics().elidedText(
            f"{scores[-1][seat]} {names[seat]}", Qt.TextElideMode.ElideRight, names_width - 8
        )
        painter.drawText(QRectF(plot.right() + 8, top, names_width, line_height), text)
