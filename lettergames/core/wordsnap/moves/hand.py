"""What one rack can do: the handfuls that it can lay, and the words that it can spell."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import NamedTuple

from lettergames.core.lexicon import Lexicon
from lettergames.core.wordsnap.moves.laying import plain_tiles, wild_choices
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, RACK_SIZE, value_of, without

Worth = Callable[[str], float]  # of the tiles that a play leaves on the rack, in points


class Handful(NamedTuple):
    """Some tiles of a rack that one play could lay."""

    plain: str
    wilds: str
    points: int
    kept_worth: float


def subsets(tiles: str) -> list[str]:
    """Each different choice from sorted tiles, from none to all."""
    chosen = [""]
    for mark in dict.fromkeys(tiles):
        chosen = [some + mark * copies for some in chosen for copies in range(tiles.count(mark) + 1)]
    return chosen


def rack_factor(tiles_laid: int) -> int:
    return 2 if tiles_laid == RACK_SIZE else 1


class Hand:
    """A rack, with the handfuls that it can lay and the words that it can spell."""

    def __init__(self, rack: str, values: Mapping[str, int], lexicon: Lexicon, worth: Worth | None) -> None:
        self.plain = plain_tiles(rack)
        self.wilds = len(rack) - len(self.plain)
        self._lexicon = lexicon
        self._usable_wilds = {False: self.wilds - rack.count(DIAGONAL_WILD), True: self.wilds}
        self._handfuls: dict[tuple[int, bool], dict[str, list[Handful]]] = defaultdict(dict)
        self._ceilings: dict[tuple[int, bool, int], dict[int, float]] = {}
        self._matched: dict[tuple[int, str], list[int]] = {}
        choices = wild_choices(rack, diagonal=True)
        for plain in subsets(self.plain):
            points = value_of(plain, values)
            for wilds in choices:
                handful = Handful(plain, wilds, points, worth(without(rack, plain + wilds)) if worth else 0)
                for diagonal in (True,) if DIAGONAL_WILD in wilds else (True, False):
                    self._handfuls[len(plain + wilds), diagonal].setdefault(plain, []).append(handful)

    def reach(self, diagonal: bool) -> int:
        """The most tiles that one play can take."""
        return len(self.plain) + self._usable_wilds[diagonal]

    def ceiling(self, count: int, diagonal: bool, table_points: int, table_wilds: int) -> float:
        """The most that laying so many tiles can be worth, crossing words aside."""
        key, factor = (count, diagonal, table_wilds), rack_factor(count)
        if key not in self._ceilings:
            best = self._ceilings[key] = {}
            for handfuls in self._handfuls[count, diagonal].values():
                for _, wilds, points, kept_worth in handfuls:
                    doublings = table_wilds + len(wilds)
                    worth = (points << doublings) * factor + kept_worth
                    best[doublings] = max(worth, best.get(doublings, worth))
        return max([(table_points << n) * factor + worth for n, worth in self._ceilings[key].items()])

    def spellable(self, length: int, on_table: str, diagonal: bool) -> int:
        """The words of a shelf that the rack can spell with the help of these letters."""
        return self._matching(length, on_table)[max(0, length - self._usable_wilds[diagonal])]

    def _matching(self, length: int, on_table: str) -> list[int]:
        """For each n, the words that share at least n letters with the plain tiles and those on the table."""
        key = length, on_table
        if key not in self._matched:
            shelf = self._lexicon.shelf(length)
            if on_table:
                counts = self._matching(length, on_table[:-1])
                known = self.plain + on_table[:-1]
                added = on_table[-1]
            else:
                counts, known, added = [shelf.everything] + [0] * length, "", self.plain
            for letter in added:
                known += letter
                shares = shelf.holding(letter, known.count(letter))
                counts = [counts[0], *[same | less & shares for less, same in pairwise(counts)]]
            self._matched[key] = counts
        return self._matched[key]

    def handfuls(self, words: int, length: int, on_table: str, diagonal: bool) -> list[tuple[Handful, int]]:
        """Each handful that spells any of these words with the letters on the table, and which it spells."""
        shelf, count = self._lexicon.shelf(length), length - len(on_table)
        to_go = count - self._usable_wilds[diagonal] - len(self.plain)
        chosen = [("", words)]
        for letter in dict.fromkeys(self.plain):
            copies, fixed, fewer = self.plain.count(letter), on_table.count(letter), chosen
            for copy in range(1, copies + 1):
                holding = shelf.holding(letter, fixed + copy)
                fewer = [(plain + letter, left) for plain, some in fewer if (left := some & holding)]
                chosen = chosen + fewer
            if (to_go := to_go + copies) > 0:
                chosen = [choice for choice in chosen if len(choice[0]) >= to_go]
        by_plain = self._handfuls[count, diagonal]
        return [(handful, some) for plain, some in chosen for handful in by_plain.get(plain, ())]
