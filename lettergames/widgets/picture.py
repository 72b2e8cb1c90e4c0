"""Widgets that show what a painter draws."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import font, placed, use
from lettergames.render.theme import SMALL

Paint = Callable[[QPainter, QRectF], None]


class Picture(QWidget):
    def __init__(self, paint: Paint, name: str, least_height: int = 120) -> None:
        super().__init__()
        self._paint = paint
        self.setAccessibleName(name)
        self.setMinimumHeight(least_height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, placed(painter, QPointF()):
            self._paint(painter, QRectF(self.rect()))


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
        self.setMinimumSize(90, 150)

    def sizeHint(self) -> QSize:
        return QSize(170, 210)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.isChecked():
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        lit = self.isChecked() or self.underMouse()
        edge = (
            screen_theme().focus if self.hasFocus() else screen_theme().accent if lit else screen_theme().rule
        )
        with QPainter(self) as painter, placed(painter, QPointF()):
            use(
                painter,
                screen_theme().accent_tint if self.isChecked() else screen_theme().paper,
                edge,
                4 if self.isChecked() else 2,
            )
            painter.drawRoundedRect(whole, 12, 12)
            self._paint(painter, whole.adjusted(SMALL, SMALL, -SMALL, -52))
            for text, size, colour, rise in (
                (self._title, 16, screen_theme().ink, 48),
                (self._detail, 14, screen_theme().quiet, 27),
            ):
                painter.setFont(font(size, bold=size == 16))
                painter.setPen(QColor(colour))
                line = QRectF(whole.left() + 4, whole.bottom() - rise, whole.width() - 8, 22)
                short = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(line.width()))
                painter.drawText(line, Qt.AlignmentFlag.AlignCenter, short)
