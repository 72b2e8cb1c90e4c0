"""Making a WordSnap play: what each of one seat's clicks, drags and keys does to its draft."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.wordsnap.actions import Action, Pass, Play
from lettergames.core.wordsnap.bag import exchange_of
from lettergames.core.wordsnap.places import ORIGIN, Direction, Place
from lettergames.core.wordsnap.plays import check_on_rack
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.tiles import WILDS, Tile, marks_of, without
from lettergames.models.game import GameModel
from lettergames.models.wordsnap.draft import PlayDraft
from lettergames.models.wordsnap.racks import RackOrder
from lettergames.models.wordsnap.table_spots import (
    Point,
    crowded_spot,
    nearest_spot,
    openings_near,
    spots_around,
    tile_at,
    towards,
    within_reach,
)
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json
from lettergames.storage.formats.wordsnap_codec import read_place

_LONGEST = 26


@dataclass(frozen=True)
class DropSpot:
    """What is shown while a tile is held over the table."""

    target: Place | None = None  # where it would snap, or the laid tile whose place it would take
    free: Collection[Place] = ()  # the free places near it
    no_room: Place | None = None  # the place under it, if there is no room there
    in_the_way: Collection[Place] = ()


class SnapInput:
    """One seat's draft and the order of its rack. Both can be changed while others play."""

    def __init__(self, model: GameModel[SnapState, Action, Any, Any], seat: int) -> None:
        self._model, self.seat = model, seat
        self.order = RackOrder("".join(model.options.racks[seat : seat + 1]))
        self.order.match(model.state.players[seat].rack)
        self.draft: PlayDraft = self._blank_draft()

    @property
    def slots(self) -> list[str]:
        """The rack as shown."""
        return self.order.slots(marks_of(self.draft.preview.laid))

    @property
    def drafting(self) -> bool:
        return self.draft.begun

    @property
    def is_touched(self) -> bool:
        as_dealt = RackOrder("")
        as_dealt.match(self._model.state.players[self.seat].rack)
        return bool(self.saved()) or self.order.marks != as_dealt.marks

    def click(self, point: Point) -> None:
        """Choose a tile or an empty place. A tile that is being laid goes back, and a wild asks again."""
        draft = self._settled_draft()
        place = tile_at(draft.table, point)
        if draft.lifted is not None and place is None:
            self.lay(draft.lifted, self.drop_spot(point, None).target)
        elif place is None or place not in draft.placed:
            # A word that was only typed moves to the place that is clicked.
            self._aim(draft if self.draft.placed else self.draft, point)
        elif draft.placed[place].wild:
            self._redraft(draft.with_tile(place, Tile("", draft.placed[place].mark)))
        else:
            self.take_back(place)

    def choose_found(self, index: int) -> None:
        self._redraft(replace(self.draft, choice=index))

    def toggle_finding(self) -> None:
        """Turn "Find places for me" on or off for this seat."""
        seats = set(self._model.options.finds_places) ^ {self.seat}
        self._model.set_options(finds_places=tuple(sorted(seats)))
        self.cancel()

    def move_cursor(self, right: int, down: int) -> None:
        """An arrow key. It chooses among the places that were found, if there are any."""
        draft = self.draft
        if draft.found:
            self.choose_found(draft.choice + right + down)
        elif draft.cursor is None:
            self._redraft(draft.aimed_at(self._first_cursor()))
        else:
            self._redraft(draft.aimed_at(towards(draft.table, draft.cursor, right, down)))

    def slide_cursor(self, steps: int) -> None:
        """Along the chosen direction, which reaches the places that lie between rows and columns."""
        draft = self.draft
        place = (draft.cursor or self._first_cursor()).moved(draft.direction, steps)
        if within_reach(draft.table, place):
            self._redraft(replace(draft, cursor=place, nearby=()))

    def point(self, direction: Direction) -> None:
        self._redraft(replace(self.draft, direction=direction, pointed=True))

    def turn(self) -> None:
        direction, ways = self.draft.shown_direction, self.draft.directions
        if ways:
            self.point(ways[(ways.index(direction) + 1) % len(ways)] if direction in ways else ways[0])

    def type(self, letters: str) -> None:
        draft = self.draft
        if (wild := self.draft.unnamed_wild) is not None:
            self._redraft(draft.with_tile(wild, Tile(letters[0], draft.placed[wild].mark)))
        else:
            self._retype((draft.typed + letters)[:_LONGEST])
            suggested = self._suggested()
            if suggested and draft.cursor is None and self.draft.typed == suggested.word:
                self._aim(self.draft, suggested.at.point)  # the outlines already show where it goes

    def type_wild(self, mark: str) -> None:
        """The next letter that is typed will be this wild."""
        draft = self.draft
        wilds = {**draft.wilds, len(draft.typed): mark}
        check_on_rack(self.order.marks, "".join(wilds.values()) + marks_of(draft.placed), {})
        self._redraft(replace(draft, wilds=wilds))

    def erase(self) -> None:
        draft = self.draft
        if len(draft.typed) in draft.wilds:
            self._retype(draft.typed)
        elif draft.typed:
            self._retype(draft.typed[:-1])
        elif draft.placed:
            self.take_back(list(draft.placed)[-1])

    def drop_spot(self, point: Point, moving: Place | None) -> DropSpot:
        """What a tile that is held over the point would do. `moving` is where it was lifted from."""
        draft = self._settled_draft()
        if moving is not None:
            draft = draft.without_tile(moving)
        table, crowded = draft.table, crowded_spot(draft.table, point)
        target = (
            tile_at(self._outlines(), point)
            or tile_at(draft.placed, point, reach=0.3)
            or nearest_spot(table, draft.placed, point)
        )
        return DropSpot(
            target, openings_near(table, point), crowded, table.in_the_way(crowded) if crowded else ()
        )

    def lay(self, index: int, place: Place | None = None) -> None:
        """Put a tile from the rack in a place, or else next along from the cursor.

        With neither, the tile is lifted, and the next click on the table lays it.
        """
        mark, draft = self.order.marks[index], self._settled_draft()
        if place is None:
            if draft.cursor is None:
                self._redraft(replace(draft, lifted=None if draft.lifted == index else index))
                return
            place = _next_place(draft, draft.cursor)
            place = self._outline_for(mark, draft, place) or place
        replaced = draft.placed[place].letter if place in draft.placed else ""
        self.order.lift(index)
        self._redraft(draft.with_tile(place, Tile(replaced if mark in WILDS else mark, mark)))

    def move(self, start: Place, place: Place) -> None:
        """Move a laid tile. On another laid tile, the two change places."""
        draft = self._settled_draft()
        if start in draft.placed:
            other = draft.placed.get(place)
            moved = draft.without_tile(start).with_tile(place, draft.placed[start])
            self._redraft(moved.with_tile(start, other) if other else moved)

    def take_back(self, place: Place) -> None:
        draft = self.draft.settled().without_tile(place)
        self._redraft(replace(draft, cursor=place if draft.table else ORIGIN))

    def cancel(self) -> None:
        self._redraft(self._blank_draft())

    def confirm(self) -> Action:
        preview = replace(self.draft, judge=self._model.judge).preview
        if (wild := self.draft.unnamed_wild) is not None:
            raise Refusal(Reason.BAD_LINE, tr("Choose a letter for the wild first."), [wild])
        if preview.fault or not preview.play:
            raise preview.fault or Refusal(Reason.BAD_LINE, tr("Lay some tiles first."))
        return preview.play

    def retry(self) -> Action | None:
        self._redraft(self.draft)
        return None if self.draft.needs_place else self.confirm()

    def time_up(self) -> Action:
        """What happens when the egg timer runs out: a legal word that is laid is played."""
        preview = replace(self.draft, judge=self._model.judge).preview
        return preview.play if preview.legal and preview.play else Pass()

    def pass_turn(self) -> Action:
        return Pass()

    def exchange(self, marks: str) -> Action:
        return exchange_of(marks, self._model.state.bag)

    def shuffle(self, chance: Random) -> None:
        self.order.shuffle(chance)
        self._put_down()

    def sort(self) -> None:
        self.order.sort()
        self._put_down()

    def reorder(self, index: int, to: int) -> None:
        self.order.move(index, to)
        self._put_down()

    def lay_out(self, move: Play) -> None:
        self.draft = replace(
            self._blank_draft(), placed=move.laid, cursor=list(move.laid)[-1], direction=move.direction
        )

    def restart(self) -> None:
        self.order.match(self._model.state.players[self.seat].rack)
        self.draft = self._blank_draft()

    def saved(self) -> Json:
        draft = self.draft
        if not (draft.placed or draft.typed):
            return {}
        return {
            "tiles": [{"at": list(at), "letter": t.letter, "mark": t.mark} for at, t in draft.placed.items()],
            "typed": draft.typed,
            "direction": draft.direction.value,
            **({} if draft.cursor is None else {"at": list(draft.cursor)}),
        }

    def restore(self, saved: Fields) -> None:
        """Tiles that are not on the rack, or have no room, are left out."""
        draft, rack = self.draft, self.order.marks
        for tile in saved.tables("tiles", "tile"):
            place, mark = read_place(tile), tile.get("mark", str)
            if mark in list(rack) and draft.table.has_room(place):
                letter = tile.word("letter")[0] if tile.get("letter", str) else ""
                draft = draft.with_tile(place, Tile(letter if mark in WILDS else mark, mark))
                rack = without(rack, mark)
        self.draft = replace(
            draft,
            typed=saved.word("typed")[:_LONGEST] if saved.get("typed", str, "") else "",
            direction=Direction(saved.get("direction", str, draft.direction.value)),
            cursor=read_place(saved) if "at" in saved else draft.cursor,
        )

    def _retype(self, typed: str) -> None:
        wilds = {index: mark for index, mark in self.draft.wilds.items() if index < len(typed)}
        self._redraft(replace(self.draft, typed=typed, wilds=wilds, choice=0, lifted=None))

    def _aim(self, draft: PlayDraft, point: Point) -> None:
        suggested = self._suggested()
        if suggested and (place := tile_at(suggested.places, point)):
            self._redraft(replace(draft, direction=suggested.direction).aimed_at(place))
        elif place := tile_at(draft.table, point):
            self._redraft(draft.aimed_at(place))
        else:
            place = nearest_spot(draft.table, draft.placed, point)
            self._redraft(draft.aimed_at(place, spots_around(draft.table, point)))

    def _put_down(self) -> None:
        """A lifted tile is known by its slot, which a new order of the rack changes."""
        self._redraft(replace(self.draft, lifted=None))

    def _suggested(self) -> Play | None:
        return lesson.move if (lesson := self._model.lesson) else None

    def _outline_for(self, mark: str, draft: PlayDraft, next_place: Place) -> Place | None:
        """Once a learner has begun on the tutorial's outlines, a clicked tile goes to its own outline."""
        outlines = suggested.laid if (suggested := self._suggested()) else {}
        if not draft.placed or next_place in outlines or not draft.placed.keys() <= outlines.keys():
            return None
        return next(
            (at for at, tile in outlines.items() if tile.mark == mark and at not in draft.placed), None
        )

    def _outlines(self) -> Collection[Place]:
        """The places that a tutorial has drawn on the table, as far as they are still free."""
        suggested, table = self._suggested(), self.draft.table
        return [at for at in suggested.laid if at in table or table.has_room(at)] if suggested else ()

    def _settled_draft(self) -> PlayDraft:
        """The draft with only real tiles in it: a wild that never got its letter goes back."""
        wild = self.draft.unnamed_wild
        return self.draft.settled() if wild is None else self.draft.without_tile(wild)

    def _first_cursor(self) -> Place:
        return next(reversed(list(self._model.state.table)), ORIGIN)

    def _blank_draft(self) -> PlayDraft:
        # The draft is part of the seat's view, so it holds no other rack and no bag.
        state = replace(self._model.state.as_seen_by(self.seat), bag="")
        finds_places = self.seat in self._model.options.finds_places
        return PlayDraft(
            state, self._model.judge, cursor=None if state.table else ORIGIN, finds_places=finds_places
        )

    def _redraft(self, draft: PlayDraft) -> None:
        self.draft = replace(draft, judge=self._model.judge)
        if self.draft.found:
            self._model.set_options(helped=True)


def _next_place(draft: PlayDraft, cursor: Place) -> Place:
    """After the line through the cursor or, if there is room only there, before it."""
    after, before = (draft.table.next_gap(cursor, draft.direction, steps) for steps in (1, -1))
    return before if draft.table.has_room(before) and not draft.table.has_room(after) else after
