"""How the screen looks just now. Painters ask each time they paint, so a change shows at once."""

from typing import NamedTuple

from lettergames.render.theme import LIGHT, Theme


class Appearance(NamedTuple):
    """The theme, the size of text, and whether things move."""

    theme: Theme = LIGHT
    text_scale: float = 1
    motion: bool = True


_current = Appearance()


def appearance() -> Appearance:
    return _current


def set_appearance(chosen: Appearance) -> None:
    global _current
    _current = chosen


def screen_theme() -> Theme:
    return _current.theme


def scaled(pixels: float) -> int:
    """A size that holds text, at the chosen size of text."""
    return round(pixels * _current.text_scale)
