"""The screen of a WordSnap game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from lettergames.controllers.wordsnap.controller import SnapController
from lettergames.controllers.wordsnap.text import prompt
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.spelling import fold, is_spelled
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.tiles import WILDS
from lettergames.models.recap import recap_for
from lettergames.models.wordsnap.input import SnapInput
from lettergames.models.wordsnap.one_turn import next_tutorial_step
from lettergames.models.wordsnap.scene import table_scene
from lettergames.models.wordsnap.table_spots import Point
from lettergames.models.wordsnap.tutorial import STEPS
from lettergames.models.wordsnap.view import SnapView
from lettergames.models.wordsnap.wording import turn_news
from lettergames.remote.wordsnap import PhoneSnap
from lettergames.render.players.colours import player_colour
from lettergames.screens.game.game_screen import GameScreen
from lettergames.screens.shell.screen import Handlers, Shell
from lettergames.screens.wordsnap.cards import ExchangeCard, finish_card, pass_card, unseen_card, welcome_card
from lettergames.screens.wordsnap.ending import SnapEnding
from lettergames.screens.wordsnap.hand_panel import HandPanel
from lettergames.screens.wordsnap.reactions import Reactions
from lettergames.screens.wordsnap.side_column import SideColumn
from lettergames.screens.wordsnap.spectator_window import SpectatorWindow
from lettergames.screens.wordsnap.status_panel import StatusPanel
from lettergames.screens.wordsnap.tile_drag import TileDrag
from lettergames.widgets.common.controls import Button, column, rigid_row
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.players.cover import Cover
from lettergames.widgets.wordsnap.score_sum import ScoreSum
from lettergames.widgets.wordsnap.tile_table import TileTable


class SnapScreen(GameScreen[SnapController]):
    """The table has the window's full height. Everything else is in one column beside it."""

    title = GameId.WORDSNAP.display_name
    fills_window = has_one_board = True

    def __init__(self, shell: Shell, controller: SnapController) -> None:
        table = TileTable()
        super().__init__(shell, controller, table)
        self.table, self.sum = table, ScoreSum()
        self.status = StatusPanel(controller, shell.run)
        self.hand = HandPanel(self.model.state.values, shell.run, self.enter_pressed)
        self.rack, self.scoreboard = self.hand.rack, self.status.scoreboard
        self.spectator: SpectatorWindow | None = None
        for window in shell.stack.window().findChildren(SpectatorWindow):
            if window.isVisible():  # it showed the game that this one replaces
                self.spectator = window
                window.show_game(controller)
        self._start_clock = sized(
            Button(tr("Start the clock"), controller.uncover, "primary"), least_height=64
        )
        self._cover_place = sized(QWidget(), least_height=170)
        self.cover = Cover(self._cover_place)
        self._shown_turn: int | None = None  # the one that was clicked in the list
        self._last_view: SnapView | None = None
        self._needs_welcome = bool(self.model.lesson) and not self.model.state.table
        self._reactions = Reactions(controller, table, self.rack, self.status)
        self.prompt.stack_offer()
        below = (self.prompt, self.sum, self.hand, self._start_clock, self._cover_place, self.ending_place)
        parts = column(self.status, *below, gap=6)
        for part, share in ((self.status, 1), (self._cover_place, 1), (self.ending_place, 1)):
            parts.setStretchFactor(part, share)
        self._side = SideColumn(shell, parts)
        board = column(self.status.strip, table, gap=0, grow=table)
        self.setLayout(rigid_row(board, self._side, gap=0, grow=board))
        if controller.has_clock:
            table.pin(self.status.clock)
        self.drag = TileDrag(self, controller, self.rack, table)
        self._connect()

    def _connect(self) -> None:
        controller, table = self.controller, self.table
        table.clicked.connect(self._table_clicked)
        table.direction_chosen.connect(partial(controller.gesture, SnapInput.point))
        table.found_chosen.connect(partial(controller.gesture, SnapInput.choose_found))
        table.asked_about.connect(self._define_at)
        self.rack.clicked.connect(partial(controller.gesture, SnapInput.lay))
        self.hand.letters.typed.connect(self.text_typed)
        self.hand.letters.erased.connect(self.erase)
        self.status.turns.chosen.connect(self._show_turn)
        self.cover.clicked.connect(controller.uncover)
        self.game.happened.connect(self._reactions.note)
        controller.clock.ran_out.connect(self._put_cards_away)

    def handlers(self) -> Handlers:
        controller, state = self.controller, self.model.state
        rack: Handlers = {
            "shuffle": controller.shuffle,
            "sort": controller.sort,
            "unseen": self._count_unseen,
        }
        turn: Handlers = {
            "recall": self.cancel if self.drafting else None,
            "exchange": self._exchange if state.bag else None,
            "pass": None if self.model.lessons else self._pass,
            "pause": controller.pause if controller.clock.limit else None,
            "find_places": None if state.is_puzzle else partial(controller.gesture, SnapInput.toggle_finding),
        }
        return {
            **super().handlers(),
            **(rack if controller.shown_seat is not None else dict.fromkeys(rack)),
            **(turn if controller.in_turn else dict.fromkeys(turn)),
            "finish": None if state.over or state.is_puzzle else self._finish,
            "zoom_in": self.table.zoom_in,
            "zoom_out": self.table.zoom_out,
            "fit": self.table.fit_all,
            "tv": self._show_on_tv,
        }

    def phone_activity(self) -> PhoneSnap:
        return PhoneSnap(self.controller)

    def phones_changed(self) -> None:
        super().phones_changed()
        self._side.bar.show_screen(self, 2)

    def arrive(self) -> None:
        super().arrive()
        if self._needs_welcome:
            self._needs_welcome = False
            self.shell.show_card(welcome_card())

    def set_active(self, in_use: bool) -> None:
        self.controller.set_active(in_use)

    def leave(self) -> None:
        self.controller.set_active(False)
        super().leave()
        if self.spectator:
            self.spectator.leave_game()
            self.spectator = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.suit(self.frame.width())
        self.restyled()

    def restyled(self) -> None:
        self.status.suit(self.window().height())
        self.status.strip.setVisible(self.status.has_strip and self.ending is None)

    def refresh(self) -> None:
        view, before = self.controller.view, self.table.scene
        if view != self._last_view:
            self._shown_turn, self._last_view = None, view
        self._show()
        self._reactions.play(before)

    def _show(self) -> None:
        controller, view, handlers = self.controller, self.controller.view, self.handlers()
        turn = None if self._shown_turn is None else view.turns[self._shown_turn]
        # Tiles that are being laid stay on the table while the rack is hidden for a question.
        colours = [player_colour(profile) for profile in self.model.profiles]
        scene = table_scene(controller.model.view(controller.acting_seat), colours)
        if turn:
            marked = dict.fromkeys(turn.laid, colours[turn.player])
            scene = replace(scene, spotlight=turn.main_word + turn.laid, recent=marked, open_wilds=())
        self.table.show_scene(scene)
        self.table.cover(
            tr("The clock is stopped") if controller.paused and view.table and not view.over else ""
        )
        self._side.bar.show_screen(self, 2)
        self.status.show_status(view, handlers, self._shown_turn)
        self.sum.show_score(turn.score if turn else self._score_to_show(view))
        self.hand.show_hand(view, handlers)
        self._offer_main_button(view)
        self._show_parts(view)
        self.say(turn_news(view.standings[turn.player].name, turn) if turn else prompt(controller, view))

    def _show_parts(self, view: SnapView) -> None:
        """The column holds a hand, the cover, a button for the stopped clock, or the ending."""
        controller = self.controller
        is_hidden = view.draft is None and not view.over
        is_covered = is_hidden and controller.is_shared and not controller.is_played_elsewhere
        if is_covered:
            self.cover.show_for(self.model.profiles[view.to_move], recap_for(self.model, view.to_move))
        else:
            self.cover.hide()
        shown = {
            self.status: self.ending is None,
            self.status.strip: self.status.has_strip and self.ending is None,
            self.prompt: self.ending is None and (not is_covered or controller.ran_out_of_time),
            self.hand: view.draft is not None,
            self._start_clock: is_hidden and controller.paused and not is_covered,
            self._cover_place: is_covered,
        }
        for part in sorted(shown, key=shown.__getitem__):  # hiding first, so that the column never overflows
            part.setVisible(shown[part])

    def _score_to_show(self, view: SnapView) -> Score | None:
        if view.over and view.lesson:
            return view.turns[-1].score
        return view.draft.preview.score if view.draft and view.draft.preview.legal else None

    def _offer_main_button(self, view: SnapView) -> None:
        if view.over and view.lesson:
            self.hand.offer(tr("Next step") if view.lesson.number < len(STEPS) else tr("Play a game"))
        elif self.controller.seeing_new_tiles is not None:
            self.hand.offer(tr("Hide my tiles"))
        elif view.draft and view.draft.preview.legal and (score := view.draft.preview.score):
            self.hand.offer(tr("Play for {total}", total=score.total), enabled=view.can_submit)
        else:  # at best it is a word to ask the other players about
            self.hand.offer(tr("Play"), enabled=view.can_submit, stands_out=False)

    def offer(self) -> tuple[str, Callable[[], object]] | None:
        if self._shown_turn is not None and (score := self.model.state.turns[self._shown_turn].score):
            return tr("What does it mean?"), partial(self.define, [word.word for word in score.words])
        stuck = self.controller.nobody_can_play and self.controller.in_turn
        return super().offer() or ((tr("Count up"), self.controller.finish) if stuck else None)

    def arrow_pressed(self, right: int, down: int, *, shift: bool) -> None:
        if shift:
            self.controller.gesture(SnapInput.slide_cursor, right + down)
        else:
            self.controller.gesture(SnapInput.move_cursor, right, down)

    def enter_pressed(self) -> None:
        # Enter never lifts the cover: pressed again after a play, it would show the next player's tiles.
        if self.controller.seeing_new_tiles is not None:
            self.controller.hide_new_tiles()
        elif self.model.lessons and self.model.state.over:
            self._next_step()
        else:
            super().enter_pressed()

    def space_pressed(self) -> None:
        if self.controller.in_turn:
            self.controller.gesture(SnapInput.turn)
        else:
            self.controller.uncover()

    def text_typed(self, text: str) -> None:
        controller = self.controller
        if controller.can_type_ahead:
            if (keys := text) in WILDS or is_spelled(keys := fold(text)):
                controller.type_ahead(controller.typed_ahead + keys)
        elif text in WILDS:
            controller.gesture(SnapInput.type_wild, text)
        else:
            super().text_typed(text)

    def erase(self) -> None:
        if keys := self.controller.typed_ahead:
            self.controller.type_ahead(keys[:-1])
        else:
            super().erase()

    def cancel(self) -> None:
        if self.controller.typed_ahead:
            self.controller.type_ahead("")
        elif self._shown_turn is None:
            super().cancel()
        else:
            self._show_turn(self._shown_turn)

    def show_result(self, *, unexpected: bool = False, celebrate: bool = False) -> None:
        if not self.model.lessons:  # a step of the tutorial ends with its praise in the prompt
            super().show_result(unexpected=unexpected, celebrate=celebrate)

    def make_ending(self) -> SnapEnding:
        return SnapEnding(self, self.controller)

    def _table_clicked(self, point: Point) -> None:
        if self.controller.in_turn:
            self.controller.gesture(SnapInput.click, point)
        elif self._shown_turn is not None:
            self._show_turn(self._shown_turn)
        elif self.controller.paused:
            self.controller.uncover()

    def _show_turn(self, index: int) -> None:
        """Show a turn's word on the table or, if it is shown already, stop showing it."""
        self._shown_turn = None if index == self._shown_turn else index
        self._show()

    def _next_step(self) -> None:
        if file := next_tutorial_step(self.model.file, self.model.judge):
            self.shell.play(file, self.game.slot)
        else:
            self.shell.set_up(GameId.WORDSNAP)

    def _put_cards_away(self) -> None:
        for card in list(self.shell.cards):
            if not card.stops_clock:
                card.dismiss()

    def _pass(self) -> None:
        self.shell.show_card(
            pass_card(self.controller.view, partial(self.controller.gesture, SnapInput.pass_turn))
        )

    def _exchange(self) -> None:
        exchange = partial(self.controller.gesture, SnapInput.exchange)
        self.shell.show_card(ExchangeCard(self.controller.view, exchange))

    def _finish(self) -> None:
        card = finish_card(self.controller.finish, has_company=self.model.has_company)
        self.questions.ask(
            card, tr("The points of the tiles left on a rack are taken off."), self.controller.finish
        )

    def _count_unseen(self) -> None:
        self.shell.show_card(unseen_card(self.controller.view))

    def _show_on_tv(self) -> None:
        if not self.spectator:
            self.spectator = SpectatorWindow(self.window())
            self.spectator.show_game(self.controller)
        self.spectator.show()
        self.spectator.raise_()

    def _define_at(self, place: Place) -> None:
        self.define([run.word for run in self.controller.view.table.runs_through(place)])
