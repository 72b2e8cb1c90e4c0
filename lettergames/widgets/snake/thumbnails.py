"""Small pictures of sheets. A screenful takes too long to draw at once, so they come a few at a time."""

from time import monotonic

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from lettergames.core.progress import Stepwise, finished
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Layout
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import blank_picture
from lettergames.render.kept import left_for_ahead
from lettergames.render.snake.character import USUAL_SNAKE, SnakeLook
from lettergames.render.snake.grid import paint_grid_in

_BUDGET, _PAUSE_MS = 0.012, 4  # seconds of drawing, and then a rest for input
_busy_since: float | None = None


def paint_thumbnail(
    sheet: Layout,
    painter: QPainter,
    area: QRectF,
    player: Player | None = None,
    snake: SnakeLook = USUAL_SNAKE,
) -> None:
    widget, size = painter.device(), area.toRect().size()
    ratio, picture = widget.devicePixelRatioF(), QPixmap()
    looks = (sheet.rows, sheet.things, sheet.to_visit, sheet.scene, sheet.young_readers, sheet.accents)
    key = repr((*looks, player, snake, size.toTuple(), ratio, id(screen_theme())))
    if size.isEmpty():
        return
    if not QPixmapCache.find(key, picture):
        drawing = _drawing(key, size, ratio, sheet, player, snake)
        if left_for_ahead(drawing):
            return
        if isinstance(widget, QWidget) and not _has_time():
            QTimer.singleShot(2 * _PAUSE_MS, widget, widget.update)
            return
        picture = finished(drawing)
    painter.drawPixmap(area.topLeft().toPoint(), picture)


def _drawing(
    key: str, size: QSize, ratio: float, sheet: Layout, player: Player | None, snake: SnakeLook
) -> Stepwise[QPixmap]:
    picture = blank_picture(size, ratio)
    with QPainter(picture) as painter:
        paint_grid_in(painter, QRectF(QPointF(), size), sheet, screen_theme(), player, snake)
    QPixmapCache.insert(key, picture)
    yield 1
    return picture


def _has_time() -> bool:
    global _busy_since
    if _busy_since is None:
        _busy_since = monotonic()
        QTimer.singleShot(_PAUSE_MS, _rest)
    return monotonic() - _busy_since < _BUDGET


def _rest() -> None:
    global _busy_since
    _busy_since = None
