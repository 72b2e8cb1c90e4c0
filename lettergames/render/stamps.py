"""Shapes that are repeated many times are drawn once at their size on the screen, and then copied."""

import math
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEngine, QPainter, QPixmap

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
