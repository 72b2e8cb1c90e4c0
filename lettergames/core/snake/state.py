"""A game of Letter Snake at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from lettergames.core.game import Impossible
from lettergames.core.growing_set import GrowingSet
from lettergames.core.language import tr
from lettergames.core.snake.die import STEP_HEADINGS, allows_length, asks_for_word
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import HEADINGS, Heading, Square

PLAYER_COUNTS = range(1, 100)


@dataclass(frozen=True)
class SnakeState:
    """The sheet, the players and the last roll."""

    sheet: Sheet
    players: tuple[Player, ...]
    face: int = 0  # the last roll; 0 before the first
    round: int = 0
    agreed: GrowingSet = field(default_factory=GrowingSet)
    over: bool = False
    winners: tuple[int, ...] = ()

    @classmethod
    def opening(cls, sheet: Sheet, names: Sequence[str], hearts: Sequence[int] | None = None) -> Self:
        """A new game. `hearts` gives each player's starting hearts in place of the sheet's."""
        if len(names) not in PLAYER_COUNTS:
            raise Impossible(tr("Letter Snake is for 1 to 99 players, not {count}", count=len(names)))
        hearts = hearts or [sheet.house_rules.starting_hearts] * len(names)
        return cls(sheet, tuple(Player(name, count) for name, count in zip(names, hearts, strict=True)))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The players who have to start, or to finish a turn, before the die can be rolled."""
        return tuple(
            seat for seat, player in enumerate(self.players) if player.turn_open or not player.started
        )

    def shows(self, player: Player, square: Square) -> str:
        return player.ink.get(square) or self.sheet.printed(square)

    def has_met_all(self, player: Player) -> bool:
        return all(objective.met(player) for objective in self.sheet.objectives)

    def neighbours(self, player: Player, headings: Sequence[Heading] = HEADINGS) -> list[Square]:
        return [square for square in map(player.at.moved, headings) if self.sheet.is_open(square)]

    def steps(self, player: Player) -> list[Square]:
        """Where the face of the die lets the player step."""
        return self.neighbours(player, STEP_HEADINGS.get(self.face, ()))

    def word_is_due(self, player: Player) -> bool:
        return player.turn_open and not player.acted and asks_for_word(self.face)

    def may_leap(self, player: Player) -> bool:
        """Whether this turn can still be used to ink a listed word anywhere, if one fits."""
        return player.turn_open and not player.acted and self.face in self.sheet.house_rules.leap_on

    def is_leap(self, word: str) -> bool:
        """Whether the roll frees this word from the usual start and length."""
        return self.face in self.sheet.house_rules.leap_on and word in self.sheet.as_listed

    def may_finish(self, player: Player) -> bool:
        return player.acted or player.spent_a_heart or not (asks_for_word(self.face) or self.steps(player))

    def word_lines(self, player: Player) -> list[tuple[Square, ...]]:
        """Every line of squares that is clear of walls and as long as the die asks."""
        lines = []
        for heading in self.sheet.house_rules.word_headings:
            line = [player.at]
            while self.sheet.is_open(square := line[-1].moved(heading)):
                line.append(square)
                if allows_length(self.face, len(line)):
                    lines.append(tuple(line))
        return lines

    def pattern(self, player: Player, line: Sequence[Square]) -> list[str | None]:
        """The letters that a word along this line must have: its ink, and what the last square shows."""
        return [*(player.ink.get(square) for square in line[:-1]), self.shows(player, line[-1])]
