"""The shades of each player's colour."""

from typing import NamedTuple

from lettergames.core.profiles import Profile
from lettergames.render.theme import Theme


class _Shades(NamedTuple):
    """One colour, from palest to darkest."""

    pale: str
    bright: str
    deep: str
    darkest: str


_SHADES = {
    "green": _Shades("#E0F4DA", "#7FD07A", "#1F6B2B", "#1E3D26"),
    "blue": _Shades("#DDECFD", "#74B6F7", "#1857A8", "#1C3454"),
    "orange": _Shades("#FFE8D2", "#FFAA5C", "#964500", "#4A2F17"),
    "purple": _Shades("#ECE3FD", "#BBA0F5", "#6239B8", "#362A57"),
    "yellow": _Shades("#FFF4C7", "#FAD74F", "#725800", "#433912"),
    "pink": _Shades("#FEE3F1", "#F9A3CF", "#A32667", "#4C2439"),
    "teal": _Shades("#D5F4F1", "#5AD2C8", "#086560", "#143E3E"),
    "red": _Shades("#FEE1DD", "#F9857A", "#AB271E", "#4F2422"),
}


def player_colour(profile: Profile) -> str:
    """The same in every theme, and light enough to carry dark letters."""
    return _SHADES[profile.colour].bright


def player_tint(profile: Profile, theme: Theme) -> str:
    """A background for the theme's own ink."""
    shades = _SHADES[profile.colour]
    return shades.darkest if theme.is_dark else shades.pale


def player_ink(profile: Profile, theme: Theme) -> str:
    """For text and lines on the theme's paper, or on the player's tint."""
    shades = _SHADES[profile.colour]
    return shades.bright if theme.is_dark else shades.deep
