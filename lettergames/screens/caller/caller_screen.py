"""The caller: a die for a whole room that plays on paper, beside the sheet if the room wants to see it."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from lettergames.controllers.caller.caller_controller import CallerController
from lettergames.controllers.classes.classes import Classes, describe_set
from lettergames.controllers.classes.set_tasks import open_set
from lettergames.controllers.classes.weekly_lists import StoredHandout, file_of_set
from lettergames.controllers.sheets import SheetFile
from lettergames.controllers.sound.sounds import Sound, Sounds
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.school import SetRecord
from lettergames.core.snake.die import FACES
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import centred, fit, font, placed
from lettergames.render.players.egg_timer import paint_egg_timer
from lettergames.render.snake.die import paint_die
from lettergames.render.theme import LARGE, MEDIUM
from lettergames.screens.caller.cards import SheetCard, WinnersCard, celebration
from lettergames.screens.caller.sheet_view import SheetView
from lettergames.screens.game.word_cards import LookUpCard
from lettergames.screens.game.word_choice import WordChoice
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Handlers, Screen, Shell
from lettergames.widgets.common.card import Card, caution_card, question_card
from lettergames.widgets.common.controls import Button, boxed, clear, column, label, panel, rigid_row, row
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.common.speech import announce
from lettergames.widgets.game.timer_bar import URGENT_SECONDS, TimerBar
from lettergames.widgets.motion.effects import confetti
from lettergames.widgets.snake.die import Die
from lettergames.widgets.snake.face_pad import FacePad

_BOARD = QRectF(0, 0, 900, 600)


class CallerScreen(Screen):
    """Rolls the die for a room. `sheets` and `pupils` are those just printed, if there are any."""

    title = tr("Caller")
    game_name = GameId.SNAKE

    def __init__(
        self,
        shell: Shell,
        sheets: Sequence[SheetFile] = (),
        pupils: Sequence[str] = (),
        *,
        hides_words: bool = False,
    ) -> None:
        super().__init__(shell)
        self.caller = CallerController(self, shell.save_queue, shell.chance)
        classes = Classes.of(shell.preferences, shell.notify)
        self._pupils = pupils or [pupil.name for pupil in classes.chosen.pupils]
        self._sheets, self._sounds = sheets, Sounds(shell.preferences)
        self.view: SheetView | None = None
        self._timer_waits = False  # whether the timer is paused until a card closes
        self.die, self.timer, self._faces = Die(), TimerBar(self._sounds), FacePad(40)
        self._meaning = Picture(self._paint_meaning, self.meaning, 110)
        self._so_far = Picture(self._paint_rolls, tr("Rolls so far"), 48)
        self._shows_sheet, self._shows_words = QCheckBox(tr("Show sheet")), QCheckBox(tr("Show words"))
        self._rub_out = Button(tr("Rub out"), self.caller.rub_out)
        self._grid_place, self._words_place = column(), column()
        self._grid_box, self._words_box = boxed(self._grid_place), boxed(self._words_place)
        self._arrange()
        self._shows_sheet.setChecked(True)
        self._shows_words.setChecked(not hides_words)
        self._connect()
        self._was_full_screen = shell.is_full_screen()
        shell.set_full_screen(True)
        if sheets:
            self.caller.choose(sheets[0], sheets)
        else:
            self._show_sheet()
        if self.rolls:
            self._refresh()
        if not sheets and (record := classes.set_to_call(self.caller.file)):
            self._offer_set(record)
        else:
            self._ask_to_go_on()
        if self.caller.trouble:
            shell.notify(self.caller.trouble)

    def _arrange(self) -> None:
        self.die.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._so_far.setFixedHeight(48)
        call = rigid_row(self.die, self._meaning, gap=LARGE)
        call.setStretch(0, 2)
        call.setStretch(1, 3)
        beside = column(panel(call), self._words_box, self._so_far)
        beside.setStretch(0, 1)
        beside.setStretch(1, 1)
        stage = rigid_row(self._grid_box, beside, gap=MEDIUM)
        stage.setStretch(0, 1)
        stage.setStretch(1, 1)
        real_die = rigid_row(label(tr("Real die"), "caption", wrap=False), self._faces)
        rolling = row(Button(tr("Roll (Space)"), self._roll, "primary"), real_die, self.timer, gap=MEDIUM)
        judging = row(
            Button(tr("Judge a word…"), self._judge), Button(tr("Name the winners…"), self._ask_for_winners)
        )
        playing = row(rolling, None, judging, gap=MEDIUM)
        choose = Button(tr("Choose the sheet…"), self._ask_for_sheet)
        restart = Button(tr("New game"), self._ask_to_restart)
        showing = row(
            row(choose, self._shows_sheet, self._shows_words, gap=MEDIUM),
            row(self._rub_out, None, restart),
            gap=MEDIUM,
        )
        showing.setStretch(1, 1)
        self.setLayout(column(stage, playing, showing, grow=stage))

    def _connect(self) -> None:
        self.caller.changed.connect(self._refresh)
        self.caller.sheet_changed.connect(self._show_sheet)
        self.die.clicked.connect(self._roll)
        self._faces.chosen.connect(self._call)
        self.timer.clock.ticked.connect(self._meaning.update)
        self.timer.display.hide()
        for tick in (self._shows_sheet, self._shows_words):
            tick.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves Space to roll the die
            tick.toggled.connect(self._show_what_is_wanted)

    @property
    def rolls(self) -> tuple[int, ...]:
        return self.caller.rolls

    @property
    def meaning(self) -> str:
        usual = self.caller.meaning
        return tr("{meaning}, or leap!", meaning=usual) if self.caller.may_leap else usual

    def handlers(self) -> Handlers:
        return {"undo": self.caller.undo if self.rolls else None, "look_up": self._judge}

    def set_active(self, in_use: bool) -> None:
        clock = self.timer.clock
        if (self._timer_waits and in_use) or (clock.running and not in_use):
            self._timer_waits = not in_use
            self.timer.run(in_use)

    def leave(self) -> None:
        self.shell.set_full_screen(self._was_full_screen)
        super().leave()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.view and self.view.grid.isVisible() and self.view.takes_key(event):
            return
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self._roll()
        elif event.text() in list(map(str, FACES)):
            self._call(int(event.text()))
        else:
            super().keyPressEvent(event)

    def _roll(self) -> None:
        self._throw()
        self.caller.roll()

    def _call(self, face: int) -> None:
        self._throw()
        self.caller.call(face)

    def _throw(self) -> None:
        self._sounds.play(Sound.RATTLE)
        self.die.tumble()
        self.timer.restart()

    def _judge(self) -> None:
        shell, words = self.shell, WordChoice(self.shell)
        # Without a sheet, the card adds that a sheet's own words count as well.
        card = LookUpCard(
            self.caller.judge_with(shell.judge_for(words.agreement)), None if self.view else GameId.SNAKE
        )
        card.stops_clock = True
        card.add(words)
        words.changed.connect(lambda: card.ask(self.caller.judge_with(shell.judge_for(words.agreement))))
        shell.show_card(card)

    def _ask_for_sheet(self) -> None:
        self.shell.show_card(SheetCard(self, self.caller, self._sheets))

    def _ask_for_winners(self) -> None:
        self.shell.show_card(WinnersCard(self._pupils, self._celebrate))

    def _celebrate(self, winners: list[str]) -> None:
        self.timer.run(False)
        card, picture = celebration(winners, len(self.rolls), self._restart)
        self.shell.show_card(card)
        self._sounds.play(Sound.FANFARE)
        confetti(picture)

    def _offer_set(self, record: SetRecord) -> None:
        def open_it() -> None:
            card = ProgressCard(self.shell, tr("Opening the set"), partial(self._call_set, record))
            card.start(open_set, file_of_set(record))

        card = Card(tr("Play the sheets that you printed last?"), describe_set(record), width=640)
        card.answer(tr("Not now"), self._ask_to_go_on)
        card.answer(tr("New game with them"), open_it, primary=True)
        self.shell.show_card(card)

    def _call_set(self, record: SetRecord, handouts: Sequence[StoredHandout]) -> None:
        self._sheets = list({file.text: file for _, file, _, _ in handouts}.values())
        self._shows_words.setChecked(not record.options or record.options.word_list != "clues")
        self.caller.choose(self._sheets[0], self._sheets)
        self._restart()

    def _ask_to_go_on(self) -> None:
        if not self.rolls:
            return
        title = tr("Go on with the last game?")
        text = tr("It stopped at turn {count}.", count=len(self.rolls))
        self.shell.show_card(caution_card(title, text, tr("New game"), self._restart, tr("Go on")))

    def _ask_to_restart(self) -> None:
        title, text = tr("Start a new game?"), tr("The rolls so far are cleared.")
        self.shell.show_card(question_card(title, text, tr("New game"), self._restart))

    def _restart(self) -> None:
        self.timer.reset()
        self.caller.restart()

    def _show_sheet(self) -> None:
        if self.view:
            self.caller.changed.disconnect(self.view.refresh)
            self.view.deleteLater()
        clear(self._grid_place)
        clear(self._words_place)
        file = self.caller.file
        self.view = view = SheetView(self, self.caller, file.sheet) if file else None
        if view:
            self._grid_place.addLayout(column(view.grid, view.prompt, gap=2, grow=view.grid))
            self._words_place.addLayout(column(view.goals, view.words, grow=view.words))
            view.refresh()
        self._show_what_is_wanted()

    def _show_what_is_wanted(self) -> None:
        view = self.view
        has_words = bool(view and view.grid.sheet.listed_words)
        shows_sheet = bool(view) and self._shows_sheet.isChecked()
        shows_words = has_words and self._shows_words.isChecked()
        self._shows_sheet.setVisible(bool(view))
        self._shows_words.setVisible(has_words)
        self._rub_out.setVisible(shows_sheet)
        self._grid_box.setVisible(shows_sheet)
        self._words_box.setVisible(shows_sheet or shows_words)
        if view:
            view.words.setVisible(shows_words)
        height = QSizePolicy.Policy.Expanding if shows_words else QSizePolicy.Policy.Maximum
        self._words_box.setSizePolicy(QSizePolicy.Policy.Preferred, height)

    def _refresh(self) -> None:
        self.die.show_face(self.caller.face)
        self._meaning.setAccessibleName(self.meaning)
        self._so_far.setAccessibleDescription(", ".join(map(str, self.rolls)))
        announce(self, f"{self.die.accessibleName()}. {self.meaning}")
        self.take_focus()
        self.update()
        self.commands_changed.emit()

    def _paint_meaning(self, painter: QPainter, area: QRectF) -> None:
        theme, clock = screen_theme(), self.timer.clock
        with placed(painter, *fit(_BOARD, area)):
            turn = tr("Turn {count}", count=len(self.rolls)) if self.rolls else ""
            centred(painter, QPointF(_BOARD.center().x(), 36), turn, 60, theme.quiet)
            painter.setFont(font(104, bold=True))
            painter.setPen(QColor(theme.ink))
            painter.drawText(
                _BOARD.adjusted(0, 70, 0, -120),
                Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap,
                re.sub(r"(?<=\d) |(?<=, or) ", "\N{NO-BREAK SPACE}", self.meaning),
            )
            if clock.limit:
                is_urgent = clock.left <= URGENT_SECONDS
                paint_egg_timer(
                    painter, QRectF(250, 480, 84, 120), clock.left / clock.limit, theme, urgent=is_urgent
                )
                colour = theme.fault if is_urgent else theme.accent
                centred(painter, QPointF(510, 540), self.timer.display.text(), 104, colour, bold=True)

    def _paint_rolls(self, painter: QPainter, area: QRectF) -> None:
        # The dice shrink to half their size to fit; after that the oldest are dropped.
        pitch = min(area.height(), max(area.width() / max(len(self.rolls), 1), area.height() / 2))
        for index, face in enumerate(self.rolls[-int(area.width() / pitch + 0.01) :]):
            paint_die(
                painter, face, QPointF((index + 0.5) * pitch, area.center().y()), pitch * 0.88, screen_theme()
            )
