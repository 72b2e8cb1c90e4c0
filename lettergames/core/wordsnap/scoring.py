"""What a play is worth, and how the sum reads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lettergames.core.language import tr
from lettergames.core.wordsnap.table import Run
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, RACK_SIZE, WILD, value_of


@dataclass(frozen=True)
class WordScore:
    """One word of a play: the sum of its tiles, and how many wilds double it."""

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
    """What a play scores, its main word first."""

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


def word_score(word: str, marks: str, values: Mapping[str, int]) -> WordScore:
    return WordScore(word, value_of(marks, values), marks.count(WILD) + marks.count(DIAGONAL_WILD))


def score_runs(runs: Iterable[Run], tiles_laid: int, values: Mapping[str, int]) -> Score:
    return Score(tuple(word_score(run.word, run.marks, values) for run in runs), tiles_laid == RACK_SIZE)
