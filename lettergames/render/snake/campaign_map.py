"""The picture of the campaign's map: the sea, the road, and an island for each sheet."""

from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import Point, font, pen, placed, use
from lettergames.render.scenery.drawings import paint_drawing
from lettergames.render.scenery.palette import line_colour, scene_style
from lettergames.render.scenery.scatter import Spot
from lettergames.render.scenery.styles import PLAIN, STYLES
from lettergames.render.scenery.zones import paint_marks
from lettergames.render.snake.things import paint_thing
from lettergames.render.stamps import stamp
from lettergames.render.theme import Theme

_ROAD = 18


@dataclass(frozen=True)
class Sea:
    """All that lies under the islands, so that it can be the key of a cache."""

    width: int
    height: int
    stops: tuple[Point, ...]
    bend: float  # how far the road swings out at the end of a row
    reached: int  # the stretches of road that have been travelled
    colour: str
    theme: Theme


def paint_sea(painter: QPainter, sea: Sea) -> None:
    theme, style = sea.theme, scene_style("island", sea.theme)
    use(painter, theme.paper if theme.scenery == "none" else style.land.colour, theme.rule, 2)
    painter.drawRoundedRect(QRectF(1, 1, sea.width - 2, sea.height - 2), 16, 16)
    paint_marks(painter, style.land, [Spot(x + sea.bend * 0.8, y + 52, 30) for x, y in sea.stops[::2]])
    for number, (start, end) in enumerate(pairwise(QPointF(*stop) for stop in sea.stops)):
        road = QPainterPath(start)
        if start.y() == end.y():
            swing = QPointF((end.x() - start.x()) / 2, 30)
            road.cubicTo(start + swing, end - swing, end)
        else:
            swing = QPointF(sea.bend if start.x() > sea.width / 2 else -sea.bend, 0)
            road.cubicTo(start + swing, end + swing, end)
        if number < sea.reached:
            painter.strokePath(road, pen(line_colour(theme), _ROAD + 5))
            painter.strokePath(road, pen(sea.colour, _ROAD))
        painter.strokePath(road, pen(theme.ink if theme.scenery == "none" else "#FFFFFF", 5, dashed=True))


def paint_island(
    painter: QPainter, area: QRectF, title: str, scene: str, stars: int, is_chosen: bool, has_focus: bool
) -> None:
    theme, style, line = screen_theme(), scene_style(scene, screen_theme()), scaled(22)
    side = min(area.height() - line - 8, area.width() * 0.75)
    middle = QPointF(area.center().x(), area.top() + (area.height() - line) / 2)
    with placed(painter, middle, side / 100):
        use(painter, scene_style("island", theme).ground, line_colour(theme), 2)
        painter.drawEllipse(QPointF(0, 10), 56, 36)
        use(painter, style.land.colour)
        painter.drawEllipse(QPointF(0, 8), 49, 29)
        for name in STYLES.get(scene, PLAIN).land.drawings.split()[:1]:
            paint_drawing(painter, name, QPointF(0, -10), 76, theme)
        with placed(painter, QPointF(0, 38), 0.25):
            stamp(painter, _star, ((QPointF((n - 1) * 96, 0), (n < stars, theme)) for n in range(3)))
    with placed(painter, QPointF()):
        painter.setFont(font(scaled(14), bold=True))
        text = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, int(area.width()) - 18)
        plate = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 14, line)
        plate.moveCenter(middle + QPointF(0, side / 2 + line / 2 + 1))
        edge = theme.focus if has_focus else line_colour(theme)
        use(painter, theme.accent if is_chosen else theme.paper, edge, 3 if has_focus else 1.5)
        painter.drawRoundedRect(plate, 8, 8)
        painter.setPen(QColor(theme.on_accent if is_chosen else theme.ink))
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)


def _star(painter: QPainter, is_won: bool, theme: Theme) -> None:
    paint_thing(painter, "star", QPointF(), 100, theme, hollow=not is_won)
