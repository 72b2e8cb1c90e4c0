"""The screen of a WordSnap game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from lettergames.controllers.game.spoken import wordsnap_news
from lettergames.controllers.wordsnap import text as wordsnap_text
from lettergames.controllers.wordsnap.controller import SnapGame
from lettergames.controllers.wordsnap.ending import result_of
from lettergames.controllers.wordsnap.scene import player_scene
from lettergames.core.language import tr
from lettergames.core.records import Result
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.tiles import WILDS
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


class SnapScreen(GameScreen[SnapGame]):
    title = "WordSnap"

    def __init__(self, shell: Shell, game: SnapGame) -> None:
        table = TileTable()
        super().__init__(shell, game, table)
        self.table, self.rack, self.pad = table, TileRack(game.state.values), LetterPad(14)
        self.scoreboard = RowList(tr("Scoreboard"), tallest=220)
        self.turns = RowList(tr("Turns"), tr("Each turn will be listed here. Click a word for its meaning."))
        self.places = RowList(tr("Places"))
        self._list_name = label(look="caption", wrap=False)
        self.bag, self.time = label(look="heading"), label(look="title", wrap=False)
        self.spectator: SpectatorWindow | None = None
        self._play, self._uncover = (
            Button(tr("Play"), game.confirm, "primary"),
            Button("", game.uncover, "primary"),
        )
        self._buttons = {name: Button(text, partial(shell.run, name)) for name, text in _BUTTONS.items()}
        self._arrange()
        TileDrag(self, game, self.rack, table)
        table.clicked.connect(game.click)
        table.direction_chosen.connect(game.point)
        table.ghost_chosen.connect(game.choose_fit)
        table.asked_about.connect(self._define_at)
        self.rack.clicked.connect(game.lay)
        self.pad.typed.connect(game.type)
        self.pad.erased.connect(game.erase)
        self.turns.chosen.connect(self.define)
        self.places.chosen.connect(game.choose_fit)
        game.clock.ran_out.connect(self._put_cards_away)
        game.clock.ticked.connect(self._show_the_time)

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
        facts = [row(self.time, pause, grow=self.time)] if self.game.clock.limit else []
        facts.append(row(self.bag, unseen, grow=self.bag))
        side = scrolled(column(scores, panel(column(*facts), 12), turns, grow=turns))
        top = rigid_row(self.table, sized(side, side=276))
        self.setLayout(column(top, self.prompt, self._strip, grow=top))

    def handlers(self) -> Handlers:
        game = self.game
        rack: Handlers = {"shuffle": game.shuffle, "sort": game.sort, "unseen": self._count_unseen}
        turn: Handlers = {
            "recall": game.cancel if game.drafting else None,
            "exchange": self._exchange if game.state.bag else None,
            "pass": self._pass,
            "pause": game.pause if game.clock.limit else None,
        }
        return {
            **super().handlers(),
            **(rack if game.shown_seat is not None else dict.fromkeys(rack)),
            **(turn if game.in_turn else dict.fromkeys(turn)),
            "zoom_in": self.table.zoom_in,
            "zoom_out": self.table.zoom_out,
            "fit": self.table.fit_all,
            "tv": self._show_on_tv,
        }

    def attend(self, in_use: bool) -> None:
        self.game.attend(in_use)

    def leave(self) -> None:
        super().leave()
        self.game.attend(False)
        if self.game.clock.limit:
            self.game.save()
        if self.spectator:
            self.spectator.close()

    def refresh(self) -> None:
        game, state, preview = self.game, self.game.state, self.game.draft.preview
        self.table.show_scene(player_scene(game))
        self.table.cover(tr("The clock is stopped") if game.paused and state.table and not state.over else "")
        self.rack.show_slots(game.slots)
        self.scoreboard.show_rows(wordsnap_text.score_rows(game))
        self.turns.show_rows(wordsnap_text.turn_rows(state))
        places = [] if game.shown_seat is None else wordsnap_text.place_rows(game.draft)
        self.places.show_rows(places)
        self.places.setVisible(bool(places))
        self.turns.setVisible(not places)
        self._list_name.setText(tr("Where it fits") if places else tr("Turns"))
        self.bag.setText(wordsnap_text.bag_text(state))
        self._uncover.say(tr("Start the clock (Space)") if game.paused else tr("Show my tiles (Space)"))
        self._uncover.setEnabled(game.can_uncover)
        hand = self._wild if game.unnamed_wild is not None else self._hand
        self._strip.setCurrentWidget(self._cover if game.shown_seat is None else hand)
        self._strip.setVisible(not state.over)
        self._play.say(
            tr("Play for {total}", total=preview.score.total)
            if preview.score and not preview.fault
            else tr("Play")
        )
        self._play.setEnabled(game.drafting)
        handlers = self.handlers()
        for command, button in self._buttons.items():
            button.setEnabled(handlers[command] is not None)
        self._show_the_time()
        self.say(wordsnap_text.prompt(game))

    def offer(self) -> tuple[str, Callable[[], object]] | None:
        stuck = self.game.nobody_can_play and self.game.in_turn
        return super().offer() or ((tr("End the game"), self.game.end_by_passing) if stuck else None)

    def arrow_pressed(self, right: int, down: int, *, shift: bool) -> None:
        if shift:
            self.game.slide_cursor(right + down)
        else:
            self.game.move_cursor(right, down)

    def space_pressed(self) -> None:
        if self.game.in_turn:
            self.game.turn()
        else:
            self.game.uncover()

    def enter_pressed(self) -> None:
        # Enter never lifts the cover: pressed twice after a play, it would show the next player's tiles.
        if self.game.in_turn or self.game.state.over:
            super().enter_pressed()

    def text_typed(self, text: str) -> None:
        if text in WILDS:
            self.game.type_wild(text)
        else:
            super().text_typed(text)

    def news_since(self, before: SnapState) -> str:
        return wordsnap_news(before, self.game.state)

    def result(self) -> Result:
        return result_of(self.game)

    def result_card(self) -> Card:
        return result_card(self, self.game)

    def _show_the_time(self) -> None:
        self.time.setText(self.game.clock.text())
        restyle(self.time, "title" if self.game.clock.left > 10 else "urgent")

    def _put_cards_away(self) -> None:
        for card in list(self.shell.cards):
            if not card.stops_clock:
                card.dismiss()

    def _pass(self) -> None:
        if not self.game.draft.preview.laid:
            self.game.pass_turn()
            return
        title, text = tr("Pass instead of playing?"), tr("The tiles that you have laid go back to your rack.")
        card = caution_card(title, text, tr("Pass"), self.game.pass_turn, tr("Keep playing"))
        card.stops_clock = False
        self.shell.show_card(card)

    def _exchange(self) -> None:
        self.shell.show_card(ExchangeCard(self.game.state, self.game.order.marks, self.game.exchange))

    def _count_unseen(self) -> None:
        if self.game.shown_seat is not None:
            self.shell.show_card(unseen_card(self.game.state, self.game.shown_seat))

    def _show_on_tv(self) -> None:
        self.spectator = self.spectator or SpectatorWindow(self, self.game)
        self.spectator.show()
        self.spectator.raise_()

    def _define_at(self, place: Place) -> None:
        self.define([run.word for run in self.game.state.table.runs_through(place)])
