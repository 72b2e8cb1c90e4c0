"""A scene's style as each theme shows it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from lettergames.render.scenery.colours import OUTLINE, WHITE, mixed
from lettergames.render.scenery.style import Rim, SceneStyle, Zone
from lettergames.render.scenery.styles import PLAIN, STYLES
from lettergames.render.theme import Theme


@dataclass(frozen=True)
class Palette:
    """The colours that a page can borrow from its scene."""

    ground: str  # the theme's ink can be read on it
    accent: str  # can be read on the ground
    surround: str


def palette(scene: str, theme: Theme) -> Palette:
    style = scene_style(scene, theme)
    return Palette(style.ground, style.accent, style.land.colour)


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
        return replace(_recoloured(style, WHITE, 1, "#8C8C8C"), ground=WHITE, accent=theme.ink, checks="")
    if theme.is_dark:
        ground, accent = mixed(theme.paper, style.accent, 0.1), mixed(style.accent, WHITE, 0.65)
        checks = style.checks and mixed(style.checks, theme.desk, 0.5)
        return replace(_recoloured(style, theme.desk, 0.5), ground=ground, accent=accent, checks=checks)
    return style


def _recoloured(style: SceneStyle, towards: str, share: float, marks: str = "") -> SceneStyle:
    def zone(old: Zone) -> Zone:
        mark_colour = marks or mixed(old.mark_colour, towards, share)
        return replace(old, colour=mixed(old.colour, towards, share), mark_colour=mark_colour)

    def rims(old: tuple[Rim, ...]) -> tuple[Rim, ...]:
        return tuple(replace(rim, colour=mixed(rim.colour, towards, share)) for rim in old)

    return replace(
        style,
        land=zone(style.land),
        patch=zone(style.patch),
        sky=style.sky and zone(style.sky),
        rims=rims(style.rims),
        patch_rims=rims(style.patch_rims),
    )
