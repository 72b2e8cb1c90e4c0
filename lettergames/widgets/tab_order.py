"""Tab follows the layout, however and whenever the widgets were made."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from lettergames.widgets.layout_parts import parts_of

_LAYOUT_MS = 30


def move_focus(within: QWidget, *, forwards: bool) -> None:
    stops, current = list(_inside(within)), within.window().focusWidget()
    if not forwards:
        stops.reverse()
    if stops:
        stop = stops[(stops.index(current) + 1) % len(stops)] if current in stops else stops[0]
        stop.setFocus(Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason)
        scroll_to(stop)


def scroll_to(widget: QWidget) -> None:
    """Now, and again when a new widget has been given its place."""
    _scroll_to(widget)
    QTimer.singleShot(_LAYOUT_MS, widget, partial(_scroll_to, widget))


def scroll_to_area(widget: QWidget, area: QRect) -> None:
    for frame in _frames_around(widget):
        middle = widget.mapTo(frame.widget() or frame, area.center())
        frame.ensureVisible(middle.x(), middle.y(), area.width(), area.height())


def _scroll_to(widget: QWidget) -> None:
    for frame in _frames_around(widget):
        frame.ensureWidgetVisible(widget, 0, 16)
        if widget.height() > frame.viewport().height():  # its top is where the keyboard starts
            frame.verticalScrollBar().setValue(widget.mapTo(frame.widget() or frame, QPoint()).y())


def _frames_around(widget: QWidget) -> Iterator[QScrollArea]:
    frame = widget.parentWidget()
    while frame:
        if isinstance(frame, QScrollArea):
            yield frame
        frame = frame.parentWidget()


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if not widget.isVisible() or not widget.isEnabled() or widget.isWindow():
        return
    takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    if takes_tab and not widget.focusProxy() and not isinstance(widget, QScrollArea):
        yield widget
    elif inside := list(_inside(widget)):
        yield from inside
    elif isinstance(widget, QScrollArea) and widget.verticalScrollBar().maximum():
        yield widget  # text alone, with more than shows


def _inside(widget: QWidget) -> Iterator[QWidget]:
    layout = widget.layout()
    children = (
        _laid_out(layout) if layout else (child for child in widget.children() if isinstance(child, QWidget))
    )
    for child in children:
        yield from _stops(child)


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    for part in parts_of(layout):
        yield from _laid_out(part) if isinstance(part, QLayout) else [part]
