"""Tab follows the layout, however and whenever the widgets were made."""

from collections.abc import Iterator
from typing import Protocol, runtime_checkable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from lettergames.widgets.common.reflow import parts_of
from lettergames.widgets.common.scrolling import scroll_to


@runtime_checkable
class Group(Protocol):
    """A widget whose parts share one stop."""

    def tab_stop(self) -> list[QWidget]: ...


def move_focus(within: QWidget, *, forwards: bool) -> None:
    stops, current = list(_inside(within)), within.window().focusWidget()
    if not forwards:
        stops.reverse()
    if stops:
        stop = stops[(stops.index(current) + 1) % len(stops)] if current in stops else stops[0]
        stop.setFocus(Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason)
        scroll_to(stop)


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if not widget.isVisible() or not widget.isEnabled() or widget.isWindow():
        return
    takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    if isinstance(widget, Group):
        yield from widget.tab_stop()
    elif takes_tab and not widget.focusProxy() and not isinstance(widget, QScrollArea):
        yield widget
    elif inside := list(_inside(widget)):
        yield from inside
    elif isinstance(widget, QScrollArea) and widget.verticalScrollBar().maximum():
        yield widget  # it holds only text, and has to be scrolled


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
