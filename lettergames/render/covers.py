"""The pictures of the home screen: a box lid for each game, and the app's name in letter blocks."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from lettergames.core.game_id import GameId
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES, DIAGONAL_WILD, WILD, Tile
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import centred, faded, fit, font, pen, placed, use
from lettergames.render.scenery.colours import OUTLINE, WHITE, mixed
from lettergames.render.scenery.drawings import paint_drawing
from lettergames.render.snake.character import paint_mascot
from lettergames.render.snake.die import paint_die
from lettergames.render.theme import LIGHT
from lettergames.render.wordsnap.tiles import octagon, paint_tile

_LID = QRectF(0, 0, 480, 200)  # what must be in view; the background fills any room around it
_RADIUS = 12
_BLOCK_COLOURS = ("#FF8F85", "#FFCB52", "#8FD67A", "#8CCBF7", "#D4AEF5")


def paint_snake_cover(painter: QPainter, area: QRectF) -> None:
    theme = screen_theme()
    origin, scale = fit(_LID, area)
    if theme.scenery != "none":
        _paint_meadow(painter, area, origin.y() + 128 * scale, scale, night=theme.is_dark)
    with placed(painter, origin, scale):
        paint_mascot(painter, QRectF(246, 22, 228, 172), LIGHT)
        first, second = GameId.SNAKE.display_name.split()
        _paint_name(painter, first, QPointF(24, 58), 48, WHITE)
        _paint_name(painter, second, QPointF(44, 114), 64, "#FFD447")
        paint_die(painter, 4, QPointF(44, 162), 44, LIGHT, turn=-12)
        for index, letter in enumerate("LAMP"):
            at = QPointF(98 + 40 * index, 166 - 4 * (index % 2))
            _paint_block(painter, letter, at, 36, LIGHT.paper, 5 - 10 * (index % 2))
        for name, x, y, size in (("star", 236, 34, 32), ("heart", 286, 66, 30), ("coin", 330, 34, 32)):
            paint_drawing(painter, name, QPointF(x, y), size, LIGHT)


def _paint_meadow(painter: QPainter, area: QRectF, horizon: float, scale: float, *, night: bool) -> None:
    sky = QLinearGradient(0, area.top(), 0, horizon)
    sky.setColorAt(0, QColor("#1B2A63" if night else "#62BEF0"))
    sky.setColorAt(1, QColor("#4A5FA8" if night else "#D5F1FB"))
    lid = QPainterPath()
    lid.addRoundedRect(area, _RADIUS, _RADIUS)
    with placed(painter, QPointF()):
        painter.fillPath(lid, sky)
        use(painter, "#6677BB" if night else WHITE)
        for across, down in ((0.56, 0.62), (0.9, 0.14)):
            at = QPointF(area.left() + area.width() * across, area.top() + 24 + (horizon - 40) * down)
            for dx, dy, radius in ((-18, 4, 11), (-4, -2, 16), (13, 2, 13), (25, 7, 8)):
                painter.drawEllipse(at + QPointF(dx, dy) * scale, radius * scale, radius * scale * 0.8)
        for colour, drop, wave in (("#A5DE7E", -8, 34), ("#7FCB62", 14, -26)):
            y, rise = horizon + drop * scale, wave * scale
            hill = QPainterPath(QPointF(area.left() - 1, y))
            hill.cubicTo(area.width() * 0.3, y - rise, area.width() * 0.6, y + rise, area.right() + 1, y)
            hill.lineTo(area.bottomRight() + QPointF(1, 1))
            hill.lineTo(area.bottomLeft() + QPointF(-1, 1))
            painter.fillPath(hill.intersected(lid), QColor(mixed(colour, "#10284A", 0.5 if night else 0)))


def paint_wordsnap_cover(painter: QPainter, area: QRectF) -> None:
    theme = screen_theme()
    origin, scale = fit(_LID, area)
    if theme.scenery != "none":
        _paint_cloth(painter, area, scale, night=theme.is_dark)
    with placed(painter, origin, scale):
        _paint_name(painter, GameId.WORDSNAP.display_name, QPointF(24, 172), 60, "#FFD447")
        with placed(painter, QPointF(96, 44), 0.54):
            places = [*((100 * step, 0) for step in range(5)), *((400 + 71 * n, 71 * n) for n in (1, 2, 3))]
            marks = ("W", WILD, "R", "D", "S", "N", DIAGONAL_WILD, "P")
            for letter, mark, (x, y) in zip("WORDSNAP", marks, places, strict=True):
                with placed(painter, QPointF(x, y)):
                    paint_tile(painter, Tile(letter, mark), DEFAULT_VALUES.get(mark, 0), theme)


def _paint_cloth(painter: QPainter, area: QRectF, scale: float, *, night: bool) -> None:
    glow = QRadialGradient(area.center(), area.width() * 0.6)
    glow.setColorAt(0, QColor("#6B3E9E" if night else "#9155C9"))
    glow.setColorAt(1, QColor("#2E1B55" if night else "#4E2C8A"))
    with placed(painter, QPointF()):
        use(painter, None)
        painter.setBrush(glow)
        painter.drawRoundedRect(area, _RADIUS, _RADIUS)
        painter.setClipRect(area)
        use(painter, faded(WHITE, 0.07))
        for across, down, width in ((0.04, 0.42, 90), (0.9, 0.16, 110), (0.7, 0.92, 70), (0.4, 0.55, 50)):
            middle = area.topLeft() + QPointF(area.width() * across, area.height() * down)
            with placed(painter, middle, scale, 12):
                painter.drawPath(octagon(width))


def paint_snake_emblem(painter: QPainter, area: QRectF) -> None:
    paint_mascot(painter, area, LIGHT)


def paint_wordsnap_emblem(painter: QPainter, area: QRectF) -> None:
    with placed(painter, *fit(QRectF(-54, -52, 108, 112), area)):
        paint_tile(painter, Tile("W", "W"), DEFAULT_VALUES["W"], screen_theme())


def paint_wordmark(painter: QPainter, area: QRectF) -> None:
    """At the left of the area."""
    name = "LETTER GAMES"
    side = min(area.height() - 8, area.width() / len(name) / 1.1)
    for index, letter in enumerate(name):
        if letter != " ":
            at = QPointF(area.left() + side * (0.6 + 1.08 * index), area.center().y() - 1)
            colour = WHITE if screen_theme().scenery == "none" else _BLOCK_COLOURS[index % 5]
            _paint_block(painter, letter, at, side, colour, 4 if index % 2 else -4)


def _paint_block(painter: QPainter, letter: str, at: QPointF, side: float, colour: str, turn: float) -> None:
    with placed(painter, at, side / 100, turn):
        use(painter, mixed(colour, OUTLINE, 0.4), OUTLINE, 4)
        painter.drawRoundedRect(QRectF(-48, -40, 96, 96), 18, 18)
        use(painter, colour, OUTLINE, 4)
        painter.drawRoundedRect(QRectF(-48, -48, 96, 92), 18, 18)
        centred(painter, QPointF(0, -2), letter, 72, OUTLINE, bold=True)


def _paint_name(painter: QPainter, text: str, at: QPointF, size: int, colour: str) -> None:
    """Fat letters with an outline and a shadow. In high contrast they are plain."""
    theme, letters = screen_theme(), QPainterPath()
    letters.addText(QPointF(), font(size, bold=True), text)
    with placed(painter, at, turn=-3):
        if theme.scenery != "none":
            painter.strokePath(letters.translated(0, 2), pen(OUTLINE, 11))
        painter.fillPath(letters, QColor(theme.ink if theme.scenery == "none" else colour))
