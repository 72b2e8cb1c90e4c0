"""A best-first search for plays.

One queue holds three kinds of entry, each under the most that it could be worth: a line, a handful of
tiles in a line, and a finished play. The top one is split into the next kind, so a play that reaches
the top is the best that is left, and what cannot reach it is never looked into.
"""

from collections.abc import Iterable, Iterator, Mapping
from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple

from lettergames.core.lexicon import Lexicon
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.moves.hand import Hand, Handful, Worth, rack_factor
from lettergames.core.wordsnap.moves.laying import laid_at, spellings
from lettergames.core.wordsnap.moves.sites import Site
from lettergames.core.wordsnap.moves.stretches import Stretch, Stretches
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, RACK_SIZE

# Of entries with one ceiling the most finished goes first, so that a tie does not hold up a play.
_PLAY, _HANDFUL, _LINE = range(3)


class _Words(NamedTuple):
    """The words that one handful spells in one line."""

    handful: Handful
    words: int
    worth: float  # without the crossing words


class _Spelled(NamedTuple):
    """One word, with the tiles that spell it."""

    word: str
    marks: str


# Minus the ceiling, the kind, the order of arrival, the line as a stretch and its lead, and what is known.
_Entry = tuple[float, int, int, Stretch, int, _Words | _Spelled | None]


def ranked_plays(
    sites: Iterable[Site],
    rack: str,
    values: Mapping[str, int],
    lexicon: Lexicon,
    *,
    worth: Worth | None = None,
    most_tiles: int = RACK_SIZE,
) -> Iterator[tuple[Play, Score]]:
    """The plays at these sites, in falling order of their score plus the worth of what they keep."""
    return _Search(rack, values, lexicon, worth).plays(sites, most_tiles)


class _Search:
    """One best-first search, and its priority queue."""

    def __init__(self, rack: str, values: Mapping[str, int], lexicon: Lexicon, worth: Worth | None) -> None:
        self._values, self._lexicon = values, lexicon
        self._hand = Hand(rack, values, lexicon, worth)
        self._queue: list[_Entry] = []
        self._arrivals = count()

    def plays(self, sites: Iterable[Site], most_tiles: int) -> Iterator[tuple[Play, Score]]:
        self._queue_lines(
            Stretches(self._hand, self._values, self._lexicon).of(sites, most_tiles), most_tiles
        )
        while self._queue:
            key, _, _, stretch, lead, known = heappop(self._queue)
            if known is None:
                self._queue_handfuls(stretch, lead)
            elif isinstance(known, _Words):
                self._queue_spellings(-key, stretch, lead, known)
            else:
                for site in stretch.sites:
                    if site.lead >= lead and (len(known.marks) > 1 or site.lists_single_tiles):
                        yield laid_at(site, lead, known.word, known.marks, self._values)

    def _queue_lines(self, stretches: list[Stretch], most_tiles: int) -> None:
        ceilings: dict[tuple[bool, int, int], list[float]] = {}
        for stretch in stretches:
            kind = stretch.diagonal, stretch.table_points, stretch.table_wilds
            if kind not in ceilings:
                reach = min(most_tiles, self._hand.reach(stretch.diagonal))
                ceilings[kind] = [self._hand.ceiling(tiles, *kind) for tiles in range(reach + 1)]
            longest_lead = max([site.lead for site in stretch.sites])
            gaps, crossing = len(stretch.gaps), stretch.most_crossing
            for lead, main in enumerate(ceilings[kind][gaps : gaps + longest_lead + 1]):
                if lead + stretch.length > 1:
                    ceiling = main + crossing * rack_factor(gaps + lead)
                    self._queue.append((-ceiling, _LINE, next(self._arrivals), stretch, lead, None))
        heapify(self._queue)

    def _queue_handfuls(self, stretch: Stretch, lead: int) -> None:
        length = lead + stretch.length
        shelf = self._lexicon.shelf(length)
        words = self._hand.spellable(length, stretch.on_table, stretch.diagonal)
        for position, letters in stretch.demands:
            if not words:
                return
            words = shelf.among(words, lead + position, letters)
        if not words:
            return
        factor = rack_factor(lead + len(stretch.gaps))
        diagonal_gaps = (
            lead + len(stretch.gaps) - sum([DIAGONAL_WILD not in hook.points for _, hook in stretch.hooks])
        )
        for handful, spelled in self._hand.handfuls(words, length, stretch.on_table, stretch.diagonal):
            if handful.wilds.count(DIAGONAL_WILD) > diagonal_gaps:
                continue
            main = (stretch.table_points + handful.points) << (stretch.table_wilds + len(handful.wilds))
            worth = main * factor + handful.kept_worth
            ceiling = worth + factor * (
                stretch.most_crossing if handful.wilds else stretch.most_crossing_plain
            )
            self._push(ceiling, _HANDFUL, stretch, lead, _Words(handful, spelled, worth))

    def _queue_spellings(self, ceiling: float, stretch: Stretch, lead: int, known: _Words) -> None:
        # One word at a time, commonest first: a rack of wilds spells thousands, and the first may do.
        word, others = self._lexicon.shelf(lead + stretch.length).commonest(known.words)
        if others:
            self._push(ceiling, _HANDFUL, stretch, lead, _Words(known.handful, others, known.worth))
        factor = rack_factor(lead + len(stretch.gaps))
        letters = word[:lead] + "".join([word[lead + position] for position in stretch.gaps])
        for marks in spellings(letters, known.handful.plain, known.handful.wilds):
            worth = known.worth
            for index, hook in stretch.hooks:
                if (points := hook.points.get(marks[lead + index])) is None:
                    break
                worth += points * factor
            else:
                self._push(worth, _PLAY, stretch, lead, _Spelled(word, marks))

    def _push(self, ceiling: float, kind: int, stretch: Stretch, lead: int, known: _Words | _Spelled) -> None:
        heappush(self._queue, (-ceiling, kind, next(self._arrivals), stretch, lead, known))
