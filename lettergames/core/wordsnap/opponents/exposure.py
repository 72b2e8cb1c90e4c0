"""What a play leaves open to the next player: wilds to build on, and high-scoring words to make longer."""

from collections.abc import Mapping
from math import comb
from string import ascii_uppercase

from lettergames.core.lexicon import Lexicon
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.moves.table_index import STEPS, TableIndex, key_of
from lettergames.core.wordsnap.opponents.keeping import Features
from lettergames.core.wordsnap.opponents.view import View
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, RACK_SIZE, WILDS, Tile

_ORDINARY_WORD = 8  # points: to score such a word again is no better than any other play
_SIDES = {
    direction: [
        sign * step for other, (step, _, _) in STEPS.items() if other != direction for sign in (1, -1)
    ]
    for direction in Direction
}


class Exposure:
    """Measures the chances that a play gives to the next player."""

    def __init__(self, view: View, words: Lexicon) -> None:
        self._view, self._words = view, words
        self._index = TableIndex(view.table.items())
        self._wilds = {place: tile for place, tile in view.table.items() if tile.wild}

    def as_it_is(self) -> Features:
        """Of the table before any play."""
        return self._wild_features(_After(self._index, {}), self._wilds)

    def after(self, play: Play, main_word_points: float) -> Features:
        laid = play.laid
        table = _After(self._index, laid)
        wilds = self._wilds | {place: tile for place, tile in laid.items() if tile.wild}
        features = self._wild_features(table, wilds)
        if (stake := main_word_points - _ORDINARY_WORD) > 0:
            before = table.free_places(play.at, play.direction, -1)
            beyond = table.free_places(play.places[-1], play.direction, 1)
            hooks = self._hooks(play.word, before, beyond)
            features["hook"] = stake * self._chance_of_holding(hooks)
            features["hook for a wild"] = stake * self._chance_of_holding(WILDS) if hooks else 0
            features["longer word"] = stake * self._extensions(play.word, before, beyond)
        return features

    def _wild_features(self, table: "_After", wilds: Mapping[Place, Tile]) -> Features:
        rooms = [table.room_around(place, tile) for place, tile in wilds.items()]
        return {
            "open wilds": sum(room > 0 for room in rooms),
            "roomy wilds": sum(room >= RACK_SIZE for room in rooms),
            "room at the best wild": min(max(rooms, default=0), RACK_SIZE) / RACK_SIZE,
        }

    def _hooks(self, word: str, before: int, beyond: int) -> str:
        return "".join(
            letter
            for letter in ascii_uppercase
            if (before and letter + word in self._words) or (beyond and word + letter in self._words)
        )

    def _extensions(self, word: str, before: int, beyond: int) -> float:
        """From 0 to 1: how many words two or three letters longer would fit over this one."""
        found = 0
        for added in (2, 3):
            shelf, blanks = self._words.shelf(len(word) + added), [None] * added
            found += shelf.fitting([*blanks, *word]).bit_count() if before >= added else 0
            found += shelf.fitting([*word, *blanks]).bit_count() if beyond >= added else 0
        return found / (found + 4)

    def _chance_of_holding(self, marks: str) -> float:
        unseen = self._view.unseen
        held, others = min(RACK_SIZE, len(unseen)), len(unseen) - sum(map(unseen.count, marks))
        return 1 - comb(others, held) / comb(len(unseen), held)


class _After:
    """The table with a play on it, without surveying the old tiles again."""

    def __init__(self, index: TableIndex, laid: Mapping[Place, Tile]) -> None:
        self._old, self._new = index, TableIndex(laid.items())
        self._taken = index.tiles.keys() | self._new.tiles.keys()

    def room_around(self, place: Place, wild: Tile) -> int:
        """The most free places that a new word through a wild could use."""
        key, most = key_of(place), 0
        for direction, (step, _, _) in STEPS.items():
            in_a_word = key + step in self._taken or key - step in self._taken
            if not in_a_word and (direction.diagonal or wild.mark != DIAGONAL_WILD):
                most = max(
                    most, self.free_places(place, direction, 1) + self.free_places(place, direction, -1)
                )
        return most

    def free_places(self, place: Place, direction: Direction, sign: int) -> int:
        """How many tiles could be laid onwards from a place without touching any other."""
        key, (x, y) = key_of(place), place.point
        step, right, down = STEPS[direction]
        for free in range(RACK_SIZE):
            key, x, y = key + sign * step, x + sign * right, y + sign * down
            if not (self._old.has_room(key, x, y) and self._new.has_room(key, x, y)):
                return free
            if not self._taken.isdisjoint([key + side for side in _SIDES[direction]]):
                return free
        return RACK_SIZE
