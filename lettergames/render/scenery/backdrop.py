"""All of a sheet that stays the same while it is played: the scenery, the ground and the ruled lines."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from lettergames.render.drawing import centred, faded, paint_rules, pen, use
from lettergames.render.scenery.colours import mixed
from lettergames.render.scenery.palette import line_colour, scene_style
from lettergames.render.scenery.scatter import Spot, chosen, free_spots
from lettergames.render.scenery.shapes import CELL, Cell, Shapes, Walls, shapes_of
from lettergames.render.scenery.style import SceneStyle, Zone
from lettergames.render.scenery.zones import LINE, paint_drawings, paint_land, paint_marks, paint_rims
from lettergames.render.theme import DARK, LIGHT, Theme

LABELS = 46  # room for the column letters and row numbers
_SMALLEST_DRAWING = 62
_MOST_MARKS = 36


@dataclass(frozen=True)
class Backdrop:
    """Everything that the picture depends on, so that it can be the key of a cache."""

    walls: Walls
    scene: str
    theme: Theme
    surround: tuple[float, float, float, float]  # left, top, width and height
    labels: bool

    @property
    def area(self) -> QRectF:
        return QRectF(*self.surround)

    @property
    def grid(self) -> QRectF:
        return QRectF(0, 0, len(self.walls[0]) * CELL, len(self.walls) * CELL)

    @property
    def style(self) -> SceneStyle:
        return scene_style(self.scene, self.theme)

    @property
    def horizon(self) -> float:
        return self.grid.height() * self.style.horizon


def paint_backdrop(painter: QPainter, backdrop: Backdrop) -> None:
    style, theme, shapes = backdrop.style, backdrop.theme, shapes_of(backdrop.walls)
    coast = shapes.smooth_coast if style.smooth else shapes.coast
    scattered = scattered_over(backdrop)
    painter.save()
    area = backdrop.grid if theme.scenery == "none" else backdrop.area
    paint_land(painter, area, backdrop.horizon, style, theme)
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    paint_rims(painter, coast, style.rims, theme)
    painter.restore()
    if style.rims:
        painter.fillPath(coast, faded(style.rims[-1].colour, 1))
    _paint_ground(painter, backdrop, shapes)
    _paint_patches(painter, shapes.patches, style, theme)
    for zone, drawings, marks in scattered:
        paint_marks(painter, zone, marks)
        paint_drawings(painter, zone, drawings, theme)
    if backdrop.labels:
        _paint_labels(painter, backdrop)
    painter.restore()


def _paint_ground(painter: QPainter, backdrop: Backdrop, shapes: Shapes) -> None:
    style, theme = backdrop.style, backdrop.theme
    painter.fillPath(shapes.coast, faded(style.ground, 1))
    rules = [QLineF(a * CELL, y * CELL, b * CELL, y * CELL) for y, a, b in _shared_edges(shapes.open)]
    turned = frozenset((y, x) for x, y in shapes.open)
    rules += [QLineF(x * CELL, a * CELL, x * CELL, b * CELL) for x, a, b in _shared_edges(turned)]
    is_faint = theme.rule in (LIGHT.rule, DARK.rule)  # on paper and in high contrast they stay strong
    paint_rules(painter, rules, mixed(style.ground, style.accent, 0.28) if is_faint else theme.rule, 1.6)
    painter.strokePath(shapes.coast, pen(line_colour(theme), LINE))


def _shared_edges(cells: frozenset[Cell]) -> list[tuple[int, int, int]]:
    """Each level line that has open squares above and below: its row, and its first and last column."""
    edges = sorted((y, x) for x, y in cells if (x, y - 1) in cells)
    runs = groupby(enumerate(edges), lambda each: (each[1][0], each[1][1] - each[0]))
    return [(run[0][0], run[0][1], run[-1][1] + 1) for run in ([e for _, e in group] for _, group in runs)]


def _paint_patches(painter: QPainter, patches: QPainterPath, style: SceneStyle, theme: Theme) -> None:
    """Bumps in the patch's own colour are part of its outline. Other rims lie on top, like a fence."""
    under = [rim for rim in style.patch_rims if rim.bumps and rim is style.patch_rims[0]]
    paint_rims(painter, patches, under, theme)
    use(painter, style.patch.colour, None if under else line_colour(theme), LINE)
    painter.drawPath(patches)
    paint_rims(painter, patches, style.patch_rims[len(under) :], theme)


def _paint_labels(painter: QPainter, backdrop: Backdrop) -> None:
    columns, rows = len(backdrop.walls[0]), len(backdrop.walls)
    size, radius = (24, 17) if max(columns, rows) <= 14 else (30, 20)
    middle = -LABELS / 2 - 1
    labels = [(QPointF((x + 0.5) * CELL, middle), chr(ord("A") + x)) for x in range(columns)]
    labels += [(QPointF(middle, (y + 0.5) * CELL), str(y + 1)) for y in range(rows)]
    use(painter, backdrop.style.ground)
    for at, _ in labels:
        painter.drawEllipse(at, radius, radius)
    for at, text in labels:
        centred(painter, at, text, size, backdrop.theme.quiet)


@lru_cache(maxsize=32)
def scattered_over(backdrop: Backdrop) -> list[tuple[Zone, list[Spot], list[Spot]]]:
    """Each zone, with the places of its drawings and of its marks."""
    style, shapes, grid = backdrop.style, shapes_of(backdrop.walls), backdrop.grid
    if backdrop.theme.scenery == "none":
        return []
    scale = max(1, max(grid.width(), grid.height()) / 1300)  # a large sheet is seen from further off
    largest, step = 190 * scale, 25 if scale < 1.3 and backdrop.area.width() < 2600 else 50
    clearance = _Clearance(backdrop, shapes, largest)
    spots = free_spots(backdrop.area, step, clearance.room)
    inside = [spot for spot in spots if (spot.x // CELL, spot.y // CELL) in shapes.enclosed]
    outside = [spot for spot in spots if (spot.x // CELL, spot.y // CELL) not in shapes.enclosed]
    zones = [(style.patch, inside)]
    if style.sky:
        above = [s._replace(size=min(s.size, 2 * (backdrop.horizon - s.y))) for s in outside]
        zones += [(style.land, [s for s in outside if s.y > backdrop.horizon + 20]), (style.sky, above)]
    else:
        zones.append((style.land, outside))
    taken: list[Spot] = []
    result = []
    for zone, free in zones:
        count = len(zone.drawings.split())
        most, gap = (60, 4) if zone is style.patch else (max(2 * count, 6), 34 * scale)
        drawings = chosen(free, (_SMALLEST_DRAWING, largest), gap, most if count else 0, taken)
        marks = chosen(free, (40, 52 * scale), 44 * scale, _MOST_MARKS, taken + drawings)
        taken += drawings
        result.append((zone, drawings, marks))
    return result


class _Clearance:
    """How much room a point has, between the letters and the labels."""

    def __init__(self, backdrop: Backdrop, shapes: Shapes, largest: float) -> None:
        self._shapes, self._largest = shapes, largest
        self._width, self._height = backdrop.grid.width(), backdrop.grid.height()
        self._labels = backdrop.labels
        self._near: dict[Cell, list[Cell]] = {}

    def room(self, x: float, y: float) -> float:
        cell = (int(x // CELL), int(y // CELL))
        if cell in self._shapes.open:
            return 0
        if cell not in self._near:
            steps = range(-2, 3)
            around = ((cell[0] + across, cell[1] + down) for across in steps for down in steps)
            self._near[cell] = [
                (c * CELL + 50, r * CELL + 50) for c, r in around if (c, r) in self._shapes.open
            ]
        free = min((max(abs(x - a), abs(y - b)) - 50 for a, b in self._near[cell]), default=self._largest) - 8
        if self._labels:
            top = max(abs(y + LABELS / 2) - LABELS / 2, 30 - x, x - self._width + 30)
            left = max(abs(x + LABELS / 2) - LABELS / 2, 30 - y, y - self._height + 30)
            free = min(free, top, left)
        return 2 * free
