"""Making a WordSnap play: what each of one seat's clicks, drags and keys does to its draft."""

from dataclasses import replace
from random import Random
from typing import Any

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.wordsnap.actions import Action, Pass, Play
from lettergames.core.wordsnap.bag import exchange_of
from lettergames.core.wordsnap.places import ORIGIN, Direction, Place
from lettergames.core.wordsnap.plays import check_on_rack
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.tiles import WILDS, Tile, without
from lettergames.models.game import GameModel
from lettergames.models.wordsnap.draft import PlayDraft, marks_of
from lettergames.models.wordsnap.racks import RackOrder
from lettergames.models.wordsnap.table_spots import Point, nearest_spot, tile_at, towards, within_reach
from lettergames.models.wordsnap.table_typing import next_gap
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json
from lettergames.storage.formats.wordsnap_codec import read_place

_LONGEST = 26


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
    def taught(self) -> Play | None:
        """The play that a tutorial asks for."""
        return lesson.move if (lesson := self._model.lesson) else None

    def click(self, point: Point) -> None:
        """Aim at a tile or an empty place. A tile that is being laid goes back, and a wild asks again."""
        draft = self._steady()
        place = tile_at(draft.table, point)
        if place and place in draft.placed:
            if draft.placed[place].wild:
                self._redraft(draft.with_tile(place, Tile("", draft.placed[place].mark)))
            else:
                self.take_back(place)
            return
        # What was typed without a place moves to the place that is clicked.
        draft = self.draft if self.draft.roaming else draft
        draft = replace(draft, direction=self.taught.direction) if self.taught else draft
        self._redraft(draft.aimed_at(place or nearest_spot(draft.table, draft.placed, point)))

    def choose_fit(self, index: int) -> None:
        self._redraft(replace(self.draft, choice=index))

    def move_cursor(self, right: int, down: int) -> None:
        """An arrow key. It chooses among the places where the typed word fits, if there are any."""
        draft = self.draft
        if draft.fits:
            self.choose_fit(draft.choice + right + down)
        elif draft.cursor is None:
            self._redraft(draft.aimed_at(self._first_cursor()))
        else:
            self._redraft(draft.aimed_at(towards(draft.table, draft.cursor, right, down)))

    def slide_cursor(self, steps: int) -> None:
        """Along the chosen direction, which reaches the places that lie between rows and columns."""
        draft = self.draft
        place = (draft.cursor or self._first_cursor()).moved(draft.direction, steps)
        if within_reach(draft.table, place):
            self._redraft(replace(draft, cursor=place))

    def point(self, direction: Direction) -> None:
        self._redraft(replace(self.draft, direction=direction, pointed=True))

    def turn(self) -> None:
        direction, ways = self.draft.direction, self.draft.directions
        if ways:
            self.point(ways[(ways.index(direction) + 1) % len(ways)] if direction in ways else ways[0])

    def type(self, letters: str) -> None:
        draft = self.draft
        if (wild := self.draft.unnamed_wild) is not None:
            self._redraft(draft.with_tile(wild, Tile(letters[0], draft.placed[wild].mark)))
        else:
            self._retype((draft.typed + letters)[:_LONGEST])

    def type_wild(self, mark: str) -> None:
        """In a word that has no place yet, it stands for the next letter. Otherwise it is laid."""
        draft = self.draft
        used = "".join(draft.wilds.values()) if draft.cursor is None else marks_of(draft.preview.laid)
        check_on_rack(self.order.marks, mark * (used.count(mark) + 1), {})
        if draft.cursor is None:
            self._redraft(replace(draft, wilds={**draft.wilds, len(draft.typed): mark}))
        else:
            self.lay(self.slots.index(mark))

    def erase(self) -> None:
        draft = self.draft
        if len(draft.typed) in draft.wilds:
            self._retype(draft.typed)
        elif draft.typed:
            self._retype(draft.typed[:-1])
        elif draft.placed:
            self.take_back(list(draft.placed)[-1])

    def landing(self, point: Point, moving: Place | None) -> Place:
        """Where a dragged tile would snap, or the laid tile whose place it would take."""
        draft = self._steady()
        if moving is not None:
            draft = draft.without_tile(moving)
        outlined = tile_at(self.taught.laid if self.taught else (), point)
        return (
            outlined
            or tile_at(draft.placed, point, reach=0.3)
            or nearest_spot(draft.table, draft.placed, point)
        )

    def lay(self, index: int, place: Place | None = None) -> None:
        """Put a tile from the rack in a place, or else next along from the cursor."""
        mark, draft = self.order.marks[index], self._steady()
        if place is None:
            if draft.cursor is None:
                raise Refusal(
                    Reason.NOT_CONNECTED, tr("Drag the tile to the table, or first click where it goes.")
                )
            place = next_gap(draft.table, draft.cursor, draft.direction)
        replaced = draft.placed[place].letter if place in draft.placed else ""
        self.order.lift(index)
        self._redraft(draft.with_tile(place, Tile(replaced if mark in WILDS else mark, mark)))

    def move(self, start: Place, place: Place) -> None:
        """Move a laid tile. On another laid tile, the two change places."""
        draft = self._steady()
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
        return None if self.draft.roaming else self.confirm()  # a roaming word still needs its place

    def pass_turn(self) -> Action:
        return Pass()

    def exchange(self, marks: str) -> Action:
        return exchange_of(marks, self._model.state.bag)

    def shuffle(self, chance: Random) -> None:
        self.order.shuffle(chance)

    def sort(self) -> None:
        self.order.sort()

    def reorder(self, index: int, to: int) -> None:
        self.order.move(index, to)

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
        draft = replace(self.draft, typed=typed, wilds=wilds, choice=0, judge=self._model.judge)
        plays = [play for play, _ in draft.fits] if self.taught else []
        self._redraft(
            replace(draft, choice=plays.index(self.taught) if self.taught and self.taught in plays else 0)
        )

    def _steady(self) -> PlayDraft:
        """The draft with only real tiles in it: a wild that never got its letter goes back."""
        wild = self.draft.unnamed_wild
        return self.draft.settled() if wild is None else self.draft.without_tile(wild)

    def _first_cursor(self) -> Place:
        return next(reversed(self._model.state.last_play), ORIGIN)

    def _blank_draft(self) -> PlayDraft:
        # The draft is part of the seat's view, so it holds no other rack and no bag.
        state = replace(self._model.state.as_seen_by(self.seat), bag="")
        return PlayDraft(state, self._model.judge, cursor=None if state.table else ORIGIN)

    def _redraft(self, draft: PlayDraft) -> None:
        self.draft = replace(draft, judge=self._model.judge)
