"""The places that a sheet can be set in. A scene changes how a sheet looks, and no rule."""

from lettergames.core.language import tr

SCENES = {
    "island": tr("Island"),
    "sea": tr("Under the sea"),
    "sailing": tr("Sailing"),
    "river": tr("River"),
    "garden": tr("Garden"),
    "maze": tr("Hedge maze"),
    "meadow": tr("Orchard"),
    "picnic": tr("Picnic"),
    "bees": tr("Beehive"),
    "zoo": tr("Zoo"),
    "jungle": tr("Jungle"),
    "night": tr("Night wood"),
    "castle": tr("Castle"),
    "cave": tr("Cave"),
    "desert": tr("Desert"),
    "winter": tr("Winter"),
    "space": tr("Space"),
    "sky": tr("Rainbow"),
    "travel": tr("Travel"),
    "town": tr("Town"),
    "school": tr("School"),
    "robots": tr("Robots"),
    "clocks": tr("Clocks"),
    "party": tr("Party"),
    "hearts": tr("Hearts"),
}
_SUITED = {
    "coin": ("island", "sea"),
    "star": ("space",),
    "gem": ("cave",),
    "key": ("castle",),
    "flag": ("town",),
    "moon": ("night",),
    "apple": ("meadow", "garden", "picnic"),
}


def scenes_for(thing: str) -> tuple[str, ...]:
    """The scenes in which one would look for this thing."""
    return _SUITED.get(thing, ("party",))
