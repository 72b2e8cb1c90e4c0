"""What can be asked of the generator, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from lettergames.core.language import tr
from lettergames.core.snake.die import FACES
from lettergames.core.snake.objectives import Category
from lettergames.core.snake.sheet import HouseRules, Sheet
from lettergames.core.snake.solver import CHILD, YARDSTICK, Measurement, Skill
from lettergames.core.wording import listed

SIZES = range(6, 17)
TURNS = range(15, 41)
USUAL_LEAPS = (1, 2, 6)


@dataclass(frozen=True)
class Band:
    """The share of games that a player should win at one difficulty."""

    lowest: float
    highest: float
    aim: float
    player: Skill = YARDSTICK

    def holds(self, measurement: Measurement) -> bool:
        return self.holds_rate(measurement) and measurement.median_turns in TURNS

    def holds_rate(self, measurement: Measurement) -> bool:
        return self.lowest <= measurement.win_rate <= self.highest


BANDS = {
    "gentle": Band(0.70, 1.0, 0.82, CHILD),
    "easy": Band(0.80, 1.0, 0.89),
    "medium": Band(0.55, 0.75, 0.65),
    "hard": Band(0.30, 0.50, 0.40),
}
DIFFICULTIES = tuple(BANDS)


@dataclass(frozen=True)
class Request:
    """The sheet that is wanted. The same request always gives the same sheet."""

    difficulty: str = "easy"
    size: tuple[int, int] | None = None  # columns and rows; None leaves it to the generator
    seed: int = 0
    category: Category | None = None
    spelling: tuple[str, ...] = ()  # as written: "ice cream" becomes ICECREAM
    # These are for spelling sheets, but any can be forwards only. None means on for a gentle spelling sheet.
    clues: Mapping[str, str] = field(default_factory=dict)  # by the word as written
    title: str = ""
    leap_always: bool = False  # on every roll, and not only on 1, 2 and 6
    signposts: bool | None = None
    forwards_only: bool | None = None
    lower_case: bool = True

    def __post_init__(self) -> None:
        if self.difficulty not in BANDS:
            raise ValueError(f'there is no difficulty "{self.difficulty}": use {listed(BANDS, tr("or"))}')
        if self.size and not all(side in SIZES for side in self.size):
            raise ValueError(f"a new sheet has {SIZES[0]} to {SIZES[-1]} squares each way")

    @property
    def house_rules(self) -> HouseRules:
        is_gentle = self.difficulty == "gentle"
        leap_on = tuple(FACES) if self.leap_always else USUAL_LEAPS
        # Without leaps, words that only run forwards strand a child at the right-hand edge.
        usually_forwards = is_gentle and bool(self.spelling)
        return HouseRules(
            starting_hearts=2 * is_gentle,
            nobody_is_out=is_gentle,
            leap_on=leap_on if self.spelling else (),
            forwards_only=usually_forwards if self.forwards_only is None else self.forwards_only,
        )

    def chance(self) -> Random:
        return Random(self.seed * len(BANDS) + DIFFICULTIES.index(self.difficulty))


@dataclass(frozen=True)
class Generated:
    """A new sheet, and how it plays."""

    sheet: Sheet
    measurement: Measurement  # by the band's player, which for a gentle sheet is the child
    in_band: bool
    left_out: Mapping[str, str]  # each spelling word that the sheet does not ask for, and why
