"""Mixing colours, and choosing one that can be read on another."""

from functools import lru_cache

from PySide6.QtGui import QColor

WHITE, OUTLINE = "#FFFFFF", "#33293A"  # every drawing is outlined in the second


@lru_cache(maxsize=512)
def mixed(colour: str, other: str, share: float) -> str:
    """`share` is how much of the other colour goes in."""
    one, two = QColor(colour), QColor(other)
    pairs = ((one.red(), two.red()), (one.green(), two.green()), (one.blue(), two.blue()))
    return QColor(*(round(first + (second - first) * share) for first, second in pairs)).name()


def readable_on(colour: str) -> str:
    """Black or white, whichever has the greater contrast."""
    rgb = QColor(colour)
    luminance = 0.2126 * rgb.redF() ** 2.2 + 0.7152 * rgb.greenF() ** 2.2 + 0.0722 * rgb.blueF() ** 2.2
    return "#000000" if luminance > 0.18 else WHITE
