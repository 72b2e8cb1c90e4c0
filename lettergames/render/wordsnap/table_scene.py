"""All that is to be drawn on a WordSnap table. There is no Qt here, so that models can describe it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES, Tile


@dataclass(frozen=True)
class FoundPlace:
    """A place that "Find places for me" has found for the typed word."""

    places: tuple[Place, ...]  # of the new tiles
    points: int
    chosen: bool = False


@dataclass(frozen=True)
class TableScene:
    """The tiles on the table, the play that is being laid, and the markers round them."""

    tiles: Mapping[Place, Tile] = field(default_factory=dict)
    values: Mapping[str, int] = field(default_factory=lambda: DEFAULT_VALUES)
    recent: Mapping[Place, str] = field(default_factory=dict)  # recent plays, with their players' colours
    spotlight: Collection[Place] = ()  # a word that was asked for; all other tiles are dimmed
    open_wilds: Collection[Place] = ()
    laid: Mapping[Place, Tile] = field(default_factory=dict)
    legal: bool = False  # whether the laid tiles can be played
    faults: Collection[object] = ()
    cursor: Place | None = None
    direction: Direction = Direction.ACROSS
    arrows: Collection[Direction] = ()  # offered round the cursor
    found: Sequence[FoundPlace] = ()
    guide: Mapping[Place, Tile] = field(default_factory=dict)  # the play that a tutorial suggests
    hinted: Place | None = None
    free: Collection[Place] = ()  # where the tile that is lifted could go
    target: Place | None = None  # where the tile that is dragged would snap
    no_room: Place | None = None  # where it is held, if it cannot go there
