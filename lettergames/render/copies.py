"""Small parts of the screen, such as the rows of a list, are drawn once and copied until they change."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPaintDevice, QPainter, QPixmap

from lettergames.render.appearance import Appearance, appearance
from lettergames.render.drawing import blank_picture, placed

Drawing = Callable[..., None]  # takes a painter, the area to fill, and the details


def paint_copy(painter: QPainter, area: QRect, drawing: Drawing, *details: Hashable) -> None:
    """The drawing may depend only on its size, its details and the appearance."""
    painter.drawPixmap(area.topLeft(), copy_of(area.size(), painter.device(), drawing, *details))


def copy_of(size: QSize, device: QPaintDevice, drawing: Drawing, *details: Hashable) -> QPixmap:
    """Asking for one early has it ready for a busy frame."""
    return _drawn(drawing, details, size, device.devicePixelRatioF(), appearance())


@lru_cache(maxsize=96)
def _drawn(
    drawing: Drawing, details: tuple[Hashable, ...], size: QSize, ratio: float, _appearance: Appearance
) -> QPixmap:
    picture = blank_picture(size, ratio)
    with QPainter(picture) as painter, placed(painter, QPointF()):
        drawing(painter, QRectF(QPointF(), size), *details)
    return picture
