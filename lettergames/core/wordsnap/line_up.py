"""How a typed word lines up at the place that the player chose. Scores play no part in it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from lettergames.core.word_judge import Judge
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.preview import Preview, preview_of
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.table import Table
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, WILD, Tile, marks_of, without

_LONGEST_LEAD = 12  # letters of a word that come before the chosen tile
_Layout = tuple[Direction, Sequence[Place]]  # a place for each typed letter


@dataclass(frozen=True)
class TypedWord:
    """Letters as they were typed, and the wilds that were asked for, by position."""

    letters: str
    wilds: Mapping[int, str] = field(default_factory=dict)


def line_up(
    state: SnapState,
    judge: Judge,
    typed: TypedWord,
    chosen: Place,
    directions: Sequence[Direction],
    placed: Mapping[Place, Tile],
) -> Preview:
    """The first legal way to lay the letters there, or else the likeliest. `placed` tiles stay put.

    The letters may be the whole word, or only those that follow the chosen tile.
    """
    table, rack = state.table.plus(placed), without(state.rack, marks_of(placed))
    letters = typed.letters

    def previews(layouts: Iterator[_Layout]) -> Iterator[Preview]:
        for direction, places in layouts:
            if all(table[at].letter == letters[n] for n, at in enumerate(places) if at in table):
                yield preview_of(
                    state, judge, {**placed, **_tiles_for(typed, places, direction, rack, table)}
                )

    def starting(leads: range) -> Iterator[_Layout]:
        for direction in directions:
            for lead in leads:
                yield direction, [chosen.moved(direction, n - lead) for n in range(len(letters))]

    following = ((direction, _next_gaps(table, chosen, direction, len(letters))) for direction in directions)
    if chosen in table:
        whole = list(previews(starting(range(len(letters)))))
        tried = [*whole, *previews(following)]
    else:
        whole = list(previews(starting(range(1))))
        tried = [*whole, *previews(following), *previews(starting(range(1, len(letters))))]
    if legal := next((preview for preview in tried if preview.legal), None):
        return legal
    if len(letters) > 2 and judge.accepts(letters) and any(preview.laid for preview in whole):
        tried = whole  # a real word was typed, so say why it does not fit
    elif chosen in table and not any(preview.unfinished for preview in tried):
        # The letters so far may be the start of a word that has yet to reach the chosen tile.
        early = previews(starting(range(len(letters), _LONGEST_LEAD)))
        return next((preview for preview in early if preview.unfinished), min(tried, key=_doubt))
    return min(tried, key=_doubt)


def _doubt(preview: Preview) -> int:
    if preview.unfinished or not preview.laid:
        return 0
    return 1 if preview.can_submit else 2


def _next_gaps(table: Table, place: Place, direction: Direction, count: int) -> list[Place]:
    gaps = []
    for _ in range(count):
        gaps.append(place := table.next_gap(place, direction))
        place = place.moved(direction)
    return gaps


def _tiles_for(
    typed: TypedWord, places: Sequence[Place], direction: Direction, rack: str, table: Table
) -> dict[Place, Tile]:
    """Tiles from the rack, with a wild only where one was asked for or the letter is lacking."""
    tiles, lacking = {}, []
    for index, place in enumerate(places):
        if place not in table:
            letter = typed.letters[index]
            tiles[place] = tile = Tile(letter, typed.wilds.get(index, letter))
            if tile.mark not in rack:
                lacking.append(place)
            rack = without(rack, tile.mark)
    for place in lacking:
        straight = not direction.diagonal or any(
            len(table.line_through(place, way)) > 1 for way in Direction if not way.diagonal
        )
        # The diagonal wild is harder to place, so it goes first wherever it may.
        choices = WILD + DIAGONAL_WILD if straight else DIAGONAL_WILD + WILD
        if wild := next((mark for mark in choices if mark in rack), None):
            tiles[place], rack = Tile(tiles[place].letter, wild), without(rack, wild)
    return tiles
