"""What can be asked of the generator, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lettergames.core.language import tr
from lettergames.core.snake.objectives import Category
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver import CHILD, YARDSTICK, Measurement, Skill
from lettergames.core.wording import listed

SIZES = range(6, 17)
TURNS = range(15, 41)


@dataclass(frozen=True)
class Band:
    lowest: float
    highest: float
    player: Skill = YARDSTICK

    def holds(self, measurement: Measurement) -> bool:
        return self.lowest <= measurement.win_rate <= self.highest and measurement.median_turns in TURNS


BANDS = {
    "gentle": Band(0.70, 1.0, CHILD),
    "easy": Band(0.80, 1.0),
    "medium": Band(0.55, 0.75),
    "hard": Band(0.30, 0.50),
}
DIFFICULTIES = tuple(BANDS)


@dataclass(frozen=True)
class Request:
    difficulty: str = "easy"
    size: tuple[int, int] | None = None  # columns and rows; None leaves it to the generator
    seed: int = 0
    category: Category | None = None
    spelling: tuple[str, ...] = ()  # as written: "ice cream" becomes ICECREAM
    # The rest is for spelling sheets. None means on for a gentle sheet, and off for others.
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


@dataclass(frozen=True)
class Generated:
    sheet: Sheet
    measurement: Measurement  # by the band's player, which for a gentle sheet is the child
    in_band: bool
    left_out: Mapping[str, str]  # each spelling word that the sheet does not ask for, and why
