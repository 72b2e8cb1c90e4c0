"""What a player can see from their seat."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Self

from lettergames.core.wordsnap.outlook import unseen_tiles
from lettergames.core.wordsnap.state import Player, SnapState, Turn
from lettergames.core.wordsnap.table import Table


@dataclass(frozen=True)
class View:
    """All that a computer player may know when it chooses a move."""

    seat: int
    rack: str
    table: Table
    scores: tuple[int, ...]
    rack_sizes: tuple[int, ...]
    turns: tuple[Turn, ...]
    bag_size: int
    values: Mapping[str, int]
    unseen: str  # the bag and the other racks together, sorted

    @classmethod
    def of(cls, state: SnapState) -> Self:
        """The view of the player whose turn it is."""
        return cls(
            seat=state.seat,
            rack="".join(sorted(state.rack)),
            table=state.table,
            scores=tuple(player.points for player in state.players),
            rack_sizes=tuple(len(player.rack) for player in state.players),
            turns=state.turns,
            bag_size=len(state.bag),
            values=state.values,
            unseen=unseen_tiles(state, state.seat),
        )

    def imagined(self, chance: Random) -> SnapState:
        """A game that would look like this, with the unseen tiles dealt at random."""
        tiles = iter(chance.sample(self.unseen, len(self.unseen)))
        players = tuple(
            Player("", self.rack if seat == self.seat else "".join(islice(tiles, size)), points)
            for seat, (size, points) in enumerate(zip(self.rack_sizes, self.scores, strict=True))
        )
        return SnapState(players, "".join(tiles), self.values, self.table, self.turns)
