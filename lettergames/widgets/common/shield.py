"""When a click puts something new under the pointer, the second half of a double click must not reach it."""

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QApplication, QWidget

_REACH = QPoint(12, 12)


def shield(window: QWidget, at: QPoint) -> None:
    """An invisible widget takes any click there, for as long as it could be a double click."""
    patch = QWidget(window)
    patch.move(at - _REACH)
    patch.resize(2 * _REACH.x(), 2 * _REACH.y())
    patch.show()
    QTimer.singleShot(QApplication.doubleClickInterval(), patch, patch.deleteLater)
