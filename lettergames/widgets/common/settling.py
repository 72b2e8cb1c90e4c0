"""Finishing the layout before the next repaint."""

from PySide6.QtCore import QCoreApplication, QEvent

_DEEPEST = 10  # layouts within layouts


def settle_layouts() -> None:
    """Qt passes a change of size up one layout at a time, and would paint the window at each stage."""
    for _ in range(_DEEPEST):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
