"""All of a sheet that stays the same while it is played: the scenery, the ground and the ruled lines."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby, product

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from lettergames.render.drawing import centred, faded, paint_rules, pen, use
from lettergames.render.scenery.colours import mixed
from lettergames.render.scenery.frames import frame_parts, paint_frame
from lettergames.render.scenery.palette import line_colour, scene_style
from lettergames.render.scenery.scatter import Figure, Spot, chosen, figures_for, free_spots, jumble
from lettergames.render.scenery.shapes import CELL, Cell, Loop, Shapes, Walls, rounded, shapes_of
from lettergames.render.scenery.style import SceneStyle, Zone
from lettergames.render.scenery.trimmings import IsFree, paint_trimming
from lettergames.render.scenery.zones import (
    LINE,
    PATCH_RADIUS,
    paint_figures,
    paint_land,
    paint_marks,
    paint_patch_rims,
    paint_rims,
)
from lettergames.render.theme import DARK, LIGHT, Theme

LABELS, LARGE_LABELS = 46, 68  # room for the column letters and row numbers
_SMALLEST_DRAWING = 62
_MOST_MARKS, _MOST_IN_PATCHES = 30, 24
_RINGS = [[at for at in product(range(-n, n + 1), repeat=2) if n in map(abs, at)] for n in (1, 2)]
_SHORE_RADIUS = 22
Scattered = tuple[list[Figure], list[tuple[Zone, list[Spot]]]]


@dataclass(frozen=True)
class Backdrop:
    """The cache key of a sheet's scenery: everything that the picture depends on."""

    walls: Walls
    scene: str
    theme: Theme
    surround: tuple[float, float, float, float]  # left, top, width and height
    labels: bool
    large_print: bool = False

    @property
    def label_room(self) -> int:
        return LARGE_LABELS if self.large_print else LABELS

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
    def shapes(self) -> Shapes:
        return shapes_of(self.walls, self.style.smooth)

    @property
    def horizon(self) -> float:
        return self.grid.height() * self.style.horizon

    @property
    def distance(self) -> float:
        """A large sheet is seen from further off, so its drawings are this many times larger."""
        return max(1, max(len(self.walls), len(self.walls[0])) / 13)

    @property
    def without_patches(self) -> "Backdrop":
        enclosed = self.shapes.enclosed
        rows = (
            tuple(is_wall and (x, y) not in enclosed for x, is_wall in enumerate(row))
            for y, row in enumerate(self.walls)
        )
        return replace(self, walls=tuple(rows))


def paint_backdrop(painter: QPainter, backdrop: Backdrop) -> None:
    painter.save()
    for _ in painting_backdrop(painter, backdrop):
        pass
    painter.restore()


def painting_backdrop(painter: QPainter, backdrop: Backdrop) -> Iterator[float]:
    """Paints a part at each step."""
    style, theme, shapes = backdrop.style, backdrop.theme, backdrop.shapes
    yield 0
    figures, marks = scattered_over(backdrop)
    yield 0
    area = backdrop.grid if theme.scenery == "none" else backdrop.area
    frame = frame_parts(style.frame, backdrop.walls, area)
    paint_land(painter, area, backdrop.horizon, style, theme)
    paint_trimming(painter, style.trimming, area, theme, _free_of(shapes, figures))
    yield 0
    with _clipped(painter, area):
        paint_frame(painter, [part for part in frame if not part.hides_rim], theme)
        paint_rims(painter, shapes.shore, _SHORE_RADIUS, style.rims, theme)
    yield 0
    if bands := [rim for rim in style.rims if rim.band]:
        painter.fillPath(rounded(shapes.shore, _SHORE_RADIUS), faded(bands[-1].colour, 1))
    paint_frame(painter, [part for part in frame if part.hides_rim], theme)
    _paint_ground(painter, backdrop, shapes)
    yield 0
    _paint_patches(painter, shapes.patches, style, theme)
    yield 0
    for zone, spots in marks:
        paint_marks(painter, zone, spots)
    paint_figures(painter, figures, theme)
    if backdrop.labels:
        _paint_labels(painter, backdrop)


def paint_changed_walls(painter: QPainter, old: Backdrop, new: Backdrop) -> None:
    """Plain squares over the old picture, wherever a wall has come or gone."""
    for y, rows in enumerate(zip(old.walls, new.walls, strict=True)):
        for x, (was_wall, is_wall) in enumerate(zip(*rows, strict=True)) if rows[0] != rows[1] else ():
            if was_wall != is_wall:
                use(
                    painter,
                    new.style.patch.colour if is_wall else new.style.ground,
                    line_colour(new.theme),
                    2,
                )
                painter.drawRoundedRect(QRectF(x * CELL + 1, y * CELL + 1, CELL - 2, CELL - 2), 12, 12)


@contextmanager
def _clipped(painter: QPainter, area: QRectF) -> Iterator[None]:
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    yield
    painter.restore()


def _free_of(shapes: Shapes, figures: list[Figure]) -> IsFree:
    """Tells whether a point is in the margin, and clear of the drawings there."""
    covered = shapes.open | shapes.enclosed
    taken = [(x, y, size * 0.46) for _, (x, y, size), _ in figures if (x // CELL, y // CELL) not in covered]
    return lambda x, y: (
        (x // CELL, y // CELL) not in covered
        and not any(-reach < x - a < reach and -reach < y - b < reach for a, b, reach in taken)
    )


def _paint_ground(painter: QPainter, backdrop: Backdrop, shapes: Shapes) -> None:
    style, theme = backdrop.style, backdrop.theme
    painter.fillPath(shapes.coast, faded(style.ground, 1))
    rules = [QLineF(a * CELL, y * CELL, b * CELL, y * CELL) for y, a, b in _shared_edges(shapes.open)]
    turned = frozenset((y, x) for x, y in shapes.open)
    rules += [QLineF(x * CELL, a * CELL, x * CELL, b * CELL) for x, a, b in _shared_edges(turned)]
    if theme.rule in (LIGHT.rule, DARK.rule):
        paint_rules(painter, rules, mixed(style.ground, style.accent, 0.28), 1.6)
    else:  # strong enough for a photocopier, and for high contrast
        paint_rules(painter, rules, theme.rule, 2.2)
    painter.strokePath(shapes.coast, pen(line_colour(theme), LINE))


def _shared_edges(cells: frozenset[Cell]) -> list[tuple[int, int, int]]:
    """Each level line that has open squares above and below: its row, and its first and last column."""
    edges = sorted((y, x) for x, y in cells if (x, y - 1) in cells)
    runs = groupby(enumerate(edges), lambda each: (each[1][0], each[1][1] - each[0]))
    return [(run[0][0], run[0][1], run[-1][1] + 1) for run in ([e for _, e in group] for _, group in runs)]


def _paint_patches(painter: QPainter, patches: tuple[Loop, ...], style: SceneStyle, theme: Theme) -> None:
    """Bumps alone are the patch's outline. A band lies on top of its edge, like a fence."""
    is_outline = bool(style.patch_rims) and style.patch_rims[0].bump > 0
    if is_outline:
        paint_patch_rims(painter, patches, style.patch_rims, theme)
    use(painter, style.patch.colour, None if is_outline else line_colour(theme), LINE)
    painter.drawPath(rounded(patches, PATCH_RADIUS))
    if not is_outline:
        paint_patch_rims(painter, patches, style.patch_rims, theme)


def _paint_labels(painter: QPainter, backdrop: Backdrop) -> None:
    columns, rows = len(backdrop.walls[0]), len(backdrop.walls)
    size, radius = (25, 18) if max(columns, rows) <= 11 else (29, 20)
    middle = -backdrop.label_room / 2 - 0.5
    labels = [(QPointF((x + 0.5) * CELL, middle), chr(ord("A") + x)) for x in range(columns)]
    labels += [(QPointF(middle, (y + 0.5) * CELL), str(y + 1)) for y in range(rows)]
    style, is_bare = backdrop.style, backdrop.theme.scenery == "none"
    use(
        painter,
        None if is_bare else style.ground,
        None if is_bare else mixed(style.ground, style.accent, 0.5),
        1.5,
    )
    if backdrop.large_print:
        for at, _ in labels:
            painter.drawRoundedRect(QRectF(at.x() - 32, at.y() - 30, 64, 60), 14, 14)
        for at, text in labels:
            centred(painter, at, text, 54, backdrop.theme.ink, bold=True)
        return
    for at, _ in labels:
        painter.drawEllipse(at, radius, radius)
    for at, text in labels:
        centred(painter, at, text, size, backdrop.theme.quiet)


def scattered_over(backdrop: Backdrop) -> Scattered:
    """The drawings, and the places of each zone's marks. An enclosed wall moves nothing in the margin."""
    if backdrop.theme.scenery == "none":
        return [], []
    figures, marks = _in_the_margin(backdrop.without_patches)
    inner_figures, inner_marks = _on_patches(backdrop)
    return figures + inner_figures, marks + inner_marks


@lru_cache(maxsize=32)
def _in_the_margin(backdrop: Backdrop) -> Scattered:
    style = backdrop.style
    shore = rounded(backdrop.shapes.shore, _SHORE_RADIUS, style.rims[0].reach * 0.8)
    frame = [part.path for part in frame_parts(style.frame, backdrop.walls, backdrop.area)]
    # The labels belong to the grid, not to its margin.
    room = backdrop.label_room
    grid = backdrop.grid.adjusted(-room, -room, 0, 0) if backdrop.labels else backdrop.grid
    free = [
        spot
        for spot in free_spots(backdrop.area, grid, _Clearance(backdrop).room)
        if not shore.contains(QPointF(spot.x, spot.y))
    ]
    land = style.land
    if frame:
        # A little bridge would look odd under the large one.
        land = replace(land, drawings=land.drawings.removeprefix(style.frame))
        free = [smaller for spot in free if (smaller := _clear_of(frame, spot))]
    if not style.sky:
        return _scattered(backdrop, [(land, free)], 2 * style.rims[0].reach)
    horizon = backdrop.horizon
    above = [Spot(x, y, min(size, 2 * (horizon - y))) for x, y, size in free if y < horizon]
    below = [spot for spot in free if spot.y > horizon + 20]
    return _scattered(backdrop, [(land, below), (style.sky, above)], 2 * style.rims[0].reach)


def _clear_of(frame: list[QPainterPath], spot: Spot) -> Spot | None:
    """The same place, made smaller if that keeps most of a drawing off the frame."""
    for size in (spot.size, min(spot.size, 110), min(spot.size, 76)):
        core = QRectF(spot.x - size * 0.33, spot.y - size * 0.33, size * 0.66, size * 0.66)
        if not any(path.intersects(core) for path in frame):
            return spot._replace(size=size)
    return None


@lru_cache(maxsize=32)
def _on_patches(backdrop: Backdrop) -> Scattered:
    enclosed, room = backdrop.shapes.enclosed, _Clearance(backdrop).room
    middles = {(x * CELL + 50, y * CELL + 50) for x, y in enclosed}
    corners = {(x * CELL, y * CELL) for x, y in enclosed if {(x - 1, y), (x, y - 1)} <= enclosed}
    places = sorted(middles | corners, key=lambda at: (jumble(*at), at))
    return _scattered(backdrop, [(backdrop.style.patch, [Spot(x, y, room(x, y)) for x, y in places])], 0)


def _scattered(backdrop: Backdrop, zones: list[tuple[Zone, list[Spot]]], rim: float) -> Scattered:
    """`rim` is how much of each spot the scene's rim may cover. Patches have none."""
    figures: list[Figure] = []
    marks: list[tuple[Zone, list[Spot]]] = []
    scale = backdrop.distance
    for zone, free in zones:
        names, taken = zone.drawings.split(), [figure.spot for figure in figures]
        most, gap = (2 * len(names), 30 * scale) if rim else (_MOST_IN_PATCHES, 0)
        # A drawing may lean on the rim, but only if it would otherwise be small.
        roomy = [Spot(x, y, max(size - rim * 0.7, min(size, 120))) for x, y, size in free]
        spots = chosen(roomy, (_SMALLEST_DRAWING, 200 * scale), gap, most if names else 0, taken)
        figures += figures_for(names, spots, figures)
        clear = [Spot(x, y, size - rim) for x, y, size in free[:300] if zone.mark]
        taken = [figure.spot for figure in figures]
        marks.append((zone, chosen(clear, (34, 48 * scale), 46 * scale if rim else 28, _MOST_MARKS, taken)))
    return figures, marks


class _Clearance:
    """How much room a point has, between the letters and the labels."""

    def __init__(self, backdrop: Backdrop) -> None:
        self._open, self._largest = backdrop.shapes.open, 400 * backdrop.distance
        self._width, self._height = backdrop.grid.width(), backdrop.grid.height()
        self._labels = backdrop.label_room if backdrop.labels else 0
        self._near: dict[Cell, list[Cell]] = {}

    def room(self, x: float, y: float) -> float:
        cell = (int(x // CELL), int(y // CELL))
        if cell in self._open:
            return 0
        if cell not in self._near:
            self._near[cell] = self._open_squares_near(*cell)
        free = min([max(abs(x - a), abs(y - b)) - 57 for a, b in self._near[cell]], default=self._largest)
        if half := self._labels / 2:
            top = max(abs(y + half) - half, 30 - x, x - self._width + 30)
            left = max(abs(x + half) - half, 30 - y, y - self._height + 30)
            free = min(free, top, left)
        return 2 * free

    def _open_squares_near(self, column: int, row: int) -> list[Cell]:
        """The middles of those in the nearest ring that has any."""
        if -3 < column < self._width / CELL + 2 and -3 < row < self._height / CELL + 2:
            for ring in _RINGS:
                around = [(column + across, row + down) for across, down in ring]
                if near := [(x * CELL + 50, y * CELL + 50) for x, y in around if (x, y) in self._open]:
                    return near
        return []
