"""The screen of a WordSnap game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from lettergames.controllers.wordsnap import text as wordsnap_text
from lettergames.controllers.wordsnap.controller import SnapController
from lettergames.controllers.wordsnap.scene import player_scene
from lettergames.core.language import tr
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.tiles import WILDS
from lettergames.models.wordsnap.input import SnapInput
from lettergames.screens.game.game_screen import GameScreen
from lettergames.screens.game.spectator_window import SpectatorWindow
from lettergames.screens.shell.screen import Handlers, Shell
from lettergames.screens.wordsnap.cards import ExchangeCard, unseen_card
from lettergames.screens.wordsnap.result import result_card
from lettergames.screens.wordsnap.tile_drag import TileDrag
from lettergames.widgets.common.card import Card, caution_card
from lettergames.widgets.common.controls import (
    Button,
    boxed,
    column,
    label,
    panel,
    restyle,
    rigid_row,
    row,
    scrolled,
)
from lettergames.widgets.common.row_list import RowList
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.game.letter_pad import LetterPad
from lettergames.widgets.game.scoreboard import Scoreboard
from lettergames.widgets.wordsnap.tile_rack import TileRack
from lettergames.widgets.wordsnap.tile_table import TileTable

_BUTTONS = {
    "shuffle": tr("Shuffle"),
    "sort": tr("Sort"),
    "recall": tr("Recall"),
    "exchange": tr("Exchange"),
    "pass": tr("Pass"),
    "unseen": tr("Unseen"),
    "pause": tr("Pause"),
}


class SnapScreen(GameScreen[SnapController]):
    """The table, with the rack below it and the scores beside it."""

    title = "WordSnap"

    def __init__(self, shell: Shell, controller: SnapController) -> None:
        table = TileTable()
        super().__init__(shell, controller, table)
        self.table, self.rack, self.pad = table, TileRack(self.model.state.values), LetterPad(14)
        self.scoreboard = Scoreboard()
        self.turns = RowList(tr("Turns"), tr("Each turn will be listed here. Click a word for its meaning."))
        self.places = RowList(tr("Places"))
        self._list_name = label(look="caption", wrap=False)
        self.bag, self.time = label(look="heading"), label(look="title", wrap=False)
        self.spectator: SpectatorWindow | None = None
        self._play, self._uncover = (
            Button(tr("Play"), self.enter_pressed, "primary"),
            Button("", controller.uncover, "primary"),
        )
        self._buttons = {name: Button(text, partial(shell.run, name)) for name, text in _BUTTONS.items()}
        self._arrange()
        TileDrag(self, controller, self.rack, table)
        table.clicked.connect(partial(controller.gesture, SnapInput.click))
        table.direction_chosen.connect(partial(controller.gesture, SnapInput.point))
        table.ghost_chosen.connect(partial(controller.gesture, SnapInput.choose_fit))
        table.asked_about.connect(self._define_at)
        self.rack.clicked.connect(partial(controller.gesture, SnapInput.lay))
        self.pad.typed.connect(self.text_typed)
        self.pad.erased.connect(self.erase)
        self.turns.chosen.connect(self.define)
        self.places.chosen.connect(partial(controller.gesture, SnapInput.choose_fit))
        controller.clock.ran_out.connect(self._put_cards_away)
        controller.clock.ticked.connect(self._show_the_time)

    def _arrange(self) -> None:
        shuffle, sort, recall, exchange, pass_turn, unseen, pause = self._buttons.values()
        tidy = column(row(shuffle, sort, gap=4), recall, gap=4)
        act = column(self._play, row(exchange, pass_turn, gap=4), gap=4)
        hand = row(None, sized(boxed(tidy), side=190), self.rack, sized(boxed(act), side=206), None, gap=12)
        hand.setStretch(2, 1000)
        sized(self.pad, side=640)
        sized(self._uncover, least_width=380, least_height=48)
        self._hand, self._cover = boxed(hand), panel(row(None, self._uncover, None), 0)
        self._wild = boxed(row(None, self.pad, None))
        self._strip = QStackedWidget()
        self._strip.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        for page in (self._hand, self._cover, self._wild):
            self._strip.addWidget(page)
        turns = panel(column(self._list_name, self.turns, self.places, gap=4), 12)
        scores = panel(column(label(tr("Scores"), "caption", wrap=False), self.scoreboard, gap=4), 12)
        facts = [row(self.time, pause, grow=self.time)] if self.controller.clock.limit else []
        facts.append(row(self.bag, unseen, grow=self.bag))
        side = scrolled(column(scores, panel(column(*facts), 12), turns, grow=turns))
        top = rigid_row(self.table, sized(side, side=276))
        self.setLayout(column(top, self.prompt, self._strip, grow=top))

    def handlers(self) -> Handlers:
        controller = self.controller
        rack: Handlers = {
            "shuffle": controller.shuffle,
            "sort": controller.sort,
            "unseen": self._count_unseen,
        }
        turn: Handlers = {
            "recall": self.cancel if self.drafting else None,
            "exchange": self._exchange if controller.view.in_bag else None,
            "pass": self._pass,
            "pause": controller.pause if controller.clock.limit else None,
        }
        return {
            **super().handlers(),
            **(rack if controller.shown_seat is not None else dict.fromkeys(rack)),
            **(turn if controller.in_turn else dict.fromkeys(turn)),
            "zoom_in": self.table.zoom_in,
            "zoom_out": self.table.zoom_out,
            "fit": self.table.fit_all,
            "tv": self._show_on_tv,
        }

    def attend(self, in_use: bool) -> None:
        self.controller.attend(in_use)

    def leave(self) -> None:
        self.controller.attend(False)
        super().leave()
        if self.spectator:
            self.spectator.close()

    def refresh(self) -> None:
        controller, view = self.controller, self.controller.view
        draft, stopped = view.draft, controller.paused and bool(view.table) and not view.over
        # Tiles that are being laid stay on the table while the rack is hidden for a question.
        self.table.show_scene(player_scene(self.model.view(controller.acting_seat)))
        self.table.cover(tr("The clock is stopped") if stopped else "")
        self.rack.show_slots(view.slots)
        self.scoreboard.show_standings(view.standings, None if view.over else view.to_move)
        self.turns.show_rows(wordsnap_text.turn_rows(view))
        places = wordsnap_text.place_rows(draft) if draft else []
        self.places.show_rows(places)
        self.places.setVisible(bool(places))
        self.turns.setVisible(not places)
        self._list_name.setText(tr("Where it fits") if places else tr("Turns"))
        self.bag.setText(wordsnap_text.bag_text(view))
        self._uncover.say(tr("Start the clock (Space)") if controller.paused else tr("Show my tiles (Space)"))
        self._uncover.setEnabled(controller.can_uncover)
        hand = self._wild if draft and draft.unnamed_wild is not None else self._hand
        self._strip.setCurrentWidget(hand if draft else self._cover)
        self._strip.setVisible(not view.over)
        score = draft.preview.score if draft and not draft.preview.fault else None
        self._play.say(tr("Play for {total}", total=score.total) if score else tr("Play"))
        self._play.setEnabled(self.drafting)
        handlers = self.handlers()
        for command, button in self._buttons.items():
            button.setEnabled(handlers[command] is not None)
        self._show_the_time()
        self.say(wordsnap_text.prompt(controller, view))

    def offer(self) -> tuple[str, Callable[[], object]] | None:
        stuck = self.controller.nobody_can_play and self.controller.in_turn
        return super().offer() or ((tr("End the game"), self.controller.end_by_passing) if stuck else None)

    def arrow_pressed(self, right: int, down: int, *, shift: bool) -> None:
        if shift:
            self.controller.gesture(SnapInput.slide_cursor, right + down)
        else:
            self.controller.gesture(SnapInput.move_cursor, right, down)

    def space_pressed(self) -> None:
        # Only Space lifts the cover: an Enter pressed twice after a play would show the next player's tiles.
        if self.controller.in_turn:
            self.controller.gesture(SnapInput.turn)
        else:
            self.controller.uncover()

    def text_typed(self, text: str) -> None:
        if text in WILDS:
            self.controller.gesture(SnapInput.type_wild, text)
        else:
            super().text_typed(text)

    def result_card(self) -> Card:
        return result_card(self, self.game)

    def _show_the_time(self) -> None:
        self.time.setText(self.controller.clock.text())
        restyle(self.time, "title" if self.controller.clock.left > 10 else "urgent")

    def _put_cards_away(self) -> None:
        for card in list(self.shell.cards):
            if not card.stops_clock:
                card.dismiss()

    def _pass(self) -> None:
        draft, pass_turn = self.controller.view.draft, partial(self.controller.gesture, SnapInput.pass_turn)
        if not (draft and draft.preview.laid):
            pass_turn()
            return
        title, text = tr("Pass instead of playing?"), tr("The tiles that you have laid go back to your rack.")
        card = caution_card(title, text, tr("Pass"), pass_turn, tr("Keep playing"))
        card.stops_clock = False
        self.shell.show_card(card)

    def _exchange(self) -> None:
        self.shell.show_card(
            ExchangeCard(self.controller.view, partial(self.controller.gesture, SnapInput.exchange))
        )

    def _count_unseen(self) -> None:
        self.shell.show_card(unseen_card(self.controller.view))

    def _show_on_tv(self) -> None:
        self.spectator = self.spectator or SpectatorWindow(self, self.controller)
        self.spectator.show()
        self.spectator.raise_()

    def _define_at(self, place: Place) -> None:
        self.define([run.word for run in self.controller.view.table.runs_through(place)])
