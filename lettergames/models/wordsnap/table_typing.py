"""Laying typed letters through a chosen tile of the WordSnap table."""

from collections.abc import Iterator

from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.table import Table
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, WILD, Tile, without

Letters = dict[Place, str]


def readings(table: Table, cursor: Place, direction: Direction, typed: str) -> Iterator[Letters]:
    """The ways to take what was typed, likeliest first, each as the letters that it adds.

    It may be the whole word, which passes through the tile anywhere, or just the letters that follow.
    """
    line = table.line_through(cursor, direction)
    starts = (
        [cursor, line[0]]
        if cursor not in table
        else [line[0], *(cursor.moved(direction, -n) for n in range(len(typed)))]
    )
    for start in dict.fromkeys(starts):
        spelled = {start.moved(direction, steps): letter for steps, letter in enumerate(typed)}
        if all(table[place].letter == letter for place, letter in spelled.items() if place in table):
            yield {place: letter for place, letter in spelled.items() if place not in table}
    yield _into_the_gaps(table, cursor, direction, typed)


def next_gap(table: Table, place: Place, direction: Direction) -> Place:
    while place in table:
        place = place.moved(direction)
    return place


def _into_the_gaps(table: Table, place: Place, direction: Direction, typed: str) -> Letters:
    letters = {}
    for letter in typed:
        place = next_gap(table, place, direction)
        letters[place] = letter
        place = place.moved(direction)
    return letters


def tiles_for(letters: Letters, rack: str, table: Table, direction: Direction) -> dict[Place, Tile]:
    """Tiles from the rack, with a wild only where the letter is lacking."""
    tiles, lacking = {}, []
    for place, letter in letters.items():
        tiles[place] = Tile(letter, letter)
        if letter not in rack:
            lacking.append(place)
        rack = without(rack, letter)
    for place in lacking:
        straight = not direction.diagonal or any(
            len(table.line_through(place, way)) > 1 for way in Direction if not way.diagonal
        )
        # The diagonal wild is harder to place, so it goes first wherever it may.
        choices = WILD + DIAGONAL_WILD if straight else DIAGONAL_WILD + WILD
        if wild := next((mark for mark in choices if mark in rack), None):
            tiles[place], rack = Tile(letters[place], wild), without(rack, wild)
    return tiles
