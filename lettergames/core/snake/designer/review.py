"""What the computer makes of a design: its dead ends, and how often it is won."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from lettergames.core.progress import Progress, no_progress
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.generator import BANDS
from lettergames.core.snake.objectives import AnyWords, Objective
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import InvalidSheet, Sheet
from lettergames.core.snake.solver import CHILD, Measurement, Vocabulary, danger, measure
from lettergames.core.snake.solver.problems import Problem, cautions
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState


@dataclass(frozen=True)
class Review:
    """What the designer shows about a design."""

    dead_ends: Mapping[Square, tuple[int, ...]] = field(default_factory=dict)  # and the faces without a word
    cautions: Mapping[Objective, str] = field(default_factory=dict)
    good_player: Measurement | None = None
    child: Measurement | None = None

    @property
    def problems(self) -> tuple[str, ...]:
        return self.good_player.problems if self.good_player else ()

    def problem_with(self, objective: Objective) -> str:
        mine = (each for each in self.problems if isinstance(each, Problem) and each.objective == objective)
        return next((each.beside_it for each in mine), self.cautions.get(objective, ""))

    @property
    def difficulty(self) -> str:
        """The band that the win rate lies in, or the nearest."""
        if not self.good_player or not self.child:
            return ""
        if self.child.win_rate >= BANDS["gentle"].lowest:
            return "gentle"
        rate = self.good_player.win_rate
        gaps = {
            name: max(band.lowest - rate, rate - band.highest)
            for name, band in BANDS.items()
            if name != "gentle"
        }
        nearest = min(gaps, key=gaps.__getitem__)
        return "very-hard" if gaps[nearest] > 0.05 else nearest


def review(design: Design, vocabulary: Vocabulary, games: int, progress: Progress = no_progress) -> Review:
    """Dead ends need only a full grid; the games need a whole sheet."""
    try:
        sheet = design.sheet()
    except InvalidSheet:
        try:
            sheet, games = replace(design, objectives=(AnyWords(1),)).sheet(), 0
        except InvalidSheet:
            return Review()
    dead_ends = dict(_dead_ends(sheet, vocabulary, progress))
    first_look = Review(dead_ends, cautions(sheet, vocabulary))
    if not games:
        return first_look
    good_player = measure(sheet, vocabulary, games, progress=progress)
    child = measure(sheet, vocabulary, games, progress=progress, skill=CHILD)
    return replace(first_look, good_player=good_player, child=child)


def _dead_ends(
    sheet: Sheet, vocabulary: Vocabulary, progress: Progress
) -> Iterator[tuple[Square, tuple[int, ...]]]:
    for square in filter(sheet.is_open, sheet.squares()):
        progress(0)
        player = Player("", trail=(square,), ink={square: sheet.printed(square)})
        if faces := danger(SnakeState(sheet, (player,)), 0, vocabulary).no_words:
            yield square, faces
