"""A scene's style as each theme shows it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from PySide6.QtGui import QColor

from lettergames.render.scenery.colours import OUTLINE, WHITE, dimmed, lightened, mixed
from lettergames.render.scenery.style import Rim, SceneStyle, Zone
from lettergames.render.scenery.styles import PLAIN, STYLES
from lettergames.render.theme import DARK, PRINT, Theme


@dataclass(frozen=True)
class Palette:
    """The colours that a page can borrow from its scene."""

    ground: str  # the theme's ink can be read on it
    accent: str  # can be read on the ground


def palette(scene: str, theme: Theme) -> Palette:
    style = scene_style(scene, theme)
    return Palette(style.ground, style.accent)


def line_colour(theme: Theme) -> str:
    return theme.ink if theme.scenery == "none" else OUTLINE


@lru_cache(maxsize=128)
def scene_style(scene: str, theme: Theme) -> SceneStyle:
    """A scene that this version does not know is drawn plain."""
    style = STYLES.get(scene, PLAIN)
    if theme.scenery == "none":
        walls = Zone(mixed(theme.paper, theme.ink, 0.35))
        return SceneStyle(theme.paper, theme.ink, walls, (), walls, smooth=False)
    if theme.scenery == "outline":
        bare = _recoloured(
            style,
            lambda zone: replace(zone, colour=WHITE, mark_colour="#8C8C8C"),
            lambda rim: replace(rim, colour=WHITE, outlined=True),
        )
        return replace(bare, ground=WHITE, accent=theme.ink, checks="")
    if theme.is_dark:
        dim = _recoloured(
            style,
            lambda zone: replace(zone, colour=dimmed(zone.colour), mark_colour=_shaded(zone.mark_colour)),
            lambda rim: replace(rim, colour=_shaded(rim.colour)),
        )
        ground, accent = mixed(theme.paper, style.accent, 0.08), mixed(style.accent, WHITE, 0.65)
        patch = replace(dim.patch, colour=_shaded(style.patch.colour))  # walls must stand out from the ground
        return replace(dim, ground=ground, accent=accent, patch=patch)
    if theme.rule == PRINT.rule:  # on paper, in large print too
        return _recoloured(
            style, lambda zone: replace(zone, colour=lightened(zone.colour)), _lightened_if_dark
        )
    return style


def tinted(colour: str, theme: Theme) -> str:
    """The colour of a trimming or a frame, as the theme shows it."""
    if theme.scenery == "outline":
        return WHITE
    return _shaded(colour) if theme.is_dark else colour


def _lightened_if_dark(rim: Rim) -> Rim:
    """A bright rim keeps its colour, so that red does not turn pink."""
    is_dark = QColor(rim.colour).valueF() < 0.85
    return replace(rim, colour=lightened(rim.colour)) if is_dark else rim


def _shaded(colour: str) -> str:
    return mixed(colour, DARK.desk, 0.3)


def _recoloured(style: SceneStyle, zone: Callable[[Zone], Zone], rim: Callable[[Rim], Rim]) -> SceneStyle:
    return replace(
        style,
        land=zone(style.land),
        patch=zone(style.patch),
        sky=style.sky and zone(style.sky),
        rims=tuple(map(rim, style.rims)),
        patch_rims=tuple(map(rim, style.patch_rims)),
    )
