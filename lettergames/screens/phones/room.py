"""Letter Snake on the laptop while its players are on phones."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QTableWidget, QTableWidgetItem, QWidget

from lettergames.controllers.snake.controller import SnakeController
from lettergames.core.language import tr
from lettergames.core.snake.die import MEANINGS
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import counted, listed
from lettergames.models.events import Event
from lettergames.models.snake.events import Rolled
from lettergames.models.snake.objective_text import objective_title
from lettergames.render.players.colours import player_colour
from lettergames.render.snake.character import Face, SnakeLook
from lettergames.screens.shell.screen import Shell
from lettergames.screens.snake.cards import sheet_card
from lettergames.widgets.common.card import Card, caution_card
from lettergames.widgets.common.controls import (
    Button,
    boxed,
    choice,
    column,
    label,
    named,
    panel,
    rigid_row,
    row,
)
from lettergames.widgets.common.flow import Flow
from lettergames.widgets.common.gallery import Gallery, Thumbnail
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.common.speech import announce
from lettergames.widgets.motion.egg_timer import EggTimer
from lettergames.widgets.phones.player_cards import PlayerCards
from lettergames.widgets.snake.die import Die
from lettergames.widgets.snake.face_pad import FacePad

# After a roll, a class's cards are drawn only when the phones have had time to be sent it.
_MOST_CARDS_AT_ONCE, _CARDS_AFTER_MS = 8, 400
_TIMERS = {
    0: tr("No timer"),
    **{seconds: tr("{n} seconds a roll", n=seconds) for seconds in (20, 40, 60, 90)},
    **{60 * minutes: tr("{n} minutes a roll", n=minutes) for minutes in (2, 3)},
}


class RoomBar(QWidget):
    """Who the die is waiting for, and the two ways not to wait."""

    def __init__(self, shell: Shell, controller: SnakeController) -> None:
        super().__init__()
        self._shell, self._room, self._model = shell, controller.room, controller.model
        self._waiting, self._egg_timer = label(look="heading"), EggTimer(self._room.clock, 40)
        self._timer = choice(tr("Timer for the phones"), _TIMERS, self._model.options.seconds)
        self._timer.activated.connect(self._set_timer)
        self._go_on = Button(tr("Go on without them"), self._ask_to_go_on)
        parts = row(
            self._waiting, self._egg_timer, sized(self._timer, width=190), self._go_on, grow=self._waiting
        )
        self.setLayout(column(panel(parts, 8)))

    def refresh(self) -> None:
        self.setVisible(bool(self._model.on_phones) and not self._model.state.over)
        self._waiting.setText(self._room.waiting_text)
        self._egg_timer.setVisible(self._model.options.seconds > 0)
        self._go_on.setEnabled(bool(self._room.thinking))

    def _set_timer(self) -> None:
        self._room.set_timer(self._timer.currentData())

    def _ask_to_go_on(self) -> None:
        if not (names := self._room.would_be_out):
            self._room.go_on_without_them()
            return
        text = tr("With no word and no heart, {names} will be out of this game.", names=listed(names))
        go_on = partial(self._go_on_in, self._model.state.round)
        self._shell.show_card(
            caution_card(tr("Go on without them?"), text, tr("Go on"), go_on, tr("Keep waiting"))
        )

    def _go_on_in(self, round_asked: int) -> None:
        if self._model.state.round == round_asked:  # they may have caught up while the question was open
            self._room.go_on_without_them()


class RoomPanel(QWidget):
    """The die and the standings, and at the end all the snakes."""

    def __init__(self, shell: Shell, controller: SnakeController) -> None:
        super().__init__()
        self._shell, self._controller, self._model = shell, controller, controller.model
        objectives = self._model.state.sheet.objectives
        self.die, self._faces = Die(), FacePad(44)
        self.die.setFixedSize(132, 132)
        self._turn, self._meaning = label(look="title"), label(look="display")
        goals = label(" · ".join(map(objective_title, objectives[:4])), "prompt")
        words = column(None, self._turn, self._meaning, goals, None, gap=0)
        self.cards, self.snakes = (
            PlayerCards(sum(goal.count for goal in objectives)),
            Gallery(tr("All the snakes")),
        )
        banner = panel(rigid_row(self.die, words, self._faces, gap=20, grow=words), 12)
        self._playing = boxed(column(banner, self.cards, grow=self.cards))
        who = Button(tr("Who inked which words"), self._list_words)
        heading = Flow([label(tr("All the snakes"), "title", wrap=False), who], gap=16)
        self._ended = boxed(column(heading, self.snakes, grow=self.snakes))
        self.setLayout(column(self._playing, self._ended, gap=0))
        self._ending_shown: SnakeState | None = None
        self._cards_delay = QTimer(self, singleShot=True, interval=_CARDS_AFTER_MS)
        self._cards_delay.timeout.connect(self._show_cards)
        self._faces.chosen.connect(controller.enter_face)
        self.snakes.itemClicked.connect(self._enlarge)
        self.snakes.itemActivated.connect(self._enlarge)
        controller.game.happened.connect(self._tumble)

    def refresh(self) -> None:
        state, controller = self._model.state, self._controller
        self._playing.setVisible(not state.over)
        self._ended.setVisible(state.over)
        if state.over:
            self._show_snakes(state)
            return
        self.die.show_face(state.face)
        self._turn.setText(tr("Turn {round}", round=state.round) if state.round else state.sheet.title)
        may_leap = state.face in state.sheet.house_rules.leap_on and state.sheet.listed_words
        meaning = MEANINGS.get(state.face, tr("Pick a letter to start on"))
        self._meaning.setText(tr("{meaning}, or leap!", meaning=meaning) if may_leap else meaning)
        self._faces.setVisible(controller.uses_real_die)
        self._faces.setEnabled(controller.can_enter_face)
        if not self._cards_delay.isActive():
            self._show_cards()

    def _show_cards(self) -> None:
        self.cards.show_standings(self._model.standings)

    def _tumble(self, events: Sequence[Event]) -> None:
        if self.isVisible() and any(isinstance(event, Rolled) for event in events):
            self.die.tumble()
            if self.cards.count() > _MOST_CARDS_AT_ONCE:
                self._cards_delay.start()
            face = self._model.state.face
            announce(self, tr("Rolled {face}. {meaning}.", face=face, meaning=MEANINGS[face]))

    def _show_snakes(self, state: SnakeState) -> None:
        if state is self._ending_shown:
            return
        self._ending_shown, thumbnails = state, []
        for player, standing in zip(state.players, self._model.standings, strict=True):
            face = Face.WINNING if standing.winner else Face.STUCK if player.out else Face.WAITING
            look, words = (
                SnakeLook(player_colour(standing.profile), face),
                counted(standing.score, "word", "words"),
            )
            thumbnails.append(Thumbnail(state.sheet, player.name, words, player=player, snake=look))
        self.snakes.narrowest = 400 if len(thumbnails) <= 2 else 260 if len(thumbnails) <= 6 else 150
        self.snakes.show_thumbnails(thumbnails, next(iter(state.winners), 0))

    def _enlarge(self) -> None:
        state, seat = self._model.state, self.snakes.currentRow()
        if not self._shell.cards:
            self._shell.show_card(sheet_card(state.sheet, state.players[seat], self._model.profiles[seat]))

    def _list_words(self) -> None:
        self._shell.show_card(words_card(self._model.state))


def words_card(state: SnakeState) -> Card:
    """A row for each player: a tick under each listed word that they inked, and then their other words."""
    sheet, players = state.sheet, state.players
    wanted = list(sheet.as_listed)
    table = named(tr("Who inked which words"), QTableWidget(len(players), len(wanted) + 1))
    counts = (sum(player.has_inked(word) for player in players) for word in wanted)
    titles = [
        f"{sheet.shown_word(word)}\n{count}/{len(players)}"
        for word, count in zip(wanted, counts, strict=True)
    ]
    table.setHorizontalHeaderLabels([*titles, tr("Other words") if wanted else tr("Words")])
    table.setVerticalHeaderLabels(list(state.names))
    for seat, player in enumerate(players):
        inked = [word.text for word in player.words]
        for word in set(inked).intersection(wanted):
            table.setItem(seat, wanted.index(word), tick := QTableWidgetItem("✓"))
            tick.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            tick.setData(Qt.ItemDataRole.AccessibleTextRole, tr("inked"))
        others = (sheet.shown_word(word) for word in inked if word not in wanted)
        table.setItem(seat, len(wanted), QTableWidgetItem(", ".join(others)))
    table.setEditTriggers(table.EditTrigger.NoEditTriggers)
    table.setTabKeyNavigation(False)
    table.resizeColumnsToContents()
    table.horizontalHeader().setStretchLastSection(True)
    card = Card(
        tr("Who inked which words"), sized(table, least_height=min(90 + 32 * len(players), 460)), width=1200
    )

    def copy() -> None:
        QApplication.clipboard().setText(_for_spreadsheet(table))
        copy_button.say(tr("Copied"))

    copy_button = card.add_button(tr("Copy for a spreadsheet"), copy)
    card.answer(tr("Close"), primary=True)
    return card


def _for_spreadsheet(table: QTableWidget) -> str:
    model, columns = table.model(), range(table.columnCount())
    rows = [[tr("Name"), *(model.headerData(n, Qt.Orientation.Horizontal).split("\n")[0] for n in columns)]]
    for seat in range(table.rowCount()):
        name = model.headerData(seat, Qt.Orientation.Vertical)
        rows.append([name, *(model.index(seat, n).data() or "" for n in columns)])
    # Pupils type their own names, and a spreadsheet would run one that starts like a formula.
    return "\n".join("\t".join(re.sub('^(?=[-=+@"])', "'", cell) for cell in cells) for cells in rows)
