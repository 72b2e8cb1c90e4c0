"""Mixing and dimming colours."""

from functools import lru_cache

from PySide6.QtGui import QColor, qGray

WHITE, OUTLINE = "#FFFFFF", "#303030"  # every drawing is outlined in the second
STONE = "#E3D5BE"
_NIGHT = "#16305A"
_DARKEST_GREY = 160


@lru_cache(maxsize=512)
def mixed(colour: str, other: str, share: float) -> str:
    """`share` is how much of the other colour goes in."""
    one, two = QColor(colour), QColor(other)
    pairs = ((one.red(), two.red()), (one.green(), two.green()), (one.blue(), two.blue()))
    return QColor(*(round(first + (second - first) * share) for first, second in pairs)).name()


def lightened(colour: str) -> str:
    """Pale enough that a photocopier does not turn it black."""
    result = QColor(colour)
    if qGray(result.rgb()) >= _DARKEST_GREY:
        return colour
    hue, saturation = result.hslHueF(), result.hslSaturationF()
    if result.lightnessF() < 0.5:  # or it would look faded
        saturation = min(1, saturation * 1.5)
    while qGray(result.rgb()) < _DARKEST_GREY:
        result = QColor.fromHslF(hue, saturation, result.lightnessF() + 0.01)
    return result.name()


def dimmed(colour: str) -> str:
    """For the dark theme. A pale colour gains saturation, or it would turn grey."""
    old = QColor(colour)
    saturation = min(0.7, old.hsvSaturationF() * 1.1 + 0.14)
    return mixed(QColor.fromHsvF(old.hsvHueF(), saturation, old.valueF() * 0.55).name(), _NIGHT, 0.35)
