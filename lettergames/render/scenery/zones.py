"""Painting the parts that a grid's scenery and a title banner share."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from lettergames.render.drawing import faded, pen, use
from lettergames.render.scenery.drawings import paint_drawing, paint_recoloured
from lettergames.render.scenery.palette import line_colour
from lettergames.render.scenery.scatter import Figure, Spot, jumble
from lettergames.render.scenery.shapes import CELL, Loop, rounded
from lettergames.render.scenery.style import Rim, SceneStyle, Zone
from lettergames.render.stamps import stamp
from lettergames.render.theme import Theme

LINE = 3
PATCH_RADIUS = 30
_CORNER = 24


def paint_land(painter: QPainter, area: QRectF, horizon: float, style: SceneStyle, theme: Theme) -> None:
    """The colour behind everything. `horizon` is where the sky ends, if the scene has one."""
    use(painter, (style.sky or style.land).colour)
    painter.drawRoundedRect(area, _CORNER, _CORNER)
    if style.sky:
        hills = QPainterPath(QPointF(area.left(), horizon))
        count = max(2, round(area.width() / 260))
        width = area.width() / count
        for index in range(count):
            left = area.left() + index * width
            hills.quadTo(left + width / 2, horizon + (26 if index % 2 else -26), left + width, horizon)
        land = QPainterPath(hills)
        land.arcTo(QRectF(area.right() - 48, area.bottom() - 48, 48, 48), 0, -90)
        land.arcTo(QRectF(area.left(), area.bottom() - 48, 48, 48), -90, -90)
        painter.fillPath(land, faded(style.land.colour, 1))
        if theme.scenery == "outline":
            painter.strokePath(hills, pen(style.land.mark_colour, LINE))
    if style.checks:
        use(painter, faded(style.checks, 0.3))
        for x in range(_CORNER, int(area.width()) - 2 * _CORNER - 16, 80):
            painter.drawRect(QRectF(area.left() + x, area.top(), 40, area.height()))
        for y in range(_CORNER, int(area.height()) - 2 * _CORNER - 16, 80):
            painter.drawRect(QRectF(area.left(), area.top() + y, area.width(), 40))
    if theme.scenery == "outline":
        use(painter, None, style.land.mark_colour, LINE)
        painter.drawRoundedRect(area, _CORNER, _CORNER)


def paint_rims(
    painter: QPainter, edge: tuple[Loop, ...], radius: float, rims: Sequence[Rim], theme: Theme
) -> None:
    """A band is a stroke along the edge, and bumps are a dashed stroke, which keeps a PDF small."""
    for rim in rims:
        middle = rim.reach - rim.bump
        coats = [(line_colour(theme), LINE), (rim.colour, 0)] if rim.outlined else [(rim.colour, 0)]
        for colour, extra in coats:
            if rim.band and middle > 0:
                painter.strokePath(rounded(edge, radius), pen(colour, 2 * (middle + extra)))
            if rim.bump:
                bumps = pen(colour, width := 2 * (rim.bump + extra))
                bumps.setDashPattern([0.5 / width, (rim.spacing * rim.bump - 0.5) / width])
                if rim.square:
                    bumps.setCapStyle(Qt.PenCapStyle.SquareCap)
                painter.strokePath(rounded(edge, radius, middle), bumps)


def paint_patch_rims(painter: QPainter, patches: Sequence[Loop], rims: tuple[Rim, ...], theme: Theme) -> None:
    """Most patches are small and alike, so each such shape is drawn once and copied."""
    small, large = [], []
    for loop in patches if rims else ():
        xs, ys = zip(*loop, strict=True)
        if max(xs) - min(xs) <= 2 and max(ys) - min(ys) <= 2:
            x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
            small.append((QPointF(x, y) * CELL, (tuple((a - x, b - y) for a, b in loop), rims, theme)))
        else:
            large.append(loop)
    paint_rims(painter, tuple(large), PATCH_RADIUS, rims, theme)
    stamp(painter, _patch_rim, small, extent=CELL + 20)


def _patch_rim(painter: QPainter, loop: Loop, rims: tuple[Rim, ...], theme: Theme) -> None:
    paint_rims(painter, (loop,), PATCH_RADIUS, rims, theme)


def paint_marks(painter: QPainter, zone: Zone, spots: Sequence[Spot]) -> None:
    for spot in spots if zone.mark else ():
        # A little out of line, or they would look like a row of buttons.
        at = QPointF(spot.x + 20 * jumble(spot.x, spot.y) - 10, spot.y + 20 * jumble(spot.y, spot.x) - 10)
        paint_recoloured(painter, zone.mark, at, spot.size, zone.mark_colour, None)


def paint_figures(painter: QPainter, figures: Sequence[Figure], theme: Theme) -> None:
    for name, spot, flipped in figures:
        paint_drawing(painter, name, QPointF(spot.x, spot.y), spot.size, theme, flipped=flipped)
