"""The scenery behind a sheet or a design. It is slow to draw, so after a change it is drawn in steps."""

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QPainter, QPixmap

from lettergames.controllers.background.steps import Steps
from lettergames.render.kept import Canvas, kept_picture
from lettergames.render.scenery.backdrop import Backdrop, paint_changed_walls, painting_backdrop

_SLICE_MS = 6


class SheetScenery(QObject):
    """Shows the last picture, stretched and with any changed walls as plain squares, in the meantime."""

    ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wanted: tuple[Backdrop, Canvas] | None = None
        self._shown: tuple[Backdrop, Canvas, QPixmap] | None = None
        self._drawing: Steps | None = None

    @property
    def is_ready(self) -> bool:
        return self._drawing is None

    def paint(self, painter: QPainter, backdrop: Backdrop) -> None:
        canvas = Canvas.under(painter, backdrop.area)
        if (backdrop, canvas) != self._wanted:
            self._start(backdrop, canvas)
        if not self._shown:
            return
        old, old_canvas, picture = self._shown
        if old_canvas == canvas:
            canvas.show(painter, picture)
        else:
            corner, size = -QPointF(*old_canvas.origin), QSizeF(*old_canvas.size)
            area = QRectF(corner / old_canvas.scale, size / old_canvas.scale)
            painter.drawPixmap(area, picture, QRectF(picture.rect()))
        paint_changed_walls(painter, old, backdrop)

    def _start(self, backdrop: Backdrop, canvas: Canvas) -> None:
        self._stop()
        self._wanted = backdrop, canvas
        old = self._shown
        if old and (old[0].grid, old[0].theme) == (backdrop.grid, backdrop.theme):
            self._drawing = Steps(self, canvas.drawing(painting_backdrop, backdrop), _SLICE_MS)
            self._drawing.finished.connect(self._finished)
        elif picture := kept_picture(canvas, painting_backdrop, backdrop):  # the last is of no use meanwhile
            self._shown = backdrop, canvas, picture
        else:
            self._wanted = None

    def _finished(self, picture: QPixmap) -> None:
        self._stop()
        self._shown = self._wanted and (*self._wanted, picture)
        self.ready.emit()

    def _stop(self) -> None:
        if self._drawing:
            self._drawing.cancel()
            self._drawing.deleteLater()
            self._drawing = None
