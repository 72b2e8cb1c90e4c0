"""The screen of a Letter Snake game."""

from functools import partial

from lettergames.controllers import snake_text
from lettergames.controllers.snake_game import Phase, SnakeGame
from lettergames.core.snake.die import MEANINGS
from lettergames.core.snake.squares import Square
from lettergames.core.snake.things import HEART
from lettergames.render.grid import GridMarks
from lettergames.render.theme import MEDIUM
from lettergames.screens.game_screen import GameScreen
from lettergames.screens.print_screen import PrintScreen
from lettergames.screens.screen import Handlers, Shell
from lettergames.storage.sheet_file import SheetFile
from lettergames.widgets.card import Card, question_card
from lettergames.widgets.controls import Button, boxed, column, label, panel, row
from lettergames.widgets.die import Die
from lettergames.widgets.hearts import Hearts
from lettergames.widgets.letter_pad import LetterPad
from lettergames.widgets.row_list import RowList
from lettergames.widgets.sheet_grid import SheetGrid
from lettergames.widgets.word_slots import WordSlots

_SIDE = 264


class SnakeScreen(GameScreen[SnakeGame]):
    def __init__(self, shell: Shell, game: SnakeGame) -> None:
        grid = SheetGrid(game.state.sheet)
        super().__init__(shell, game, grid)
        self.title = game.state.sheet.title
        self.grid = grid
        self.objectives = RowList("Objectives", tallest=330)
        self.scoreboard = RowList("Scoreboard", tallest=200)
        self.words = RowList("Words", "Your words will be listed here. Click one for its meaning.")
        self.die, self.hearts, self.slots, self.pad = Die(), Hearts(), WordSlots(), LetterPad(7)
        self.die.setFixedSize(76, 76)
        self._turn, self._meaning = label(look="caption"), label(look="heading")
        self._main = Button("", self.enter_pressed, "primary")
        self._heart = Button("Spend a heart", game.toggle_heart)
        self._way_out = Button("", self._give_up, "flat")
        self._arrange()
        grid.picked.connect(game.pick)
        grid.asked_about.connect(self._define_at)
        self.die.clicked.connect(self._die_clicked)
        self.pad.typed.connect(game.type)
        self.pad.erased.connect(game.erase)
        self.words.chosen.connect(self.define)
        self.scoreboard.chosen.connect(game.look_at)
        game.rolled.connect(self.die.tumble)

    def _arrange(self) -> None:
        lists = (("Objectives", self.objectives), ("Players", self.scoreboard), ("Words", self.words))
        panels = [panel(column(label(name, "caption"), rows, gap=4), 12) for name, rows in lists]
        die = row(self.die, column(None, self._turn, self._meaning, None, gap=0), gap=12)
        turn = panel(column(die, self.slots, self.pad, self._main, self._way_out, gap=10), 12)
        self._hearts_panel = panel(row(self.hearts, self._heart, grow=self.hearts), 12)
        left = boxed(column(*panels, grow=panels[-1]), _SIDE)
        right = boxed(column(turn, self._hearts_panel, None), _SIDE + 12)
        middle = row(left, self.grid, right, gap=MEDIUM)
        self.setLayout(column(middle, self.prompt, grow=middle))

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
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
        self.grid.show_play(
            player, GridMarks(game.reachable, reading.line, reading.letters, faults, game.cursor)
        )
        self.objectives.show_rows(snake_text.objective_rows(state, player))
        self.scoreboard.show_rows(snake_text.score_rows(state, game.seat))
        self.words.show_rows(snake_text.word_rows(player))
        self._refresh_turn()
        self._refresh_hearts()
        self.say(snake_text.prompt(game))

    def _refresh_turn(self) -> None:
        game = self.game
        state, phase, reading = game.state, game.phase, game.reading
        self.die.show_face(state.face)
        self._turn.setText(f"Turn {state.round}" if state.round else "")
        self._meaning.setText(MEANINGS.get(state.face, "Not rolled yet"))
        if phase == Phase.WORD:
            slots = len(reading.line) or (state.face if state.face < 6 else max(len(reading.text) + 1, 2))
            self.slots.show_word(reading.text, slots, state.shows(game.player, game.player.at))
        else:
            self.slots.show_word("", 0, "")
        self.pad.setEnabled(phase == Phase.WORD)
        captions = {Phase.WORD: "Ink the word", Phase.HEART: "Stay put", Phase.OVER: "Show the result"}
        self._main.say(
            snake_text.go_on_label(game) if phase == Phase.BETWEEN else captions.get(phase, "Pick a square")
        )
        self._main.setEnabled(phase not in (Phase.START, Phase.STEP))
        self._way_out.say(
            "Skip this roll" if game.can_skip else "Miss this turn" if self._nobody_is_out else "Give up"
        )
        self._way_out.setEnabled(self._must_act)

    def _refresh_hearts(self) -> None:
        game, things = self.game, self.game.state.sheet.things
        to_find = sum(thing == HEART and square not in game.player.ink for square, thing in things.items())
        self.hearts.show_hearts(game.player.hearts, to_find)
        self._hearts_panel.setVisible(HEART in things.values() or game.player.starting_hearts > 0)
        self._heart.say("Keep it" if game.phase == Phase.HEART else "Spend a heart")
        self._heart.setEnabled(game.can_spend_heart)

    @property
    def _nobody_is_out(self) -> bool:
        return self.game.state.sheet.house_rules.nobody_is_out

    def space_pressed(self) -> None:
        # Space inside ICE CREAM must not ink ICE.
        if not self.game.draft.typed or self.game.cursor:
            self.enter_pressed()

    def show_result(self) -> None:
        card = Card(*snake_text.outcome(self.game.state))
        card.answer("See the sheet")
        card.answer("Home", self.shell.go_home)
        card.answer("Play again", partial(self.shell.set_up, "snake", self._sheet_file), primary=True)
        self.shell.show_card(card)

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
            heart = " You still have a heart, which would keep you in." if game.player.hearts else ""
            text = f"{game.player.name} will be out of this game.{heart}"
            self.shell.show_card(question_card("Give up?", text, "Give up", game.resign, "Keep playing"))

    def _define_at(self, square: Square) -> None:
        self.define([word.text for word in self.game.player.words if square in word.squares])

    def _print(self) -> None:
        self.shell.push(PrintScreen(self.shell, self._sheet_file))
