"""The screen of a Letter Snake game."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from lettergames.controllers.game.spoken import snake_news
from lettergames.controllers.snake import text as snake_text
from lettergames.controllers.snake.controller import SnakeGame
from lettergames.controllers.snake.ending import result_of
from lettergames.controllers.snake.turns import Phase
from lettergames.core.language import tr
from lettergames.core.records import Result
from lettergames.core.snake.die import FACES, MEANINGS
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.core.snake.things import HEART
from lettergames.render.grid import GridMarks
from lettergames.screens.game.game_screen import GameScreen
from lettergames.screens.printing.print_screen import PrintScreen
from lettergames.screens.shell.screen import Handlers, Shell
from lettergames.screens.snake.result import result_card
from lettergames.storage.campaign import stage_called
from lettergames.storage.formats.sheet_file import SheetFile
from lettergames.widgets.common.card import Card, question_card
from lettergames.widgets.common.controls import Button, column, label, panel, rigid_row, row
from lettergames.widgets.common.flanked import Flanked
from lettergames.widgets.common.row_list import RowList
from lettergames.widgets.common.scrolling import scroll_to
from lettergames.widgets.game.letter_pad import LetterPad
from lettergames.widgets.snake.die import Die
from lettergames.widgets.snake.face_pad import FacePad
from lettergames.widgets.snake.hearts import Hearts
from lettergames.widgets.snake.sheet_grid import SheetGrid
from lettergames.widgets.snake.word_slots import WordSlots

_SIDE = 272


class SnakeScreen(GameScreen[SnakeGame]):
    def __init__(self, shell: Shell, game: SnakeGame) -> None:
        grid = SheetGrid(game.state.sheet)
        super().__init__(shell, game, grid)
        title = game.state.sheet.title
        self.title = tr("Daily sheet: {title}", title=title) if game.options.mode == "daily" else title
        self.grid = grid
        self.objectives = RowList(tr("Objectives"), tallest=330, shortest=180)
        self.scoreboard = RowList(tr("Scoreboard"), tallest=200)
        self.words = RowList(tr("Words"), tr("Your words will be listed here. Click one for its meaning."))
        self.die, self.hearts, self.slots, self.pad = Die(), Hearts(), WordSlots(), LetterPad(7)
        self.faces = FacePad(36)
        self.die.setFixedSize(76, 76)
        self._turn, self._meaning = label(look="caption"), label(look="heading")
        self._main = Button("", super().enter_pressed, "primary")
        self._heart = Button(tr("Spend a heart"), game.toggle_heart)
        self._way_out = Button("", self._give_up, "flat")
        self._arrange()
        grid.picked.connect(game.pick)
        grid.asked_about.connect(self._define_at)
        self.die.clicked.connect(self._die_clicked)
        self.pad.typed.connect(game.type)
        self.pad.erased.connect(game.erase)
        self.objectives.chosen.connect(self.define)
        self.words.chosen.connect(self.define)
        self.scoreboard.chosen.connect(game.look_at)
        self.faces.chosen.connect(game.enter_face)
        game.warned.connect(self._warn)
        game.rolled.connect(self._rolled)

    def _arrange(self) -> None:
        options = self.game.options
        stage = stage_called(options.stage) if options.mode == "campaign" else None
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
        table = Flanked(
            column(*panels, self._pad_places[True], grow=panels[-1]),
            self.grid,
            column(turn, self._hearts_panel),
            _SIDE,
        )
        table.cramped.connect(self._move_the_pad)
        self.setLayout(column(table, self.prompt, grow=table))

    def _move_the_pad(self, cramped: bool) -> None:
        """In one column the letter buttons go last, so that they push nothing out of sight."""
        self._pad_places[cramped].addWidget(self.pad)

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            "real_die": self._toggle_real_die,
            "print": self._print,
            "heart": self.game.toggle_heart if self.game.can_spend_heart else None,
            "give_up": self._give_up if self._must_act else None,
        }

    @property
    def _must_act(self) -> bool:
        return self.game.phase in (Phase.STEP, Phase.WORD)

    @property
    def _sheet_file(self) -> SheetFile:
        return SheetFile(self.game.state.sheet, self.game.file.setup["sheet"])

    def refresh(self) -> None:
        game = self.game
        state, player, reading = game.state, game.player, game.reading
        faults = game.refusal.where if game.refusal else ()
        pointed = game.lesson_now or game.hints.shown
        hinted = pointed.where if pointed and isinstance(pointed.where, Square) else None
        covered = game.phase == Phase.COVERED
        self.grid.show_play(
            player, GridMarks(game.reachable, reading.line, reading.letters, faults, game.cursor, hinted)
        )
        self.grid.cover(tr("Pass the game to {name}", name=player.name) if covered else "")
        self.objectives.show_rows(snake_text.objective_rows(state, player))
        self.scoreboard.show_rows(snake_text.score_rows(state, game.seat))
        self.words.show_rows([] if covered else snake_text.word_rows(player))
        self._refresh_turn()
        self._refresh_hearts()
        self.say(snake_text.prompt(game))

    def _refresh_turn(self) -> None:
        game = self.game
        state, phase, reading = game.state, game.phase, game.reading
        self.die.show_face(state.face)
        self._turn.setText(tr("Turn {round}", round=state.round) if state.round else "")
        self._meaning.setText(MEANINGS.get(state.face, tr("Not rolled yet")))
        if phase == Phase.WORD:
            slots = len(reading.line) or (state.face if state.face < 6 else max(len(reading.text) + 1, 2))
            self.slots.show_word(reading.text, slots, state.shows(game.player, game.player.at))
        else:
            self.slots.show_word("", 0, "")
        self.faces.setVisible(self.shell.preferences.settings.real_die)
        self.faces.setEnabled(game.can_enter_face)
        self.pad.setEnabled(phase == Phase.WORD)
        captions = {
            Phase.COVERED: tr("Show my sheet (Space)"),
            Phase.WATCHING: tr("The computers play on"),
            Phase.WORD: tr("Ink the word"),
            Phase.HEART: tr("Stay put"),
            Phase.OVER: tr("Show the result"),
        }
        self._main.say(
            snake_text.go_on_label(game)
            if phase == Phase.BETWEEN
            else captions.get(phase, tr("Pick a square"))
        )
        self._main.setEnabled(phase not in (Phase.START, Phase.STEP, Phase.WATCHING))
        self._way_out.say(
            tr("Skip this roll")
            if game.can_skip
            else tr("Miss this turn")
            if self._nobody_is_out
            else tr("Give up")
        )
        self._way_out.setEnabled(self._must_act)

    def _refresh_hearts(self) -> None:
        game, things = self.game, self.game.state.sheet.things
        to_find = sum(thing == HEART and square not in game.player.ink for square, thing in things.items())
        self.hearts.show_hearts(game.player.hearts, to_find)
        self._hearts_panel.setVisible(HEART in things.values() or game.player.starting_hearts > 0)
        self._heart.say(tr("Keep it") if game.phase == Phase.HEART else tr("Spend a heart"))
        self._heart.setEnabled(game.can_spend_heart)

    @property
    def _nobody_is_out(self) -> bool:
        return self.game.state.sheet.house_rules.nobody_is_out

    def space_pressed(self) -> None:
        # Space inside ICE CREAM must not ink ICE.
        if self.game.phase == Phase.COVERED or not self.game.draft.typed or self.game.cursor:
            super().enter_pressed()

    def enter_pressed(self) -> None:
        # Enter never lifts the cover: pressed once too often, it would show the next player's sheet.
        if self.game.phase != Phase.COVERED:
            super().enter_pressed()

    def text_typed(self, text: str) -> None:
        if text in list(map(str, FACES)):
            self.game.enter_face(int(text))
        else:
            super().text_typed(text)
            scroll_to(self.slots)

    def offer(self) -> tuple[str, Callable[[], object]] | None:
        game = self.game
        if game.phase == Phase.WORD and game.no_word_fits and not game.draft.typed and not game.refusal:
            if game.can_skip:
                return tr("Skip this roll"), game.skip
            if game.can_spend_heart:
                return tr("Spend a heart"), game.toggle_heart
        return super().offer()

    def news_since(self, before: SnakeState) -> str | None:
        game = self.game
        return None if game.phase == Phase.COVERED else snake_news(before, game.state, game.seat)

    def result(self) -> Result:
        return result_of(self.game)

    def result_card(self) -> Card:
        return result_card(self, self.game)

    def _rolled(self) -> None:
        self.die.tumble()
        scroll_to(self.die)

    def _warn(self, warning: str) -> None:
        self.shell.show_card(
            question_card(
                tr("Are you sure?"), warning, tr("Go there"), self.game.take_the_risk, tr("Think again")
            )
        )

    def _toggle_real_die(self) -> None:
        self.shell.preferences.update(real_die=not self.shell.preferences.settings.real_die)

    def _die_clicked(self) -> None:
        if self.game.phase == Phase.BETWEEN and self.game.next_seat is None:
            self.game.go_on()

    def _give_up(self) -> None:
        game = self.game
        if game.can_skip:
            game.skip()
        elif self._nobody_is_out:
            game.resign()
        else:
            self.shell.show_card(self._last_chance())

    def _last_chance(self) -> Card:
        game = self.game
        card = Card(tr("Give up?"), tr("{name} will be out of this game.", name=game.player.name))
        card.answer(tr("Keep playing"))
        card.answer(tr("Give up"), game.resign, primary=not game.can_spend_heart)
        if game.can_spend_heart:
            card.add(label(tr("You still have a heart, which would keep you in.")))
            card.answer(tr("Spend a heart"), game.toggle_heart, primary=True)
        return card

    def _define_at(self, square: Square) -> None:
        if self.game.phase != Phase.COVERED:
            self.define([word.text for word in self.game.player.words if square in word.squares])

    def _print(self) -> None:
        self.shell.push(PrintScreen(self.shell, self._sheet_file))
