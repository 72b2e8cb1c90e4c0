"""Playing WordSnap at one screen: the cover, the rack, and what each gesture does to the draft."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property

from lettergames.controllers.game import GameController
from lettergames.controllers.racks import RackOrder
from lettergames.controllers.table_spots import Point, nearest_spot, tile_at, towards, within_reach
from lettergames.controllers.table_typing import next_gap
from lettergames.controllers.wordsnap_draft import Draft, marks_of
from lettergames.core.game import Reason, Refusal
from lettergames.core.wordsnap.actions import Action, Pass
from lettergames.core.wordsnap.bag import exchange_of
from lettergames.core.wordsnap.moves import scored_plays
from lettergames.core.wordsnap.places import ORIGIN, Direction, Place
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.tiles import WILDS, Tile

_LONGEST = 26


class SnapGame(GameController[SnapState, Action]):
    draft: Draft
    covered = False

    def begin(self) -> None:
        self._orders: dict[int, RackOrder] = defaultdict(RackOrder)
        super().begin()

    @property
    def in_turn(self) -> bool:
        return not (self.covered or self.state.over)

    @property
    def order(self) -> RackOrder:
        return self._orders[self.state.seat]

    @property
    def slots(self) -> list[str]:
        """The rack as shown. Nothing while it is covered."""
        return self.order.slots(marks_of(self.draft.preview.laid)) if self.in_turn else []

    @property
    def unnamed_wild(self) -> Place | None:
        """A wild that is on the table and waits for its letter."""
        return next((place for place, tile in self.draft.placed.items() if not tile.letter), None)

    @cached_property
    def nobody_can_play(self) -> bool:
        state = self.state
        return not state.bag and not any(
            next(scored_plays(state.as_seen_by(seat), self.judge.lexicon), None)
            for seat in range(len(state.players))
        )

    def uncover(self) -> None:
        self.covered = False
        self._update()

    def shuffle(self) -> None:
        self.order.shuffle(self.chance)
        self.changed.emit()

    def sort(self) -> None:
        self.order.sort()
        self.changed.emit()

    def reorder(self, index: int, to: int) -> None:
        self.order.move(index, to)
        self.changed.emit()

    def click(self, point: Point) -> None:
        """Aim at a tile or an empty place. A tile that is being laid goes back to the rack."""
        draft = self._steady()
        place = tile_at(draft.table, point)
        if place and place in draft.placed:
            self.take_back(place)
        else:
            self._redraft(draft.aimed_at(place or nearest_spot(draft.table, draft.placed, point)))

    def move_cursor(self, right: int, down: int) -> None:
        draft = self.draft
        place = (
            self._first_cursor() if draft.cursor is None else towards(draft.table, draft.cursor, right, down)
        )
        self._redraft(draft.aimed_at(place))

    def slide_cursor(self, steps: int) -> None:
        """Along the chosen direction, which reaches the places that lie between rows and columns."""
        draft = self.draft
        place = (draft.cursor or self._first_cursor()).moved(draft.direction, steps)
        if within_reach(draft.table, place):
            self._redraft(replace(draft, cursor=place))

    def point(self, direction: Direction) -> None:
        self._redraft(replace(self.draft, direction=direction))

    def turn(self) -> None:
        draft = self.draft
        ways = draft.directions
        if ways:
            self.point(
                ways[(ways.index(draft.direction) + 1) % len(ways)] if draft.direction in ways else ways[0]
            )

    def type(self, letters: str) -> None:
        draft = self.draft
        if not self.in_turn:
            return
        if (wild := self.unnamed_wild) is not None:
            self._redraft(draft.with_tile(wild, Tile(letters[0], draft.placed[wild].mark)))
        elif draft.cursor is None:
            self._update(
                Refusal(Reason.NOT_CONNECTED, "First click the tile to build on, or find it with the arrows.")
            )
        else:
            self._redraft(replace(draft, typed=(draft.typed + letters)[:_LONGEST]))

    def erase(self) -> None:
        draft = self.draft
        if draft.typed:
            self._redraft(replace(draft, typed=draft.typed[:-1]))
        elif draft.placed:
            self.take_back(list(draft.placed)[-1])

    def landing(self, point: Point, moving: Place | None) -> Place:
        """Where a tile from the rack, or one that is being moved, would snap."""
        draft = self._steady()
        if moving is not None:
            draft = draft.without_tile(moving)
        return nearest_spot(draft.table, draft.placed, point)

    def lay(self, index: int, place: Place | None = None) -> None:
        """Put a tile from the rack in a place, or else next along from the cursor."""
        mark, draft = self.order.marks[index], self._steady()
        if place is None:
            if draft.cursor is None:
                self._update(
                    Refusal(Reason.NOT_CONNECTED, "Drag the tile to the table, or first click where it goes.")
                )
                return
            place = next_gap(draft.table, draft.cursor, draft.direction)
        self.order.lift(index)
        self._redraft(draft.with_tile(place, Tile("" if mark in WILDS else mark, mark)))

    def move(self, start: Place, place: Place) -> None:
        draft = self._steady()
        if start in draft.placed:
            self._redraft(draft.without_tile(start).with_tile(place, draft.placed[start]))

    def take_back(self, place: Place) -> None:
        draft = self.draft.settled().without_tile(place)
        self._redraft(replace(draft, cursor=place if draft.table else ORIGIN))

    def cancel(self) -> None:
        draft = self.draft
        keep_cursor = self.state.table and draft.cursor in self.state.table and (draft.placed or draft.typed)
        self._redraft(replace(draft, placed={}, typed="") if keep_cursor else self._blank_draft())

    def confirm(self) -> None:
        preview = replace(self.draft, judge=self.judge).preview
        if self.unnamed_wild is not None:
            self._update(Refusal(Reason.BAD_LINE, "Choose a letter for the wild first.", [self.unnamed_wild]))
        elif preview.fault or not (preview.play and preview.score):
            self._update(preview.fault or Refusal(Reason.BAD_LINE, "Lay some tiles first."))
        else:
            self._act(
                replace(preview.play, agreed=self.judge.to_record(word.word for word in preview.score.words))
            )

    def exchange(self, marks: str) -> None:
        self._act(exchange_of(marks, self.state.bag))

    def pass_turn(self) -> None:
        self._act(Pass())

    def _act(self, action: Action) -> None:
        if self._try(action):
            self._rewound()
            self._commit()

    def _steady(self) -> Draft:
        """The draft with only real tiles in it: a wild that never got its letter goes back."""
        wild = self.unnamed_wild
        return self.draft.settled() if wild is None else self.draft.without_tile(wild)

    def _first_cursor(self) -> Place:
        return next((turn.laid[-1] for turn in reversed(self.state.turns) if turn.laid), ORIGIN)

    def _blank_draft(self) -> Draft:
        return Draft(self.state, self.judge, cursor=None if self.state.table else ORIGIN)

    def _redraft(self, draft: Draft) -> None:
        if self.in_turn:
            self.draft = replace(draft, judge=self.judge)
            self._update()

    def _rewound(self) -> None:
        self.draft, self.covered = self._blank_draft(), self.has_company
        self.order.match(self.state.rack)
        self.__dict__.pop("nobody_can_play", None)
