"""Every scene's colours, edges and drawings."""

from lettergames.render.scenery.style import Rim, SceneStyle, Zone

PLAIN = SceneStyle(
    ground="#FFFDF6",
    accent="#1B7556",
    land=Zone("#DDEFE0"),
    rims=(Rim("#8FCFA4", 16),),
    patch=Zone("#8FCFA4", "", "dots"),
)
STYLES: dict[str, SceneStyle] = {}
