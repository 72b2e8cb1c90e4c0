"""Badges for points and praise, a crown, and confetti."""

import math
from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from lettergames.core.profiles import COLOURS, Profile
from lettergames.render.drawing import centred, faded, font, outline, placed, use
from lettergames.render.players.colours import player_colour
from lettergames.render.theme import LIGHT

_PIECES = 60


def badge_size(text: str, size: float) -> QSize:
    width = QFontMetricsF(font(size, bold=True)).horizontalAdvance(text)
    return QSize(round(width + 1.3 * size), round(1.9 * size))


def paint_badge(painter: QPainter, area: QRectF, text: str, size: float, colour: str) -> None:
    """Dark words on a bright colour, which can be read over anything."""
    face = area.adjusted(2, 2, -2, -6)
    radius = face.height() / 2
    use(painter, faded(LIGHT.ink, 0.35))
    painter.drawRoundedRect(face.translated(0, 5), radius, radius)
    use(painter, colour, LIGHT.ink, 2.5)
    painter.drawRoundedRect(face, radius, radius)
    centred(painter, face.center(), text, size, LIGHT.ink, bold=True)


def paint_crown(painter: QPainter, at: QPointF, width: float) -> None:
    tips = [(-46, -20), (0, -34), (46, -20)]
    with placed(painter, at, width / 100):
        use(painter, LIGHT.gold, LIGHT.ink, 5)
        painter.drawPath(outline([(-38, 30), tips[0], (-20, 2), tips[1], (20, 2), tips[2], (38, 30)]))
        for x, y in tips:
            painter.drawEllipse(QPointF(x, y), 7, 7)


def paint_confetti(painter: QPainter, area: QRectF, progress: float) -> None:
    """It bursts from the middle, and has fallen out of the area when the progress is 1."""
    spread = 1 - (1 - progress) ** 4
    for across, up, spin, colour in _pieces():
        x = area.center().x() + across * spread * area.width() + 6 * math.sin(spin * progress)
        y = area.top() + area.height() * (0.55 - up * spread + (0.55 + up) * progress**2.2)
        width, height = 3 + 7 * abs(math.cos(spin * progress)), 3 + 7 * abs(math.sin(spin * progress * 0.7))
        painter.fillRect(QRectF(QPointF(x, y), QPointF(x + width, y + height)), colour)


@cache
def _pieces() -> list[tuple[float, float, float, QColor]]:
    chance, colours = Random(1), [QColor(player_colour(Profile("", colour))) for colour in COLOURS]
    return [
        (chance.uniform(-0.5, 0.5), chance.uniform(0, 0.7), chance.uniform(8, 22), colours[n % len(colours)])
        for n in range(_PIECES)
    ]
