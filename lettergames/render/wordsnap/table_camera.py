"""Which part of the endless table is in view, and how large."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QPointF, QRectF

from lettergames.core.wordsnap.places import Place
from lettergames.render.drawing import fit, polygon


def extent_of(places: Iterable[Place], margin: float = 0) -> QRectF:
    """The area that tiles in these places cover, and a margin round it, all in tile widths."""
    room = 0.5 + margin
    return polygon(place.point for place in places).boundingRect().adjusted(-room, -room, room, room)


@dataclass(frozen=True)
class Camera:
    """Maps the table to pixels: where the origin is, and how wide a tile is."""

    origin: QPointF
    tile_width: float

    @classmethod
    def fitting(cls, extent: QRectF, area: QRectF, widest_tile: float) -> Self:
        return cls(*fit(extent, area, widest_tile))

    def position_of(self, place: Place) -> QPointF:
        return self.origin + QPointF(*place.point) * self.tile_width

    def point_at(self, position: QPointF) -> tuple[float, float]:
        point = (position - self.origin) / self.tile_width
        return point.x(), point.y()

    def area_of(self, extent: QRectF) -> QRectF:
        return QRectF(self.origin + extent.topLeft() * self.tile_width, extent.size() * self.tile_width)

    def panned(self, offset: QPointF) -> "Camera":
        return Camera(self.origin + offset, self.tile_width)

    def zoomed(self, tile_width: float, fixed: QPointF) -> "Camera":
        """What is at the `fixed` position stays there."""
        return Camera(fixed + (self.origin - fixed) * (tile_width / self.tile_width), tile_width)

    def showing(self, extent: QRectF, area: QRectF) -> "Camera":
        """Panned as little as will bring the extent into the area. One that is too large is centred."""
        shown = self.area_of(extent)

        def shift(before: float, after: float) -> float:
            return (after - before) / 2 if before + after < 0 else max(0, -before) + min(0, after)

        right = shift(shown.left() - area.left(), area.right() - shown.right())
        down = shift(shown.top() - area.top(), area.bottom() - shown.bottom())
        return self.panned(QPointF(right, down))

    def towards(self, other: "Camera", share: float) -> "Camera":
        width = self.tile_width + (other.tile_width - self.tile_width) * share
        return Camera(self.origin + (other.origin - self.origin) * share, width)
