"""Making a WordSnap play: what each click, drag and key does to the draft."""

from dataclasses import replace

from lettergames.controllers.wordsnap.draft import Draft, marks_of
from lettergames.controllers.wordsnap.table_spots import Point, nearest_spot, tile_at, towards, within_reach
from lettergames.controllers.wordsnap.table_typing import next_gap
from lettergames.controllers.wordsnap.turns import SnapTurns
from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.places import ORIGIN, Direction, Place
from lettergames.core.wordsnap.plays import check_on_rack
from lettergames.core.wordsnap.tiles import WILDS, Tile

_LONGEST = 26


class SnapGame(SnapTurns):
    draft: Draft

    @property
    def slots(self) -> list[str]:
        """The rack as shown. Nothing while it is covered."""
        return self.order.slots(marks_of(self.draft.preview.laid))

    @property
    def drafting(self) -> bool:
        return bool(self.draft.placed or self.draft.typed or self.draft.wilds)

    @property
    def taught(self) -> Play | None:
        """The play that a tutorial asks for."""
        return self.lesson.move if self.lesson and isinstance(self.lesson.move, Play) else None

    @property
    def unnamed_wild(self) -> Place | None:
        """A wild that is on the table and waits for its letter."""
        return next((place for place, tile in self.draft.placed.items() if not tile.letter), None)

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
        if (wild := self.unnamed_wild) is not None:
            self._redraft(draft.with_tile(wild, Tile(letters[0], draft.placed[wild].mark)))
        else:
            self._retype((draft.typed + letters)[:_LONGEST])

    def type_wild(self, mark: str) -> None:
        """In a word that has no place yet, it stands for the next letter. Otherwise it is laid."""
        draft = self.draft
        if not self.in_turn:
            return
        used = "".join(draft.wilds.values()) if draft.cursor is None else marks_of(draft.preview.laid)
        try:
            check_on_rack(self.state.rack, mark * (used.count(mark) + 1), {})
        except Refusal as refusal:
            self._update(refusal)
            return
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
        if not self.in_turn:
            return
        mark, draft = self.order.marks[index], self._steady()
        if place is None:
            if draft.cursor is None:
                self._update(
                    Refusal(
                        Reason.NOT_CONNECTED, tr("Drag the tile to the table, or first click where it goes.")
                    )
                )
                return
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

    def confirm(self) -> None:
        preview = replace(self.draft, judge=self.judge).preview
        if self.unnamed_wild is not None:
            self._update(
                Refusal(Reason.BAD_LINE, tr("Choose a letter for the wild first."), [self.unnamed_wild])
            )
        elif preview.fault or not preview.play:
            self._update(preview.fault or Refusal(Reason.BAD_LINE, tr("Lay some tiles first.")))
        else:
            self._act(preview.play)

    def _overruled(self) -> None:
        if self.draft.roaming:  # its place has yet to be chosen
            self.draft = replace(self.draft, judge=self.judge)
            self._update()
        else:
            self.covered = False  # the play is made at once, and the next turn begins covered
            self.confirm()

    def _retype(self, typed: str) -> None:
        wilds = {index: mark for index, mark in self.draft.wilds.items() if index < len(typed)}
        draft = replace(self.draft, typed=typed, wilds=wilds, choice=0, judge=self.judge)
        plays = [play for play, _ in draft.fits] if self.taught else []
        self._redraft(
            replace(draft, choice=plays.index(self.taught) if self.taught and self.taught in plays else 0)
        )

    def _lay_out(self, move: Play) -> None:
        self.draft = replace(
            self._blank_draft(), placed=move.laid, cursor=list(move.laid)[-1], direction=move.direction
        )

    def _steady(self) -> Draft:
        """The draft with only real tiles in it: a wild that never got its letter goes back."""
        wild = self.unnamed_wild
        return self.draft.settled() if wild is None else self.draft.without_tile(wild)

    def _first_cursor(self) -> Place:
        return next(reversed(self.state.last_play), ORIGIN)

    def _blank_draft(self) -> Draft:
        return Draft(self.state, self.judge, cursor=None if self.state.table else ORIGIN)

    def _redraft(self, draft: Draft) -> None:
        if self.in_turn:
            self.draft, self.ran_out_of_time = replace(draft, judge=self.judge), False
            self._update()

    def _rewound(self) -> None:
        super()._rewound()
        self.draft = self._blank_draft()
