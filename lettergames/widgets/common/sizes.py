"""Sizes that grow with the text. Each is given as it is at 100%."""

from typing import TypeVar

from PySide6.QtWidgets import QWidget

from lettergames.render.appearance import scaled

W = TypeVar("W", bound=QWidget)
_ANY = 2**24 - 1
_SETTERS = {
    "width": QWidget.setFixedWidth,
    "side": QWidget.setFixedWidth,
    "height": QWidget.setFixedHeight,
    "least_width": QWidget.setMinimumWidth,
    "least_height": QWidget.setMinimumHeight,
    "most_width": QWidget.setMaximumWidth,
    "most_height": QWidget.setMaximumHeight,
}


def sized(widget: W, **pixels: int) -> W:
    """Takes the names above. A `side` is the width of a panel beside a game, and grows at half the rate."""
    widget.setProperty("sizes", {**(widget.property("sizes") or {}), **pixels})
    rescale(widget)
    return widget


def side_width(pixels: int) -> int:
    return (pixels + scaled(pixels)) // 2


def rescale(widget: QWidget) -> None:
    for name, pixels in (widget.property("sizes") or {}).items():
        _SETTERS[name](widget, side_width(pixels) if name == "side" else scaled(pixels))


def free_width(widget: QWidget) -> None:
    """Until it is next rescaled."""
    if "width" in (widget.property("sizes") or {}):
        widget.setMinimumWidth(0)
        widget.setMaximumWidth(_ANY)
