"""The screen of a WordSnap game."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget

from lettergames.controllers import wordsnap_text
from lettergames.controllers.wordsnap_game import SnapGame
from lettergames.core.wording import counted
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.tiles import WILDS
from lettergames.render.table import TableScene
from lettergames.render.theme import MEDIUM
from lettergames.screens.game_screen import GameScreen
from lettergames.screens.screen import Handlers, Shell
from lettergames.screens.tile_drag import TileDrag
from lettergames.screens.wordsnap_cards import ExchangeCard, closing_card
from lettergames.widgets.controls import Button, boxed, column, label, panel, row
from lettergames.widgets.letter_pad import LetterPad
from lettergames.widgets.row_list import RowList
from lettergames.widgets.tile_rack import RACK_HEIGHT, TileRack
from lettergames.widgets.tile_table import TileTable


class SnapScreen(GameScreen[SnapGame]):
    title = "WordSnap"

    def __init__(self, shell: Shell, game: SnapGame) -> None:
        table = TileTable()
        super().__init__(shell, game, table)
        self.table, self.rack, self.pad = table, TileRack(game.state.values), LetterPad(14)
        self.scoreboard = RowList("Scoreboard", tallest=220)
        self.turns = RowList("Turns", "Each turn will be listed here. Click a word for its meaning.")
        self.bag = label(look="heading")
        self._play = Button("Play", game.confirm, "primary")
        self._uncover = Button("Show my tiles (Space)", game.uncover, "primary")
        self._buttons = {
            command: Button(command.capitalize(), partial(shell.run, command))
            for command in ("shuffle", "sort", "recall", "exchange", "pass")
        }
        self._arrange()
        TileDrag(self, game, self.rack, table)
        table.clicked.connect(game.click)
        table.direction_chosen.connect(game.point)
        table.asked_about.connect(self._define_at)
        self.rack.clicked.connect(game.lay)
        self.pad.typed.connect(game.type)
        self.pad.erased.connect(game.erase)
        self.turns.chosen.connect(self.define)

    def _arrange(self) -> None:
        shuffle, sort, recall, exchange, pass_turn = self._buttons.values()
        tidy, act = (
            column(row(shuffle, sort, gap=4), recall, gap=4),
            column(self._play, row(exchange, pass_turn, gap=4), gap=4),
        )
        hand = row(None, boxed(tidy, 190), self.rack, boxed(act, 210), None, gap=MEDIUM)
        hand.setStretch(2, 1000)
        self.pad.setFixedWidth(660)
        self._uncover.setMinimumSize(380, 56)
        self._hand, self._cover = boxed(hand), panel(row(None, self._uncover, None), 0)
        self._wild = boxed(row(None, self.pad, None))
        self._strip = QStackedWidget()
        self._strip.setFixedHeight(RACK_HEIGHT + 2)
        for page in (self._hand, self._cover, self._wild):
            self._strip.addWidget(page)
        turns = panel(column(label("Turns", "caption"), self.turns, gap=4), 12)
        scores = panel(column(label("Scores", "caption"), self.scoreboard, gap=4), 12)
        side = boxed(column(scores, panel(row(self.bag), 12), turns, grow=turns), 264)
        top = row(self.table, side)
        self.setLayout(column(top, self.prompt, self._strip, grow=top))

    def handlers(self) -> Handlers:
        game = self.game
        turn: Handlers = {
            "shuffle": game.shuffle,
            "sort": game.sort,
            "recall": game.cancel if game.draft.preview.laid else None,
            "exchange": self._exchange if game.state.bag else None,
            "pass": game.pass_turn,
        }
        view = {"zoom_in": self.table.zoom_in, "zoom_out": self.table.zoom_out, "fit": self.table.fit_all}
        return {**super().handlers(), **view, **(turn if game.in_turn else dict.fromkeys(turn))}

    def refresh(self) -> None:
        game, state, preview = self.game, self.game.state, self.game.draft.preview
        self.table.show_scene(self._scene())
        self.rack.show_slots(game.slots)
        self.scoreboard.show_rows(wordsnap_text.score_rows(state))
        self.turns.show_rows(wordsnap_text.turn_rows(state))
        self.bag.setText(f"{counted(len(state.bag), 'tile')} in the bag" if state.bag else "The bag is empty")
        naming_wild = game.unnamed_wild is not None
        self._strip.setCurrentWidget(
            self._cover if game.covered else self._wild if naming_wild else self._hand
        )
        self._strip.setVisible(not state.over)
        self._play.say(f"Play for {preview.score.total}" if preview.score and not preview.fault else "Play")
        self._play.setEnabled(bool(preview.laid))
        handlers = self.handlers()
        for command, button in self._buttons.items():
            button.setEnabled(handlers[command] is not None)
        self.say(wordsnap_text.prompt(game))

    def _scene(self) -> TableScene:
        game, state, draft = self.game, self.game.state, self.game.draft
        last_play = next((turn.laid for turn in reversed(state.turns) if turn.laid), ())
        if not game.in_turn:
            return TableScene(state.table, state.values, last_play=last_play)
        faults = game.refusal.where if game.refusal else wordsnap_text.live_faults(game)
        laid = draft.preview.laid
        choices = [] if len(laid) > 1 or draft.typed else draft.directions
        return TableScene(
            state.table, state.values, laid, last_play, faults, draft.cursor, draft.direction, choices
        )

    def arrow_pressed(self, right: int, down: int, *, shift: bool) -> None:
        if shift:
            self.game.slide_cursor(right + down)
        else:
            self.game.move_cursor(right, down)

    def space_pressed(self) -> None:
        if self.game.covered:
            self.game.uncover()
        else:
            self.game.turn()

    def enter_pressed(self) -> None:
        # Enter never lifts the cover: pressed twice after a play, it would show the next player's tiles.
        if not self.game.covered or self.game.state.over:
            super().enter_pressed()

    def text_typed(self, text: str) -> None:
        if text in WILDS and text in self.game.slots:
            self.game.lay(self.game.slots.index(text))
        else:
            super().text_typed(text)

    def show_result(self) -> None:
        card = closing_card(self.game.state)
        card.answer("See the table")
        card.answer("Home", self.shell.go_home)
        card.answer("Play again", partial(self.shell.set_up, "wordsnap"), primary=True)
        self.shell.show_card(card)

    def _exchange(self) -> None:
        self.shell.show_card(ExchangeCard(self.game.state, self.game.order.marks, self.game.exchange))

    def _define_at(self, place: Place) -> None:
        self.define([run.word for run in self.game.state.table.runs_through(place)])
