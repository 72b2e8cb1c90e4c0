"""The controls of a turn of Letter Snake: the die, the word, the letters and the hearts."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lettergames.controllers.snake.controller import SnakeController
from lettergames.controllers.snake.text import is_only_waiting, main_caption
from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.core.snake.things import HEART
from lettergames.models.snake import wording
from lettergames.models.snake.input import Phase
from lettergames.models.snake.view import SnakeView
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import placed, use
from lettergames.render.players.colours import player_colour, player_tint
from lettergames.widgets.common.controls import Button, OneLine, boxed, column, label, rigid_row
from lettergames.widgets.game.letter_pad import LetterPad
from lettergames.widgets.players.portrait import Portrait
from lettergames.widgets.snake.die import Die
from lettergames.widgets.snake.face_pad import FacePad
from lettergames.widgets.snake.hearts import Hearts
from lettergames.widgets.snake.word_slots import WordSlots


class TurnBanner(QWidget):
    """The die and what it asks for, in the colour of the player whose turn it is."""

    def __init__(self, player: Profile) -> None:
        super().__init__()
        self.die, self.headline = Die(), label(look="heading")
        self._player, self._who = Portrait(player, 24), OneLine("caption")
        self.die.setFixedSize(88, 88)
        who = rigid_row(self._player, self._who, gap=6, grow=self._who)
        words = column(None, who, self.headline, None, gap=2)
        layout = rigid_row(self.die, words, gap=6, grow=words)
        layout.setContentsMargins(8, 6, 10, 6)
        self.setLayout(layout)

    def show_turn(self, view: SnakeView, player: Profile, *, phones_are_thinking: bool) -> None:
        """Once everyone has played the roll, the die waits for the next."""
        if player != self._player.profile:
            self._player.show_profile(player)
            self.update()
        is_played = view.phase == Phase.BETWEEN and not phones_are_thinking
        self.die.show_face(0 if is_played or view.phase in (None, Phase.OVER) else view.face)
        turn = tr("Turn {round} · {name}", round=view.round, name=player.name)
        self._who.setText(turn if view.round else player.name)
        self.headline.setText(wording.headline(view))

    def paintEvent(self, event: QPaintEvent) -> None:
        player = self._player.profile
        with QPainter(self) as painter, placed(painter, QPointF()):
            use(painter, player_tint(player, screen_theme()), player_colour(player), 3)
            painter.drawRoundedRect(self.rect().toRectF().adjusted(1.5, 1.5, -1.5, -1.5), 16, 16)


class TurnControls:
    """Makes and updates the widgets of a turn. The screen arranges and connects them."""

    def __init__(self, controller: SnakeController) -> None:
        self._controller, sheet = controller, controller.model.state.sheet
        self.banner = TurnBanner(controller.model.profiles[controller.seat])
        self.slots, self.pad, self.hearts = WordSlots(reader=sheet.young_readers), LetterPad(7), Hearts()
        self.main, self.heart, self.way_out = Button("", look="primary"), Button(""), Button("", look="flat")
        self.main.setMinimumHeight(48)
        self.heart_row = boxed(rigid_row(self.hearts, self.heart, grow=self.hearts))
        self.faces = FacePad(38)
        for key in self.pad.findChildren(Button):
            key.setText(sheet.cased(key.text()))

    def refresh(self, view: SnakeView) -> None:
        controller = self._controller
        player = controller.model.profiles[controller.seat]
        self.banner.show_turn(view, player, phones_are_thinking=bool(controller.room.thinking))
        self._show_word(view)
        self.faces.setVisible(controller.uses_real_die)
        self.faces.setEnabled(controller.can_enter_face)
        self.pad.setEnabled(view.can_type)
        self.main.say(main_caption(controller, view))
        can_go_on = view.phase in (None, Phase.BETWEEN) and not is_only_waiting(controller)
        self.main.setEnabled(can_go_on or bool(wording.main_button(view).gesture))
        way_out = wording.way_out(view)
        self.way_out.say(way_out.caption)
        self.way_out.setEnabled(bool(way_out.gesture))
        self._show_hearts(view)

    def _show_word(self, view: SnakeView) -> None:
        letters = wording.shown_draft(view)
        is_fixed = view.phase == Phase.WORD and view.face < 6 and not view.leap_words
        slots = len(view.reading.line) or (view.face if is_fixed else max(len(letters) + 1, 3))
        first = "" if view.leap_words or not view.can_type else view.sheet.cased(view.first_letter)
        self.slots.show_word(letters, slots * view.can_type, first)

    def _show_hearts(self, view: SnakeView) -> None:
        controller, things = self._controller, view.sheet.things
        to_find = sum(thing == HEART and square not in view.player.ink for square, thing in things.items())
        self.hearts.show_hearts(view.standings[controller.seat].hearts, 0 if controller.covered else to_find)
        starts_with_some = any(player.hearts for player in controller.model.history.states[0].players)
        self.heart_row.setVisible(HEART in things.values() or starts_with_some)
        self.heart.say(tr("Keep it") if view.phase == Phase.HEART else tr("Use a heart"))
        self.heart.setEnabled(view.can_spend_heart)
