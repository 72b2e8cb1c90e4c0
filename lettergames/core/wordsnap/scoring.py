"""What a play is worth, and how the sum reads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lettergames.core.language import tr
from lettergames.core.wordsnap.table import Run
from lettergames.core.wordsnap.tiles import RACK_SIZE, WILDS, value_of


@dataclass(frozen=True)
class WordScore:
    word: str
    points: int
    wilds: int

    @property
    def total(self) -> int:
        return self.points << self.wilds

    def __str__(self) -> str:
        doubled = {0: "", 1: tr(" × 2 wild")}.get(self.wilds, tr(" × {factor} wilds", factor=1 << self.wilds))
        return f"{self.word} {self.points}{doubled}"


@dataclass(frozen=True)
class Score:
    words: tuple[WordScore, ...]
    full_rack: bool

    @property
    def total(self) -> int:
        return sum(word.total for word in self.words) * (2 if self.full_rack else 1)

    def __str__(self) -> str:
        words = " + ".join(map(str, self.words))
        return (
            tr("{words}, doubled for {rack_size} tiles", words=words, rack_size=RACK_SIZE)
            if self.full_rack
            else words
        )


def score_runs(runs: Iterable[Run], tiles_laid: int, values: Mapping[str, int]) -> Score:
    words = (
        WordScore(run.word, value_of(run.marks, values), sum(map(run.marks.count, WILDS))) for run in runs
    )
    return Score(tuple(words), tiles_laid == RACK_SIZE)
