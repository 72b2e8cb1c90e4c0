"""A WordSnap play in the making: tiles put down one by one, and letters typed at a chosen place."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.word_judge import Judge
from lettergames.core.wording import not_in_dictionary
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.line_up import TypedWord, line_up
from lettergames.core.wordsnap.outlook import open_directions
from lettergames.core.wordsnap.placements import placements, with_wilds
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.preview import Preview, preview_of
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.table import Table
from lettergames.core.wordsnap.tiles import Tile, without

MOST_FOUND = 5


@dataclass(frozen=True)
class PlayDraft:
    """The tiles that a player has put down and the letters typed, before the play is made."""

    state: SnapState
    judge: Judge
    placed: Mapping[Place, Tile] = field(default_factory=dict)
    cursor: Place | None = None
    nearby: tuple[Place, ...] = ()  # other places that the click which set the cursor may have meant
    direction: Direction = Direction.ACROSS
    pointed: bool = False  # whether the player chose the direction
    typed: str = ""
    wilds: Mapping[int, str] = field(default_factory=dict)  # asked for by key, by their position in `typed`
    lifted: int | None = None  # the slot of a tile that was clicked on the rack, and waits for its place
    finds_places: bool = False
    choice: int = 0  # among the found places

    @cached_property
    def table(self) -> Table:
        """The table with the placed tiles on it."""
        return self.state.table.plus(self.placed) if self.placed else self.state.table

    @property
    def begun(self) -> bool:
        return bool(self.placed or self.typed or self.wilds) or self.lifted is not None

    @property
    def unnamed_wild(self) -> Place | None:
        """A wild that is on the table and waits for its letter."""
        return next((place for place, tile in self.placed.items() if not tile.letter), None)

    @property
    def needs_place(self) -> bool:
        """Whether a word has been typed without saying where it goes."""
        return bool(self.typed) and self.cursor is None

    @cached_property
    def found(self) -> list[tuple[Play, Score]]:
        """The best few places for the typed word, if this seat has them found for it."""
        if not (self.finds_places and self.needs_place and self.judge.accepts(self.typed)):
            return []
        found = placements(self.state, self.typed, self.judge)
        if wilds := self._typed_word.wilds:
            found = with_wilds(self.state, (play for play, _ in found), wilds)
        allowed = (each for each in found if not any(self.judge.forbids(word.word) for word in each[1].words))
        return list(allowed)[:MOST_FOUND]

    @cached_property
    def preview(self) -> Preview:
        if self.found:
            return preview_of(self.state, self.judge, self.found[self.choice % len(self.found)][0].laid)
        if self.needs_place:
            return Preview(fault=self._why_no_place(), unfinished=True)
        if not self.typed or self.cursor is None:
            return preview_of(self.state, self.judge, self.placed)
        here = self._lined_up_at(self.cursor)
        if here.legal or not self.judge.accepts(self.typed):
            return here
        return next((there for there in map(self._lined_up_at, self.nearby) if there.legal), here)

    @property
    def directions(self) -> list[Direction]:
        """Those in which a word has room at the cursor."""
        return [] if self.cursor is None else open_directions(self.table, self.cursor)

    @property
    def shown_direction(self) -> Direction:
        play = self.preview.play
        return play.direction if play and self.typed and len(play.word) > 1 else self.direction

    def settled(self) -> Self:
        """The same, with typed letters turned into tiles that can be moved. Letters without a tile go."""
        if not (self.typed or self.wilds):
            return self
        placed, rack = {}, self.state.rack
        for place, tile in self.preview.laid.items():
            if tile.mark in rack:
                placed[place], rack = tile, without(rack, tile.mark)
        cursor = next(reversed(placed), self.cursor)
        return replace(self, placed=placed, typed="", wilds={}, cursor=cursor, direction=self.shown_direction)

    def aimed_at(self, place: Place, nearby: tuple[Place, ...] = ()) -> Self:
        """With the cursor there, pointing a way that has room, and that starts a new word if it can."""
        directions = open_directions(self.table, place)
        fresh = [way for way in directions if len(self.state.table.line_through(place, way)) == 1]
        choices = (fresh if place in self.state.table else directions) or directions or [self.direction]
        direction = self.direction if self.direction in choices else choices[0]
        return replace(self, cursor=place, nearby=nearby, direction=direction, pointed=False, lifted=None)

    def with_tile(self, place: Place, tile: Tile) -> Self:
        draft = replace(self, placed={**self.placed, place: tile}, cursor=place, nearby=(), lifted=None)
        others = [at for at in self.placed if at != place] or [
            at for at in place.neighbours() if at in self.table
        ]
        lines = [way for way in Direction if any(place.steps_to(other, way) is not None for other in others)]
        if not lines or self.direction in lines or (self.pointed and not self.placed):
            return draft
        return replace(draft, direction=lines[0])

    def without_tile(self, place: Place) -> Self:
        return replace(self, placed={at: tile for at, tile in self.placed.items() if at != place})

    @property
    def _typed_word(self) -> TypedWord:
        return TypedWord(self.typed, {at: mark for at, mark in self.wilds.items() if at < len(self.typed)})

    def _lined_up_at(self, place: Place) -> Preview:
        # If the player has not picked a direction, use one in which the word fits.
        others = [] if self.pointed else open_directions(self.table, place)
        directions = list(dict.fromkeys([self.direction, *others]))
        return line_up(self.state, self.judge, self._typed_word, place, directions, self.placed)

    def _why_no_place(self) -> Refusal:
        word = self.typed
        if not self.finds_places:
            return Refusal(
                Reason.NOT_CONNECTED, tr("Where does {word} go? Choose its place first.", word=word)
            )
        if self.judge.forbids(word):
            return Refusal(Reason.NOT_A_WORD, self.judge.ruling(word))
        if len(word) < 2:
            return Refusal(Reason.BAD_LINE, tr("A word has at least two letters."))
        if word not in self.judge:
            return Refusal(Reason.NOT_A_WORD, not_in_dictionary((word,)), words=[word])
        return Refusal(Reason.NO_ROOM, tr("{word} does not fit anywhere with your tiles.", word=word))
