"""The screen of a Letter Snake game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from lettergames.controllers.snake import text as snake_text
from lettergames.controllers.snake.controller import SnakeController
from lettergames.controllers.snake.ending import sheet_file_of, stage_of
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.snake.die import FACES, MEANINGS
from lettergames.core.snake.squares import Square
from lettergames.core.snake.things import HEART
from lettergames.models.events import Event
from lettergames.models.recap import recap_for
from lettergames.models.snake.events import Rolled
from lettergames.models.snake.input import Phase, SnakeInput
from lettergames.models.snake.view import SnakeView
from lettergames.render.grid import GridMarks
from lettergames.screens.game.game_screen import GameScreen
from lettergames.screens.printing.print_screen import PrintScreen
from lettergames.screens.shell.screen import Handlers, Shell
from lettergames.screens.snake.result import ending_panel
from lettergames.widgets.common.card import Card, question_card
from lettergames.widgets.common.controls import Button, column, label, panel, rigid_row, row
from lettergames.widgets.common.flanked import Flanked
from lettergames.widgets.common.row_list import RowList
from lettergames.widgets.common.scrolling import scroll_to
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.game.letter_pad import LetterPad
from lettergames.widgets.game.scoreboard import Scoreboard
from lettergames.widgets.players.cover import Cover
from lettergames.widgets.players.ending_panel import EndingPanel
from lettergames.widgets.snake.die import Die
from lettergames.widgets.snake.face_pad import FacePad
from lettergames.widgets.snake.hearts import Hearts
from lettergames.widgets.snake.sheet_grid import SheetGrid
from lettergames.widgets.snake.word_slots import WordSlots

_SIDE = 272


class SnakeScreen(GameScreen[SnakeController]):
    """The sheet, with the objectives and scores on one side and the die on the other."""

    def __init__(self, shell: Shell, controller: SnakeController) -> None:
        sheet = controller.model.state.sheet
        grid = SheetGrid(sheet)
        super().__init__(shell, controller, grid)
        is_daily = self.model.options.mode == Mode.DAILY
        self.title = tr("Daily sheet: {title}", title=sheet.title) if is_daily else sheet.title
        self.grid, self.cover = grid, Cover(grid)
        self.objectives = RowList(tr("Objectives"), tallest=330, shortest=180)
        self.scoreboard = Scoreboard(sheet.objectives, tallest=200)
        self.words = RowList(tr("Words"), tr("Your words will be listed here. Click one for its meaning."))
        self.die, self.hearts, self.slots, self.pad = Die(), Hearts(), WordSlots(), LetterPad(7)
        self.faces = FacePad(36)
        self.die.setFixedSize(76, 76)
        self._turn, self._meaning = label(look="caption"), label(look="heading")
        self._main = Button("", self._press_main, "primary")
        self._heart = Button(tr("Spend a heart"), self._toggle_heart)
        self._way_out = Button("", self._give_up, "flat")
        self._arrange()
        grid.picked.connect(partial(controller.gesture, SnakeInput.pick))
        grid.asked_about.connect(self._define_at)
        self.cover.clicked.connect(controller.uncover)
        self.die.clicked.connect(self._die_clicked)
        self.pad.typed.connect(self.text_typed)
        self.pad.erased.connect(self.erase)
        self.words.chosen.connect(self.define)
        self.scoreboard.chosen.connect(controller.look_at)
        self.faces.chosen.connect(controller.enter_face)
        controller.warned.connect(self._warn)
        self.game.happened.connect(self._animate)

    def _arrange(self) -> None:
        stage = stage_of(self.model) if self.model.options.mode == Mode.CAMPAIGN else None
        lists: dict[str, list[QWidget]] = {
            tr("Objectives"): [self.objectives, *([label(stage.goal, "quiet")] if stage else [])],
            tr("Players"): [self.scoreboard],
            tr("Words"): [self.words],
        }
        panels = [
            panel(column(label(name, "caption", wrap=False), *parts, gap=4), 12)
            for name, parts in lists.items()
        ]
        die = rigid_row(self.die, column(None, self._turn, self._meaning, None, gap=0), gap=12)
        self._pad_places = {False: column(self.pad), True: column()}
        turn = panel(
            column(die, self.faces, self.slots, self._pad_places[False], self._main, self._way_out, gap=10),
            12,
        )
        self._hearts_panel = panel(row(self.hearts, self._heart, grow=self.hearts), 12)
        self._table = table = Flanked(
            column(*panels, self._pad_places[True], grow=panels[-1]),
            self.grid,
            column(turn, self._hearts_panel),
            _SIDE,
            sized(self.ending_place, side=380),
        )
        table.cramped.connect(self._move_the_pad)
        self.setLayout(column(table, self.prompt, grow=table))

    def _move_the_pad(self, cramped: bool) -> None:
        """In one column the letter buttons go last, so that they push nothing out of sight."""
        self._pad_places[cramped].addWidget(self.pad)

    def handlers(self) -> Handlers:
        view = self.controller.view
        return {
            **super().handlers(),
            "real_die": self._toggle_real_die,
            "print": self._print,
            "heart": self._toggle_heart if view.can_spend_heart else None,
            "give_up": self._give_up if view.phase in (Phase.STEP, Phase.WORD) else None,
        }

    def refresh(self) -> None:
        controller, view = self.controller, self.controller.view
        refusal, reading = view.feedback.refusal, view.reading
        pointed = view.feedback.hint
        hinted = pointed.where if pointed and isinstance(pointed.where, Square) else None
        faults = refusal.where if refusal else ()
        self.grid.show_play(
            view.player, GridMarks(view.reachable, reading.line, reading.letters, faults, view.cursor, hinted)
        )
        name = view.standings[controller.seat].name
        self.grid.cover(tr("Pass the game to {name}", name=name) if controller.covered else "")
        if controller.covered:
            self.cover.show_for(self.model.profiles[controller.seat], recap_for(self.model, controller.seat))
        else:
            self.cover.hide()
        self._table.show_ending(self.ending is not None)
        self.objectives.show_rows(snake_text.objective_rows(view, controller.seat))
        self.scoreboard.show_standings(view.standings, controller.seat)
        self.words.show_rows(snake_text.word_rows(view))
        self._refresh_turn(view)
        self._refresh_hearts(view)
        self.say(snake_text.prompt(controller, view))

    def _refresh_turn(self, view: SnakeView) -> None:
        phase, reading = view.phase, view.reading
        self.die.show_face(view.face)
        self._turn.setText(tr("Turn {round}", round=view.round) if view.round else "")
        self._meaning.setText(MEANINGS.get(view.face, tr("Not rolled yet")))
        if phase == Phase.WORD:
            slots = len(reading.line) or (view.face if view.face < 6 else max(len(reading.text) + 1, 2))
            self.slots.show_word(reading.text, slots, view.first_letter)
        else:
            self.slots.show_word("", 0, "")
        self.faces.setVisible(self.shell.preferences.settings.real_die)
        self.faces.setEnabled(self.controller.can_enter_face)
        self.pad.setEnabled(view.can_type)
        captions = {
            None: tr("Show my sheet (Space)"),
            Phase.WATCHING: tr("The computers play on"),
            Phase.WORD: tr("Ink the word"),
            Phase.HEART: tr("Stay put"),
            Phase.BETWEEN: snake_text.main_caption(self.controller, view),
        }
        self._main.say(captions.get(phase, tr("Pick a square")))
        self._main.setEnabled(phase not in (Phase.START, Phase.STEP, Phase.WATCHING))
        give_up = tr("Miss this turn") if view.sheet.house_rules.nobody_is_out else tr("Give up")
        self._way_out.say(tr("Skip this roll") if view.can_skip else give_up)
        self._way_out.setEnabled(phase in (Phase.STEP, Phase.WORD))

    def _refresh_hearts(self, view: SnakeView) -> None:
        things, hearts = view.sheet.things, view.standings[self.controller.seat].hearts
        to_find = sum(thing == HEART and square not in view.player.ink for square, thing in things.items())
        self.hearts.show_hearts(hearts, 0 if self.controller.covered else to_find)
        starting_hearts = self.model.history.states[0].players[self.controller.seat].hearts
        self._hearts_panel.setVisible(HEART in things.values() or starting_hearts > 0)
        self._heart.say(tr("Keep it") if view.phase == Phase.HEART else tr("Spend a heart"))
        self._heart.setEnabled(view.can_spend_heart)

    def space_pressed(self) -> None:
        view = self.controller.view
        if self.controller.covered:
            self.controller.uncover()
        elif not view.draft.typed or view.cursor:  # Space inside ICE CREAM must not ink ICE.
            self.enter_pressed()

    def enter_pressed(self) -> None:
        # Enter never lifts the cover: pressed once too often, it would show the next player's sheet.
        if self.controller.phase == Phase.BETWEEN:
            self.controller.go_on()
        else:
            super().enter_pressed()

    def text_typed(self, text: str) -> None:
        if text in list(map(str, FACES)):
            self.controller.enter_face(int(text))
        else:
            super().text_typed(text)
            scroll_to(self.slots)

    def offer(self) -> tuple[str, Callable[[], object]] | None:
        view = self.controller.view
        if view.no_word_fits and not view.draft.typed and not view.feedback.refusal:
            if view.can_skip:
                return tr("Skip this roll"), self._give_up
            if view.can_spend_heart:
                return tr("Spend a heart"), self._toggle_heart
        return super().offer()

    def make_ending(self) -> EndingPanel:
        return ending_panel(self, self.game)

    def _press_main(self) -> None:
        """The button does what it says, wherever the keyboard's cursor is."""
        match self.controller.phase:
            case None:
                self.controller.uncover()
            case Phase.HEART:
                self.controller.gesture(SnakeInput.stay_put)
            case Phase.WORD:
                self.controller.gesture(SnakeInput.ink)
            case _:
                self.enter_pressed()

    def _animate(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, Rolled) for event in events):
            self.die.tumble()
            scroll_to(self.die)

    def _warn(self, warning: str) -> None:
        go_there = self.controller.take_the_risk
        self.shell.show_card(
            question_card(tr("Are you sure?"), warning, tr("Go there"), go_there, tr("Think again"))
        )

    def _toggle_heart(self) -> None:
        self.controller.gesture(SnakeInput.toggle_heart)

    def _toggle_real_die(self) -> None:
        self.shell.preferences.update(real_die=not self.shell.preferences.settings.real_die)

    def _die_clicked(self) -> None:
        if self.controller.ready_to_roll:
            self.controller.go_on()

    def _give_up(self) -> None:
        view = self.controller.view
        if view.can_skip:
            self.controller.gesture(SnakeInput.end_turn)
        elif view.sheet.house_rules.nobody_is_out:
            self.controller.gesture(SnakeInput.give_up)
        else:
            self.shell.show_card(self._last_chance(view))

    def _last_chance(self, view: SnakeView) -> Card:
        card = Card(tr("Give up?"), tr("{name} will be out of this game.", name=view.player.name))
        card.answer(tr("Keep playing"))
        give_up = partial(self.controller.gesture, SnakeInput.give_up)
        card.answer(tr("Give up"), give_up, primary=not view.can_spend_heart)
        if view.can_spend_heart:
            card.add(label(tr("You still have a heart, which would keep you in.")))
            card.answer(tr("Spend a heart"), self._toggle_heart, primary=True)
        return card

    def _define_at(self, square: Square) -> None:
        self.define([word.text for word in self.controller.view.player.words if square in word.squares])

    def _print(self) -> None:
        self.shell.push(PrintScreen(self.shell, sheet_file_of(self.model)))
