"""The slow and obvious way to find plays: spell words from every start, and ask the referee about each."""

from contextlib import suppress
from functools import cache
from string import ascii_uppercase

from lettergames.core.game import Refusal
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.places import Direction
from lettergames.core.wordsnap.plays import check_play
from lettergames.core.wordsnap.tiles import ON_TABLE, WILDS, without


class PlainFinder:
    """A slow, simple move generator to check the fast one against."""

    def __init__(self, words):
        self._words = frozenset(words)
        self._prefixes = {word[:length] for word in self._words for length in range(1, len(word) + 1)}

    def plays(self, state):
        """The score of every legal play. One tile that makes several words is here under each of them."""
        found, has_room, openings = {}, cache(state.table.has_room), set(state.table.openings)
        for direction in Direction:
            for start in _starts(state, direction):
                for word, marks in self._spell(state.table, has_room, start, direction, "", "", state.rack):
                    play = Play(start, direction, word, marks)
                    if not openings.isdisjoint(play.places):
                        with suppress(Refusal):
                            found[play] = check_play(state, play, self._words)
        return found

    def _spell(self, table, has_room, place, direction, word, marks, rack):
        if place in table:
            choices = [(table[place].letter, ON_TABLE)]
        else:
            if word in self._words:
                yield word, marks
            usable = dict.fromkeys(rack) if has_room(place) else ()
            choices = [(letter, m) for m in usable for letter in (ascii_uppercase if m in WILDS else m)]
        onward = place.moved(direction)
        for letter, mark in choices:
            if word + letter in self._prefixes:
                left = without(rack, mark)
                yield from self._spell(table, has_room, onward, direction, word + letter, marks + mark, left)


def _starts(state, direction):
    """Every place from which the rack would reach an opening."""
    starts = {}
    for place in state.table.openings:
        empty = 1
        while empty <= len(state.rack):
            starts[place] = None
            place = place.moved(direction, -1)
            empty += place not in state.table
    return starts
