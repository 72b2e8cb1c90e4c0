"""Every place where one word can be played."""

from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from lettergames.core.game import Refusal
from lettergames.core.lexicon import AnyWord
from lettergames.core.spelling import is_spelled
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.moves.laying import (
    laid_at,
    plain_tiles,
    spellings,
    takes_diagonal_wild,
    wild_choices,
)
from lettergames.core.wordsnap.moves.sites import FREE, Gap, Site, sites_of
from lettergames.core.wordsnap.plays import check_play
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, without


def placements(state: SnapState, word: str, words: Container[str]) -> list[tuple[Play, Score]]:
    """The legal plays of an upper-case main word, best first: one a place, with the fewest wilds."""
    if state.over or len(word) < 2 or not (is_spelled(word) and word.isupper()):
        return []
    fitter = _Fitter(state, word, words)
    if not fitter.counts(word):
        return []
    found = chain.from_iterable(map(fitter.plays_at, sites_of(state.table)))
    return _best_first(found)


def with_wilds(state: SnapState, plays: Iterable[Play], wilds: Mapping[int, str]) -> list[tuple[Play, Score]]:
    """Those of some legal plays that can have these wilds for these letters of the word, best first."""
    found = []
    for play in plays:
        wild = replace(play, tiles="".join(wilds.get(index, mark) for index, mark in enumerate(play.tiles)))
        with suppress(Refusal):
            found.append((wild, check_play(state, wild, AnyWord())))
    return _best_first(found)


def _best_first(found: Iterable[tuple[Play, Score]]) -> list[tuple[Play, Score]]:
    return sorted(found, key=lambda placement: -placement[1].total)


class _Fitter:
    """Finds the plays of one word from one rack, site by site."""

    def __init__(self, state: SnapState, word: str, words: Container[str]) -> None:
        self._state, self._rack, self._word, self._words = state, state.rack, word, words
        self._spellings: dict[tuple[str, bool], list[str]] = {}

    def counts(self, word: str) -> bool:
        return word in self._words or word in self._state.agreed

    def plays_at(self, site: Site) -> Iterator[tuple[Play, Score]]:
        length = len(self._word)
        for lead in range(max(0, length - len(site.cells)), min(site.lead + 1, length - site.offset)):
            if fitted := self._fit(site, lead):
                letters, gaps = fitted
                ways = [
                    laid_at(site, lead, self._word, marks, self._state.values)
                    for marks in self._spell(letters, site.direction.diagonal)
                    if DIAGONAL_WILD not in marks or _diagonal_wilds_fit(marks, gaps)
                ]
                if ways:
                    yield max(ways, key=lambda way: way[1].total) if len(ways) > 1 else ways[0]

    def _fit(self, site: Site, lead: int) -> tuple[str, list[Gap]] | None:
        """The letters that the rack has to supply and where they go, if the table allows the word."""
        letters, gaps, rest = self._word[:lead], [FREE] * lead, self._word[lead:]
        if len(rest) < len(site.cells) and not isinstance(site.cells[len(rest)], Gap):
            return None
        for letter, cell in zip(rest, site.cells, strict=False):
            if isinstance(cell, Gap):
                for before, after, _, _ in cell.crossings:
                    if not self.counts(before + letter + after):
                        return None
                letters += letter
                gaps.append(cell)
            elif cell.letter != letter:
                return None
        return letters, gaps

    def _spell(self, letters: str, diagonal: bool) -> list[str]:
        key = letters, diagonal
        if key not in self._spellings:
            missing = without(letters, plain_tiles(self._rack))
            self._spellings[key] = [
                marks
                for wilds in wild_choices(self._rack, diagonal)
                if len(wilds) == len(missing)
                for marks in spellings(letters, without(letters, missing), wilds)
            ]
        return self._spellings[key]


def _diagonal_wilds_fit(marks: str, gaps: list[Gap]) -> bool:
    return all(
        takes_diagonal_wild(gap) for mark, gap in zip(marks, gaps, strict=True) if mark == DIAGONAL_WILD
    )
