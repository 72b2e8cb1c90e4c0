"""What a player can work out from the table: where words can grow, and which tiles are still to come."""

from lettergames.core.wordsnap.actions import Pass
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.rules import apply
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.table import Table
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD


def open_directions(table: Table, place: Place) -> list[Direction]:
    """The directions in which the line through a place may grow, and has room to."""
    lines = ((direction, table.line_through(place, direction)) for direction in Direction)
    return [
        direction
        for direction, line in lines
        if (direction.diagonal or not any(at in table and table[at].mark == DIAGONAL_WILD for at in line))
        and table.can_lengthen(place, direction)
    ]


def open_wilds(table: Table) -> list[Place]:
    """The wilds that would double one more word."""
    return [place for place, tile in table.items() if tile.wild and open_directions(table, place)]


def unseen_tiles(state: SnapState, seat: int) -> str:
    """The bag and the other racks together, sorted, so that neither can be told from the other."""
    racks = "".join(player.rack for other, player in enumerate(state.players) if other != seat)
    return "".join(sorted(state.bag + racks))


def is_last_chance(state: SnapState) -> bool:
    """Whether the game ends unless this turn is a play."""
    return not state.over and apply(state, Pass(), ()).over
