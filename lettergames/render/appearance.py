"""How the screen looks just now. Painters ask each time they paint, so a change shows at once."""

from collections.abc import Iterator
from contextlib import contextmanager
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


@contextmanager
def drawing_in(theme: Theme) -> Iterator[None]:
    """For pictures that another screen will show, such as a phone's."""
    own = _current
    set_appearance(own._replace(theme=theme))
    try:
        yield
    finally:
        set_appearance(own)


def is_text_large() -> bool:
    """Whether the text is so large that layouts have to save room."""
    return _current.text_scale >= 1.5


def scaled(pixels: float) -> int:
    """A size that holds text, at the chosen size of text."""
    return round(pixels * _current.text_scale)
