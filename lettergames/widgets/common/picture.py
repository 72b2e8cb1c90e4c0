"""Widgets that show what a painter draws."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.captioned import paint_captions, paint_frame
from lettergames.render.drawing import blank_picture, placed
from lettergames.widgets.common.sizes import sized

Paint = Callable[[QPainter, QRectF], None]


class Picture(QWidget):
    """Shows whatever a paint function draws."""

    def __init__(self, paint: Paint, name: str, least_height: int = 120) -> None:
        super().__init__()
        self._paint = paint
        self.setAccessibleName(name)
        self.setMinimumHeight(least_height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, placed(painter, QPointF()):
            self._paint(painter, QRectF(self.rect()))


class Artwork(Picture):
    """A picture that depends only on its size and the theme. It is drawn once and then copied.

    Its painter is loaded just after the window's first frame, so that the controls do not wait for it.
    """

    def __init__(self, load: Callable[[], Paint], name: str, least_height: int) -> None:
        super().__init__(lambda painter, area: None, name, least_height)
        self._load: Callable[[], Paint] | None = load
        self._pixmap = QPixmap()
        self._drawn_for: object = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._load:
            QTimer.singleShot(0, self, self._load_painter)
            return
        ratio = self.devicePixelRatioF()
        if (wanted := (self.size(), ratio, screen_theme())) != self._drawn_for:
            self._drawn_for, self._pixmap = wanted, blank_picture(self.size(), ratio)
            with QPainter(self._pixmap) as painter, placed(painter, QPointF()):
                self._paint(painter, QRectF(self.rect()))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap)

    def _load_painter(self) -> None:
        if self._load:
            self._paint, self._load = self._load(), None
            self.update()


class PictureButton(QAbstractButton):
    """A picture with a title and a line under it, such as a sheet to choose."""

    def __init__(self, paint: Paint, title: str, detail: str = "") -> None:
        super().__init__()
        self._paint, self._title, self._detail = paint, title, detail
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        sized(self, least_width=90, least_height=150)

    def sizeHint(self) -> QSize:
        return QSize(scaled(170), scaled(210))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.isChecked():
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect()).adjusted(3, 3, -3, -3)
        with QPainter(self) as painter, placed(painter, QPointF()):
            room = paint_frame(
                painter, whole, chosen=self.isChecked(), focused=self.hasFocus(), lit=self.underMouse()
            )
            self._paint(painter, room)
            paint_captions(painter, whole, self._title, self._detail)
