"""What a scene is made of. Lengths are in the grid's units, in which a square is 100 wide."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rim:
    """A band along an edge, which may end in a row of bumps."""

    colour: str
    reach: float  # from the edge
    bump: float = 0  # half the width of one
    spacing: float = 1.7  # from one bump to the next, as a multiple of `bump`
    square: bool = False
    band: bool = True  # without it the bumps stand alone, like rivets or the line along a road
    outlined: bool = True


@dataclass(frozen=True)
class Zone:
    """A stretch of colour, with the drawings and the little marks that are scattered over it."""

    colour: str
    drawings: str = ""  # their names, the most characteristic first
    mark: str = ""
    mark_colour: str = "#FFFFFF"


@dataclass(frozen=True)
class SceneStyle:
    """How one scene is drawn."""

    ground: str  # behind the letters, so very pale
    accent: str  # dark enough for text on the ground
    land: Zone  # the margin, and the walls that touch it
    rims: tuple[Rim, ...]  # round the letters, the widest first
    patch: Zone  # walls with letters all round them
    patch_rims: tuple[Rim, ...] = ()
    sky: Zone | None = None
    horizon: float = 0.5  # the share of the height that is sky
    smooth: bool = True  # whether steps in the outline become slopes
    checks: str = ""  # the colour of a checked cloth over the land
    trimming: str = ""  # one from trimmings.py
    frame: str = ""  # one from frames.py
