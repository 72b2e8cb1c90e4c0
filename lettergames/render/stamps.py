"""Shapes that are repeated many times are drawn once at their size on the screen, and then copied."""

import math
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEngine, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from lettergames.render.drawing import placed

Shape = Callable[..., None]  # takes a painter and the details, and draws round the origin
_REACH = 58  # units from the origin, within which a shape must stay


def stamp(
    painter: QPainter,
    shape: Shape,
    copies: Iterable[tuple[QPointF, tuple[Hashable, ...]]],
    stretch: float = 1,
    extent: float = _REACH,
) -> None:
    """Each copy is a point and the shape's details. On paper they stay vectors.

    With `stretch`, the pictures of a smaller or larger scale are stretched by that much. It suits a zoom,
    in which drawing them again for each frame would be too slow. A larger shape needs a larger `extent`.
    """
    if painter.paintEngine().type() != QPaintEngine.Type.Raster:
        for at, details in copies:
            with placed(painter, at):
                shape(painter, *details)
        return
    view, ratio = painter.deviceTransform(), painter.device().devicePixelRatioF()
    scale = round(view.m11() / stretch, 3)
    reach = math.ceil(extent * scale)
    painter.save()
    painter.setWorldMatrixEnabled(False)
    from_pixels = painter.deviceTransform().inverted()[0]
    whole = QRectF(0, 0, 2 * reach, 2 * reach)
    stretched = QRectF(whole.center() * -stretch, whole.size() * stretch)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for at, details in copies:
        picture = _drawn(shape, details, scale, ratio, extent)
        if stretch == 1:
            middle = view.map(at).toPoint()  # on a whole pixel, so that the copy is as sharp as the drawing
            painter.drawPixmap(from_pixels.map(QPointF(middle.x() - reach, middle.y() - reach)), picture)
        else:
            painter.drawPixmap(from_pixels.mapRect(stretched.translated(view.map(at))), picture, whole)
    painter.restore()


@lru_cache(maxsize=192)
def _drawn(shape: Shape, details: tuple[Hashable, ...], scale: float, ratio: float, extent: float) -> QPixmap:
    reach = max(1, math.ceil(extent * scale))
    picture = QPixmap(2 * reach, 2 * reach)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter, placed(painter, QPointF(reach, reach), scale):
        shape(painter, *details)
    picture.setDevicePixelRatio(ratio)
    return picture


class Canvas(NamedTuple):
    """The pixels of a widget that a large drawing covers."""

    size: tuple[int, int]
    origin: tuple[float, float]
    scale: float
    ratio: float

    @classmethod
    def under(cls, painter: QPainter, area: QRectF) -> "Canvas":
        view = painter.deviceTransform()
        pixels = view.mapRect(area).toAlignedRect().adjusted(-2, -2, 2, 2)
        origin = (round(view.dx() - pixels.left(), 2), round(view.dy() - pixels.top(), 2))
        return cls(
            (pixels.width(), pixels.height()), origin, view.m11(), painter.device().devicePixelRatioF()
        )

    def drawn(self, shape: Shape, details: Hashable) -> QPixmap:
        with self._painting() as (painter, picture):
            shape(painter, details)
        return picture

    def drawing(self, steps: Callable[[QPainter], Iterator[float]]) -> Generator[float, None, QPixmap]:
        with self._painting() as (painter, picture):
            yield from steps(painter)
        return picture

    def show(self, painter: QPainter, picture: QPixmap) -> None:
        view = painter.deviceTransform()
        corner = QPointF(round(view.dx() - self.origin[0]), round(view.dy() - self.origin[1]))
        painter.save()
        painter.setWorldMatrixEnabled(False)
        painter.drawPixmap(painter.deviceTransform().inverted()[0].map(corner), picture)
        painter.restore()

    @contextmanager
    def _painting(self) -> Iterator[tuple[QPainter, QPixmap]]:
        picture = QPixmap(*self.size)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter, placed(painter, QPointF(*self.origin), self.scale):
            yield painter, picture
        picture.setDevicePixelRatio(self.ratio)


_kept = lru_cache(maxsize=4)(Canvas.drawn)


def paint_kept(painter: QPainter, shape: Shape, details: Hashable, area: QRectF) -> None:
    """One large drawing that a widget shows again and again, such as a sheet's scenery."""
    if isinstance(painter.device(), QWidget):
        canvas = Canvas.under(painter, area)
        canvas.show(painter, _kept(canvas, shape, details))
    else:
        shape(painter, details)
