"""A WordSnap play in the making: tiles put down one by one, and letters typed from the cursor."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord
from lettergames.core.word_judge import Judge
from lettergames.core.wording import not_in_dictionary
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.outlook import open_directions
from lettergames.core.wordsnap.placements import placements, with_wilds
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.plays import check_play, play_of
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.table import Table
from lettergames.core.wordsnap.tiles import Tile, without
from lettergames.models.wordsnap.table_typing import readings, tiles_for


@dataclass(frozen=True)
class Preview:
    """What the tiles being laid would come to."""

    laid: Mapping[Place, Tile] = field(default_factory=dict)
    play: Play | None = None
    score: Score | None = None  # also when only the dictionary objects
    fault: Refusal | None = None

    @property
    def doubt(self) -> int:
        """For choosing among readings of what was typed: the least doubtful wins."""
        if self.fault is None:
            return 0 if self.laid else 1
        return 1 if self.fault.reason == Reason.NOT_A_WORD else 2


@dataclass(frozen=True)
class PlayDraft:
    """The tiles that a player has put down and the letters typed, before the play is made."""

    state: SnapState
    judge: Judge
    placed: Mapping[Place, Tile] = field(default_factory=dict)
    cursor: Place | None = None
    direction: Direction = Direction.ACROSS
    pointed: bool = False  # whether the player chose the direction
    typed: str = ""
    wilds: Mapping[int, str] = field(default_factory=dict)  # asked for by key, by their place in `typed`
    choice: int = 0  # among the places where a word fits that was typed without a cursor

    @cached_property
    def table(self) -> Table:
        """The table with the placed tiles on it."""
        return self.state.table.plus(self.placed)

    @property
    def begun(self) -> bool:
        return bool(self.placed or self.typed or self.wilds)

    @property
    def unnamed_wild(self) -> Place | None:
        """A wild that is on the table and waits for its letter."""
        return next((place for place, tile in self.placed.items() if not tile.letter), None)

    @property
    def roaming(self) -> bool:
        """Whether a word has been typed without saying where it goes."""
        return bool(self.typed) and self.cursor is None

    @cached_property
    def fits(self) -> list[tuple[Play, Score]]:
        if not self.roaming or not self._counts(self.typed):
            return []
        found = placements(self.state, self.typed, self.judge)
        if wilds := {index: mark for index, mark in self.wilds.items() if index < len(self.typed)}:
            found = with_wilds(self.state, (play for play, _ in found), wilds)
        return [fit for fit in found if not any(self.judge.forbids(word.word) for word in fit[1].words)]

    @cached_property
    def preview(self) -> Preview:
        if self.fits:
            return self._preview(self.fits[self.choice % len(self.fits)][0].laid)
        if self.roaming:
            return Preview(fault=self._why_nowhere())
        if not self.typed or self.cursor is None:
            return self._preview(self.placed)
        best = self._typed_along(self.cursor, [self.direction])
        # If the player has not picked a direction, use one in which the word fits.
        return (
            best
            if self.pointed or best.doubt < 2
            else self._typed_along(self.cursor, [self.direction, *self.directions])
        )

    def _typed_along(self, cursor: Place, directions: list[Direction]) -> Preview:
        rack = without(self.state.rack, marks_of(self.placed))
        previews = (
            self._preview({**self.placed, **tiles_for(letters, rack, self.table, direction)})
            for direction in directions
            for letters in readings(self.table, cursor, direction, self.typed)
        )
        return min(previews, key=lambda preview: preview.doubt)

    @property
    def directions(self) -> list[Direction]:
        return [] if self.cursor is None else open_directions(self.table, self.cursor)

    def settled(self) -> Self:
        """The same, with typed letters turned into tiles that can be moved. Letters without a tile go."""
        if not (self.typed or self.wilds):
            return self
        placed, rack = {}, self.state.rack
        for place, tile in self.preview.laid.items():
            if tile.mark in rack:
                placed[place], rack = tile, without(rack, tile.mark)
        play = self.preview.play if self.fits else None
        cursor, direction = (play.places[-1], play.direction) if play else (self.cursor, self.direction)
        return replace(self, placed=placed, typed="", wilds={}, cursor=cursor, direction=direction)

    def aimed_at(self, place: Place) -> Self:
        """With the cursor there, pointing a way that has room, and that starts a new word if it can."""
        directions = open_directions(self.table, place)
        fresh = [way for way in directions if len(self.state.table.line_through(place, way)) == 1]
        choices = (fresh if place in self.state.table else directions) or directions or [self.direction]
        direction = self.direction if self.direction in choices else choices[0]
        return replace(self, cursor=place, direction=direction, pointed=False, wilds={})

    def with_tile(self, place: Place, tile: Tile) -> Self:
        draft = replace(self, placed={**self.placed, place: tile}, cursor=place)
        others = self.placed or [near for near in place.neighbours() if near in self.table]
        lines = [way for way in Direction if any(place.steps_to(other, way) is not None for other in others)]
        return draft if self.direction in lines or not lines else replace(draft, direction=lines[0])

    def without_tile(self, place: Place) -> Self:
        return replace(self, placed={at: tile for at, tile in self.placed.items() if at != place})

    def _counts(self, word: str) -> bool:
        return self.judge.accepts(word) and len(word) > 1

    def _why_nowhere(self) -> Refusal:
        word = self.typed
        if self.judge.forbids(word):
            return Refusal(Reason.NOT_A_WORD, self.judge.ruling(word))
        if len(word) < 2:
            return Refusal(Reason.BAD_LINE, tr("A word has at least two letters."))
        if not self._counts(word):
            return Refusal(Reason.NOT_A_WORD, not_in_dictionary((word,)), words=[word])
        return Refusal(
            Reason.NO_ROOM,
            tr("{word} fits nowhere with your tiles. Click a tile to see what stops it there.", word=word),
        )

    def _preview(self, laid: Mapping[Place, Tile]) -> Preview:
        if not laid or not all(tile.letter for tile in laid.values()):
            return Preview(laid)
        play = score = None
        try:
            play = play_of(self.state.table, laid)
            self.judge.check_allowed([play.word])
            score = check_play(self.state, play, AnyWord())
            self.judge.check_allowed(word.word for word in score.words)
            check_play(self.state, play, self.judge)
        except Refusal as refusal:
            return Preview(laid, play, score if refusal.words else None, self._located(refusal, play, laid))
        return Preview(laid, play, score)

    def _located(self, refusal: Refusal, play: Play | None, laid: Mapping[Place, Tile]) -> Refusal:
        """A first play is judged at the origin, wherever its tiles lie: point at them where they are."""
        if play is None or self.state.table:
            return refusal
        moved = dict(zip(play.places, sorted(laid, key=lambda place: place.point), strict=True))
        where = (at for place, at in moved.items() if place in refusal.where)
        return Refusal(refusal.reason, refusal.message, where, refusal.words)


def marks_of(tiles: Mapping[Place, Tile]) -> str:
    return "".join(tile.mark for tile in tiles.values())
