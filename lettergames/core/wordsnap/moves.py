"""Finding every legal play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from string import ascii_uppercase

from lettergames.core.lexicon import Lexicon
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.scoring import Score, score_runs
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.table import Run
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, ON_TABLE, WILD, WILDS, Tile, without

Line = tuple[Place, ...]


@dataclass(frozen=True)
class _Gap:
    """An empty place in a main word: what may go there, and the runs that would cross it."""

    letters: str
    wilds: str
    crossing: tuple[tuple[Direction, Line], ...]


def best_plays(state: SnapState, lexicon: Lexicon) -> list[tuple[Play, Score]]:
    return sorted(scored_plays(state, lexicon), key=lambda found: -found[1].total)


def scored_plays(state: SnapState, lexicon: Lexicon) -> Iterator[tuple[Play, Score]]:
    """The legal plays of the player whose turn it is, each once, with their scores."""
    if state.over:
        return iter(())
    if unlisted := sorted(word for word in state.agreed if word not in lexicon):
        lexicon = Lexicon([*lexicon, *unlisted])
    return _Finder(state, lexicon).plays()


class _Finder:
    def __init__(self, state: SnapState, lexicon: Lexicon) -> None:
        self._table, self._rack, self._values, self._lexicon = state.table, state.rack, state.values, lexicon
        self._wilds = sum(map(state.rack.count, WILDS))
        self._has_room = cache(state.table.has_room)
        self._gap = cache(self._find_gap)

    def plays(self) -> Iterator[tuple[Play, Score]]:
        single_tiles = set()
        for direction in Direction:
            for line in self._lines(direction):
                gaps = {
                    i: self._gap(place, direction) for i, place in enumerate(line) if place not in self._table
                }
                for word in self._candidates(line, gaps):
                    for marks in _spellings(word, gaps, self._rack):
                        play = Play(line[0], direction, word, marks)
                        # One tile can make words in several directions, yet is one play.
                        if len(gaps) == 1:
                            if (laid := play.laid.popitem()) in single_tiles:
                                continue
                            single_tiles.add(laid)
                        yield play, self._score(play, line, gaps)

    def _lines(self, direction: Direction) -> Iterator[Line]:
        """Every stretch that could be a whole main word, each once."""
        table, openings = self._table, self._table.openings
        starts: dict[Place, None] = {}
        for opening in openings:
            for place, _ in self._walk(opening, direction, -1) if table else [(opening, 1)]:
                if place.moved(direction, -1) not in table:
                    starts[place] = None
        snapping = frozenset(openings)
        for start in starts:
            line: Line = ()
            for place, gaps in self._walk(start, direction, 1):
                line += (place,)
                whole = len(line) > 1 and gaps and place.moved(direction) not in table
                if whole and not snapping.isdisjoint(line):
                    yield line

    def _walk(self, place: Place, direction: Direction, steps: int) -> Iterator[tuple[Place, int]]:
        """The places onwards that the rack could fill, with the number of tiles needed so far."""
        gaps = 0
        while True:
            if place not in self._table:
                gaps += 1
                if (
                    gaps > len(self._rack)
                    or not self._has_room(place)
                    or not self._gap(place, direction).letters
                ):
                    return
            elif self._table[place].mark == DIAGONAL_WILD and not direction.diagonal:
                return
            yield place, gaps
            place = place.moved(direction, steps)

    def _find_gap(self, place: Place, direction: Direction) -> _Gap:
        table = self._table
        lines = ((other, table.line_through(place, other)) for other in Direction if other != direction)
        crossing = tuple((other, line) for other, line in lines if len(line) > 1)
        letters = set(ascii_uppercase if self._wilds else self._rack)
        for other, line in crossing:
            pattern = [table[at].letter if at != place else None for at in line]
            letters &= {word[line.index(place)] for word in self._lexicon.matching(pattern)}
            if self._run(other, line, {place: Tile("A", "A")}).misuses_diagonal_wild:
                letters.clear()
        diagonal = direction.diagonal and all(other.diagonal for other, _ in crossing)
        return _Gap("".join(sorted(letters)), WILDS if diagonal else WILD, crossing)

    def _candidates(self, line: Line, gaps: dict[int, _Gap]) -> Iterator[str]:
        """The words that fit the line and need no more letters from off the rack than there are wilds."""
        shelf = self._lexicon.shelf(len(line))
        fitting = shelf.fitting(
            [None if i in gaps else self._table[place].letter for i, place in enumerate(line)]
        )
        by_wilds_used = [fitting] * (self._wilds + 1)  # the words that need at most that many so far
        for index, gap in gaps.items():
            if not by_wilds_used[-1]:
                break
            held = shelf.having(index, "".join(letter for letter in gap.letters if letter in self._rack))
            allowed = shelf.having(index, gap.letters)
            fewer = [0, *by_wilds_used[:-1]]
            by_wilds_used = [
                same & held | less & allowed for same, less in zip(by_wilds_used, fewer, strict=True)
            ]
        return shelf.words(by_wilds_used[-1])

    def _score(self, play: Play, line: Line, gaps: dict[int, _Gap]) -> Score:
        laid = {line[index]: Tile(play.word[index], play.tiles[index]) for index in gaps}
        lines = [(play.direction, line), *(crossing for gap in gaps.values() for crossing in gap.crossing)]
        return score_runs((self._run(*each, laid) for each in lines), len(laid), self._values)

    def _run(self, direction: Direction, line: Sequence[Place], laid: dict[Place, Tile]) -> Run:
        return Run(direction, tuple(line), tuple(laid.get(place) or self._table[place] for place in line))


def _spellings(word: str, gaps: dict[int, _Gap], rack: str) -> list[str]:
    """Every way to fill the gaps from the rack, as the marks of a play."""
    ways = [("", rack)]
    for index, letter in enumerate(word):
        if index in gaps:
            choices = letter + gaps[index].wilds
            ways = [(marks + m, without(left, m)) for marks, left in ways for m in choices if m in left]
        else:
            ways = [(marks + ON_TABLE, left) for marks, left in ways]
    return [marks for marks, _ in ways]
