"""Sizes that grow with the text. Each is given as it is at 100%."""

from typing import TypeVar

from PySide6.QtWidgets import QWidget

from lettergames.render.appearance import scaled

W = TypeVar("W", bound=QWidget)
_SETTERS = {
    "width": QWidget.setFixedWidth,
    "height": QWidget.setFixedHeight,
    "least_width": QWidget.setMinimumWidth,
    "least_height": QWidget.setMinimumHeight,
    "most_width": QWidget.setMaximumWidth,
    "most_height": QWidget.setMaximumHeight,
}


def sized(widget: W, **pixels: int) -> W:
    """Takes width, height, least_width, least_height, most_width and most_height."""
    widget.setProperty("sizes", {**(widget.property("sizes") or {}), **pixels})
    rescale(widget)
    return widget


def rescale(widget: QWidget) -> None:
    for name, pixels in (widget.property("sizes") or {}).items():
        _SETTERS[name](widget, scaled(pixels))
