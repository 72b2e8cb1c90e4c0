"""The screen of a Letter Snake game."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from lettergames.controllers.snake import text
from lettergames.controllers.snake.controller import SnakeController
from lettergames.controllers.snake.ending import sheet_file_of
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.snake.die import FACES
from lettergames.core.snake.objectives import Objective
from lettergames.core.snake.squares import Square
from lettergames.models.recap import recap_for
from lettergames.models.snake import wording
from lettergames.models.snake.input import Phase, SnakeInput
from lettergames.models.snake.view import SnakeView
from lettergames.remote.snake import PhoneSnake
from lettergames.render.snake.grid import GridMarks
from lettergames.screens.game.game_screen import GameScreen
from lettergames.screens.phones.room import RoomBar, RoomPanel
from lettergames.screens.printing.print_screen import PrintScreen
from lettergames.screens.shell.screen import Handlers, Shell
from lettergames.screens.snake import cards
from lettergames.screens.snake.game_layout import GameLayout
from lettergames.screens.snake.reactions import Reactions
from lettergames.screens.snake.result import ending_panel
from lettergames.screens.snake.side_panels import SidePanels
from lettergames.screens.snake.turn_panel import TurnControls
from lettergames.widgets.common.controls import column
from lettergames.widgets.players.cover import Cover
from lettergames.widgets.players.ending_panel import EndingPanel
from lettergames.widgets.snake.sheet_grid import SheetGrid
from lettergames.widgets.snake.zoom_frame import ZoomFrame

_MOST_OUTLINES = 4  # of places for a word; more would hide the letters, so only their ends are marked


class SnakeScreen(GameScreen[SnakeController]):
    """The sheet, with the goals and the other players on one side and the die on the other."""

    def __init__(self, shell: Shell, controller: SnakeController) -> None:
        sheet = controller.model.state.sheet
        grid = SheetGrid(sheet)
        super().__init__(shell, controller, grid)
        is_daily = self.model.options.mode == Mode.DAILY
        self.title = tr("Daily sheet: {title}", title=sheet.title) if is_daily else sheet.title
        self.grid, self.zoom = grid, ZoomFrame(grid)
        self.cover, self.turn, self.side = Cover(self.zoom), TurnControls(controller), SidePanels(controller)
        self._layout = GameLayout(self, self.zoom, self.turn, self.side, self.prompt, self.ending_place)
        self._reactions = Reactions(controller, grid, self.turn, self.side, self._layout.mascot)
        self._page = column(self._layout, grow=self._layout)
        self.setLayout(self._page)
        self.room: RoomPanel | None = None  # both are made when the first phone takes a seat
        self._room_bar: RoomBar | None = None
        self._connect()

    def _connect(self) -> None:
        controller, turn, side = self.controller, self.turn, self.side
        self.grid.picked.connect(partial(controller.gesture, SnakeInput.pick))
        self.grid.pointed_at.connect(self._point_at)
        self.grid.asked_about.connect(self._define_at)
        self.cover.clicked.connect(controller.uncover)
        turn.banner.die.clicked.connect(self._die_clicked)
        turn.pad.typed.connect(self.text_typed)
        turn.pad.erased.connect(self.erase)
        turn.faces.chosen.connect(self._enter_face)
        turn.main.clicked.connect(self._press_main)
        turn.heart.clicked.connect(self._toggle_heart)
        turn.way_out.clicked.connect(self._give_up)
        for goals in (side.goals, side.goal_chips):
            goals.chosen.connect(self._explain)
        side.listed.chosen.connect(self._choose_word)
        side.words.chosen.connect(self.define)
        side.scoreboard.chosen.connect(self._look_at)
        side.others.chosen.connect(self._look_at)
        controller.warned.connect(self._warn)

    def handlers(self) -> Handlers:
        controller = self.controller
        can_spend_heart = controller.phase is not None and self.model.inputs[controller.seat].can_spend_heart
        return {
            **super().handlers(),
            "real_die": self._toggle_real_die,
            "print": self._print,
            "heart": self._toggle_heart if can_spend_heart else None,
            "give_up": self._give_up if controller.phase in (Phase.STEP, Phase.WORD) else None,
            "zoom_in": partial(self.zoom.zoom, 1),
            "zoom_out": partial(self.zoom.zoom, -1),
            "fit": self.zoom.show_whole,
        }

    def phone_activity(self) -> PhoneSnake:
        return PhoneSnake(self.controller)

    def scenic_parts(self) -> list[QWidget]:
        return [self.grid]

    def set_active(self, in_use: bool) -> None:
        self.controller.room.set_active(in_use)

    def refresh(self) -> None:
        controller, view = self.controller, self.controller.view
        self._show_room()
        if controller.shows_room:
            self._layout.show_ending(True)
            self._reactions.play(view)
            return
        self._show_sheet(view)
        name = view.standings[controller.seat].name
        self.grid.cover(tr("Pass the game to {name}", name=name) if controller.covered else "")
        if controller.covered:
            player, news = self.model.profiles[controller.seat], recap_for(self.model, controller.seat)
            self.cover.show_for(player, news, is_last_turn=controller.is_last_round)
        else:
            self.cover.hide()
        self._layout.show_ending(self.ending is not None)
        self.side.refresh(view)
        self.turn.refresh(view)
        self.say(text.prompt(controller, view))
        self._reactions.play(view)

    def _show_room(self) -> None:
        if self.model.on_phones and not self.room:
            self.room, self._room_bar = (
                RoomPanel(self.shell, self.controller),
                RoomBar(self.shell, self.controller),
            )
            self._page.addWidget(self._room_bar)
        if self.room and self._room_bar:
            self._layout.show_room(self.room, self.controller.shows_room)
            self._room_bar.refresh()
            if self.controller.shows_room:
                self.room.refresh()

    def _show_sheet(self, view: SnakeView) -> None:
        refusal, hint, reading = view.feedback.refusal, view.feedback.hint, view.reading
        hinted = hint.where if hint and isinstance(hint.where, Square) else None
        faults, letters = refusal.where if refusal else (), wording.draft_letters(view)
        marks = GridMarks(view.reachable, reading.line, letters, faults, view.cursor, hinted)
        self.grid.show_play(
            view.player, marks, reading.places if len(reading.places) <= _MOST_OUTLINES else ()
        )
        head = view.player.at if view.player.started else None
        self.zoom.follow(self.grid.focused_square() or hinted or head)

    def space_pressed(self) -> None:
        view = self.controller.view
        if self.controller.covered:
            self._press_main()
        elif not view.draft.typed or view.cursor:  # Space inside ICE CREAM must not ink ICE.
            self.enter_pressed()

    def enter_pressed(self) -> None:
        # Enter never lifts the cover: pressed once too often, it would show the next player's sheet.
        view = self.controller.view
        if view.phase == Phase.BETWEEN and not (view.winning_steps or view.cursor):
            self.controller.go_on()
        elif view.no_word_fits and not (view.reading.text or view.cursor):
            self._take_way_out(wording.main_button(view))
        else:
            super().enter_pressed()

    def text_typed(self, text: str) -> None:
        if text in list(map(str, FACES)):
            self._enter_face(int(text))
        else:
            super().text_typed(text)

    def define(self, words: Sequence[str]) -> None:
        if words:
            self.shell.show_card(cards.words_card(words, self.model.state.sheet))

    def make_ending(self) -> EndingPanel:
        return ending_panel(self, self.game)

    def _press_main(self) -> None:
        """The button does what it says, wherever the keyboard's cursor is."""
        if self.controller.has_just_passed_on:
            return
        if self.controller.covered:
            self.controller.uncover()
        elif self.controller.phase == Phase.BETWEEN and not self.controller.view.winning_steps:
            self.controller.go_on()
        elif gesture := wording.main_button(self.controller.view).gesture:
            self.controller.gesture(gesture)

    def _give_up(self) -> None:
        self._take_way_out(wording.way_out(self.controller.view))

    def _take_way_out(self, choice: wording.Choice) -> None:
        """It asks first if the player would be out."""
        if choice.gesture is SnakeInput.give_up and not self.model.state.sheet.house_rules.nobody_is_out:
            self.shell.show_card(cards.stuck_card(self.controller, partial(self.shell.run, "hint")))
        elif self.controller.phase == Phase.BETWEEN:
            self.controller.go_on()
        elif choice.gesture:
            self.controller.gesture(choice.gesture)

    def _enter_face(self, face: int) -> None:
        if self.controller.can_enter_face and self.controller.is_still_unaided:
            self.shell.show_card(cards.real_die_card(self.controller, face))
        else:
            self.controller.enter_face(face)

    def _point_at(self, square: Square) -> None:
        reading = self.controller.view.reading
        if reading.place_at(square) not in (None, reading.line):
            self.controller.gesture(SnakeInput.point_at, square)

    def _choose_word(self, word: str) -> None:
        view = self.controller.view
        if view.phase in (Phase.STEP, Phase.WORD) and not view.player.has_inked(word):
            self.controller.gesture(SnakeInput.choose_word, word)
            self.setFocus()
        else:
            self.define([word])

    def _look_at(self, seat: int) -> None:
        view = self.controller.view
        if view.phase in (Phase.OVER, Phase.WATCHING):
            self.controller.look_at(seat)
        elif seat in view.open_sheets and seat != view.seat:
            self.shell.show_card(
                cards.sheet_card(view.sheet, view.open_sheets[seat], self.model.profiles[seat])
            )

    def _explain(self, objective: Objective) -> None:
        self.shell.show_card(cards.goal_card(objective, self.model.state.sheet))

    def _warn(self, warning: str) -> None:
        self.shell.show_card(cards.warning_card(self.controller, warning))

    def _toggle_heart(self) -> None:
        self.controller.gesture(SnakeInput.toggle_heart)

    def _toggle_real_die(self) -> None:
        self.shell.preferences.update(real_die=not self.shell.preferences.settings.real_die)

    def _die_clicked(self) -> None:
        if self.controller.phase == Phase.BETWEEN:
            self.controller.go_on()

    def _define_at(self, square: Square) -> None:
        self.define([word.text for word in self.controller.view.player.words if square in word.squares])

    def _print(self) -> None:
        self.shell.push(PrintScreen(self.shell, sheet_file_of(self.model)))
