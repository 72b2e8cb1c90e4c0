"""What a play is worth, and how the sum reads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from lettergames.core.language import tr
from lettergames.core.wordsnap.table import Run
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, RACK_SIZE, WILD, value_of


class ScoreLine(NamedTuple):
    """One line of the sum that is shown for a play."""

    text: str
    points: str


@dataclass(frozen=True)
class WordScore:
    """One word of a play: the sum of its tiles, and how many wilds double it."""

    word: str
    points: int
    wilds: int

    @property
    def total(self) -> int:
        return self.points << self.wilds

    @property
    def caption(self) -> str:
        if not self.wilds:
            return self.word
        if self.wilds == 1:
            return tr("{word} (a wild doubles {points})", word=self.word, points=self.points)
        return tr(
            "{word} (wilds: {points} × {factor})", word=self.word, points=self.points, factor=1 << self.wilds
        )


@dataclass(frozen=True)
class Score:
    """What a play scores, its main word first."""

    words: tuple[WordScore, ...]
    full_rack: bool

    @property
    def total(self) -> int:
        return sum(word.total for word in self.words) * (2 if self.full_rack else 1)

    def lines(self) -> list[ScoreLine]:
        """A line for each word, then the bonus, then the total if there is anything to add up."""
        lines = [ScoreLine(word.caption, str(word.total)) for word in self.words]
        if self.full_rack:
            lines.append(ScoreLine(tr("All {count} tiles: double!", count=RACK_SIZE), f"+{self.total // 2}"))
        return [*lines, ScoreLine(tr("Total"), str(self.total))] if len(lines) > 1 else lines

    def spoken(self) -> str:
        return " ".join(f"{text} {points}." for text, points in self.lines())


def word_score(word: str, marks: str, values: Mapping[str, int]) -> WordScore:
    return WordScore(word, value_of(marks, values), marks.count(WILD) + marks.count(DIAGONAL_WILD))


def score_runs(runs: Iterable[Run], tiles_laid: int, values: Mapping[str, int]) -> Score:
    return Score(tuple(word_score(run.word, run.marks, values) for run in runs), tiles_laid == RACK_SIZE)
