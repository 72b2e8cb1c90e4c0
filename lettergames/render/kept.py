"""Large drawings that a widget shows again and again, such as a sheet's scenery, kept as pictures."""

from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from lettergames.render.drawing import placed

# It takes a painter and the details. A slow one is a generator, and draws a part at each step.
Drawing = Callable[..., Iterable[float] | None]
_MOST_KEPT = 4


class Canvas(NamedTuple):
    """The pixels of a widget that a large drawing covers, wherever in the window the widget is."""

    size: tuple[int, int]
    origin: tuple[float, float]
    scale: float
    ratio: float

    @classmethod
    def under(cls, painter: QPainter, area: QRectF) -> "Canvas":
        ratio = painter.device().devicePixelRatioF()
        view = painter.worldTransform() * QTransform.fromScale(ratio, ratio)
        pixels = view.mapRect(area).toAlignedRect().adjusted(-2, -2, 2, 2)
        origin = (round(view.dx() - pixels.left(), 2), round(view.dy() - pixels.top(), 2))
        return cls((pixels.width(), pixels.height()), origin, view.m11(), ratio)

    def drawing(self, draw: Drawing, details: Hashable) -> Generator[float, None, QPixmap]:
        picture = QPixmap(*self.size)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter, placed(painter, QPointF(*self.origin), self.scale):
            yield from draw(painter, details) or ()
        picture.setDevicePixelRatio(self.ratio)
        return picture

    def show(self, painter: QPainter, picture: QPixmap) -> None:
        view = painter.deviceTransform()
        corner = QPointF(round(view.dx() - self.origin[0]), round(view.dy() - self.origin[1]))
        painter.save()
        painter.setWorldMatrixEnabled(False)
        painter.drawPixmap(painter.deviceTransform().inverted()[0].map(corner), picture)
        painter.restore()


_Key = tuple[Canvas, Drawing, Hashable]
_pictures: dict[_Key, QPixmap] = {}  # the one used last is last
_lacking: list[Iterator[float]] | None = None  # a list while `drawing_ahead` is finding out what is needed


def paint_kept(painter: QPainter, draw: Drawing, details: Hashable, area: QRectF) -> None:
    """On paper and in other pictures, it is simply drawn."""
    if isinstance(painter.device(), QWidget):
        canvas = Canvas.under(painter, area)
        if picture := kept_picture(canvas, draw, details):
            canvas.show(painter, picture)
    else:
        painter.save()
        _finish(draw(painter, details) or ())
        painter.restore()


def kept_picture(canvas: Canvas, draw: Drawing, details: Hashable) -> QPixmap | None:
    """None if `drawing_ahead` is about to draw it."""
    key = canvas, draw, details
    if key not in _pictures and left_for_ahead(_keeping(key)):
        return None
    _finish(_keeping(key))
    return _pictures[key]


def left_for_ahead(steps: Iterator[float]) -> bool:
    """Hands these steps to `drawing_ahead` if it asked for this painting, and says whether it did."""
    if _lacking is not None:
        _lacking.append(steps)
    return _lacking is not None


def drawing_ahead(widgets: Iterable[QWidget]) -> Iterator[float]:
    """Draws, in steps, the pictures that these widgets would otherwise draw in their first painting."""
    global _lacking
    lacking: list[Iterator[float]] = []
    _lacking = lacking
    try:
        for widget in filter(QWidget.isVisible, widgets):
            widget.grab(QRect(0, 0, 1, 1))
    finally:
        _lacking = None
    for steps in lacking:
        yield 0
        yield from steps


def _keeping(key: _Key) -> Iterator[float]:
    canvas, draw, details = key
    _pictures[key] = _pictures.pop(key) if key in _pictures else (yield from canvas.drawing(draw, details))
    if len(_pictures) > _MOST_KEPT:
        del _pictures[next(iter(_pictures))]


def _finish(steps: Iterable[float]) -> None:
    for _ in steps:
        pass
