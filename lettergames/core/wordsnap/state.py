"""A game of WordSnap at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from lettergames.core.game import Impossible
from lettergames.core.language import tr
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.table import Table
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES, RACK_SIZE, value_of

PLAYER_COUNTS = range(1, 7)
ROUNDS_WITHOUT_A_PLAY = 3


@dataclass(frozen=True)
class Player:
    """One player's name, tiles and points."""

    name: str
    rack: str
    points: int = 0  # before the closing deduction


@dataclass(frozen=True)
class Turn:
    """What everyone saw of a turn: a play, the number of tiles exchanged, or neither for a pass."""

    player: int
    score: Score | None = None
    laid: tuple[Place, ...] = ()
    exchanged: int = 0
    main_word: tuple[Place, ...] = ()

    @property
    def passed(self) -> bool:
        return not (self.laid or self.exchanged)


@dataclass(frozen=True)
class SnapState:
    """The players, the bag, the table and the turns so far."""

    players: tuple[Player, ...]
    bag: str
    values: Mapping[str, int]
    table: Table = field(default_factory=Table)
    turns: tuple[Turn, ...] = ()
    agreed: frozenset[str] = frozenset()
    time_is_up: bool = False
    finished_early: bool = False
    is_puzzle: bool = False  # one turn each, and nothing is deducted
    target: int = 0  # the score that solves a puzzle

    @classmethod
    def opening(
        cls,
        names: Sequence[str],
        bag: str,
        values: Mapping[str, int] | None = None,
        head_starts: Sequence[int] = (),
    ) -> Self:
        if len(names) not in PLAYER_COUNTS:
            raise Impossible(tr("WordSnap is for 1 to 6 players, not {count}", count=len(names)))
        racks = [bag[seat * RACK_SIZE : (seat + 1) * RACK_SIZE] for seat in range(len(names))]
        if not all(racks):
            raise Impossible(tr("the bag is too small to give every player a tile"))
        players = tuple(map(Player, names, racks, head_starts or [0] * len(names)))
        return cls(players, bag[len(names) * RACK_SIZE :], {**DEFAULT_VALUES, **(values or {})})

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return len(self.turns) % len(self.players)

    @property
    def rack(self) -> str:
        return self.players[self.seat].rack

    @property
    def ending(self) -> str | None:
        """Why the game is over, or None while it goes on."""
        seats = len(self.players)
        if self.time_is_up:
            return tr("Time is up.")
        if self.is_puzzle and len(self.turns) >= seats:
            return tr("The puzzle is done.")
        if self.finished_early:
            return tr("You chose to finish here.")
        if not self.bag:
            for player in self.players:
                if not player.rack:
                    return tr("The bag is empty and {name} has no tiles left.", name=player.name)
            if sum(turn.passed for turn in self.turns[-seats:]) == seats:
                return tr("The bag is empty and everyone has passed.")
        limit = ROUNDS_WITHOUT_A_PLAY * seats
        if sum(not turn.laid for turn in self.turns[-limit:]) == limit:
            return tr("Three rounds have gone by without a word.")
        return None

    @property
    def over(self) -> bool:
        return self.ending is not None

    def as_seen_by(self, seat: int) -> Self:
        """The table and one player's rack, as if it were their turn and nobody else were there."""
        return replace(self, players=(self.players[seat],), turns=())

    @property
    def deducts_racks(self) -> bool:
        return self.over and not (self.time_is_up or self.is_puzzle)

    def deduction(self, player: Player) -> int:
        return value_of(player.rack, self.values) if self.deducts_racks else 0

    def score(self, player: Player) -> int:
        return player.points - self.deduction(player)

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        scores = [self.score(player) for player in self.players]
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))
