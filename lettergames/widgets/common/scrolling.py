"""Bringing a widget, or a part of one, into sight."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

_LAYOUT_MS = 30


def scroll_to(widget: QWidget) -> None:
    """Now, and again when a new widget has been given its place."""
    _scroll_to(widget)
    QTimer.singleShot(_LAYOUT_MS, widget, partial(_scroll_to, widget))


def scroll_to_area(widget: QWidget, area: QRect) -> None:
    for frame in frames_around(widget):
        middle = widget.mapTo(frame.widget() or frame, area.center())
        frame.ensureVisible(middle.x(), middle.y(), area.width(), area.height())


def _scroll_to(widget: QWidget) -> None:
    for frame in frames_around(widget):
        frame.ensureWidgetVisible(widget, 0, 16)
        if widget.height() > frame.viewport().height():  # its top is where the keyboard starts
            frame.verticalScrollBar().setValue(widget.mapTo(frame.widget() or frame, QPoint()).y())


def frames_around(widget: QWidget) -> Iterator[QScrollArea]:
    """The nearest comes first."""
    frame = widget.parentWidget()
    while frame:
        if isinstance(frame, QScrollArea):
            yield frame
        frame = frame.parentWidget()
