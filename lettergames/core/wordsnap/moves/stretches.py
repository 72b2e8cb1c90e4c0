"""The parts of a site that a main word can cover, as one rack and one dictionary see them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from lettergames.core.lexicon import Lexicon
from lettergames.core.wordsnap.moves.hand import Hand
from lettergames.core.wordsnap.moves.laying import takes_diagonal_wild
from lettergames.core.wordsnap.moves.sites import Cell, Gap, Site
from lettergames.core.wordsnap.scoring import word_score
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, WILD, WILDS


class Hook(NamedTuple):
    """A gap with crossing words."""

    letters: str  # that make words of them all
    points: Mapping[str, int]  # of the crossing words, for each tile that may go there
    most_plain: int
    most: int


@dataclass(slots=True)
class Stretch:
    """The first cells of some sites, up to where a word may end. Free places may come before them."""

    sites: list[Site]
    diagonal: bool
    length: int
    gaps: tuple[int, ...]  # positions
    demands: tuple[tuple[int, str], ...]  # a position, and the letters that may be there
    hooks: tuple[tuple[int, Hook], ...]  # by which of the gaps they are
    on_table: str
    table_points: int
    table_wilds: int
    most_crossing_plain: int
    most_crossing: int


class Stretches:
    """Lists the stretches of some sites for one rack and one dictionary."""

    def __init__(self, hand: Hand, values: Mapping[str, int], lexicon: Lexicon) -> None:
        self._hand, self._values, self._lexicon = hand, values, lexicon
        self._hooks: dict[Gap, Hook | None] = {}

    def of(self, sites: Iterable[Site], most_tiles: int) -> list[Stretch]:
        # Sites that read the same, such as two open Es, are searched once.
        alike: dict[tuple[bool, tuple[Cell, ...]], list[Site]] = {}
        for site in sites:
            alike.setdefault((site.direction.diagonal, site.cells), []).append(site)
        found: list[Stretch] = []
        for (diagonal, _), group in alike.items():
            found += self._along(group, diagonal, min(most_tiles, self._hand.reach(diagonal)))
        return found

    def _along(self, sites: list[Site], diagonal: bool, reach: int) -> list[Stretch]:
        cells, found = sites[0].cells, []
        gaps: tuple[int, ...] = ()
        demands: tuple[tuple[int, str], ...] = ()
        hooks: tuple[tuple[int, Hook], ...] = ()
        on_table, points, wilds, most_plain, most = "", 0, 0, 0, 0
        for position, cell in enumerate(cells):
            if isinstance(cell, Gap):
                if len(gaps) == reach:
                    break
                if cell.crossings:
                    if not (hook := self._hook(cell)):
                        break
                    demands += ((position, hook.letters),)
                    hooks += ((len(gaps), hook),)
                    most_plain, most = most_plain + hook.most_plain, most + hook.most
                gaps += (position,)
            else:
                demands += ((position, cell.letter),)
                on_table += cell.letter
                points += self._values.get(cell.mark, 0)
                wilds += cell.mark in WILDS
            length = position + 1
            if gaps and (length == len(cells) or isinstance(cells[length], Gap)):
                found.append(
                    Stretch(
                        sites,
                        diagonal,
                        length,
                        gaps,
                        demands,
                        hooks,
                        on_table,
                        points,
                        wilds,
                        most_plain,
                        most,
                    )
                )
        return found

    def _hook(self, gap: Gap) -> Hook | None:
        if gap not in self._hooks:
            self._hooks[gap] = self._find_hook(gap)
        return self._hooks[gap]

    def _find_hook(self, gap: Gap) -> Hook | None:
        hand = self._hand
        letters = list(ascii_uppercase if hand.wilds else dict.fromkeys(hand.plain))
        for before, after, _, _ in gap.crossings:
            letters = [letter for letter in letters if before + letter + after in self._lexicon]
        if not letters:
            return None
        points = {letter: self._crossing_points(gap, letter) for letter in letters if letter in hand.plain}
        most_plain = max(points.values(), default=0)
        if hand.wilds:
            points[WILD] = self._crossing_points(gap, WILD)
            if takes_diagonal_wild(gap):
                points[DIAGONAL_WILD] = points[WILD]
        return Hook("".join(letters), points, most_plain, max(points.values()))

    def _crossing_points(self, gap: Gap, mark: str) -> int:
        return sum([word_score("", run.marks + mark, self._values).total for run in gap.crossings])
