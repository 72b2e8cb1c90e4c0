"""The caller: a die for a whole room that plays on paper."""

import re
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from lettergames.controllers.saving.stored_document import StoredDocument
from lettergames.core.language import tr
from lettergames.core.snake.die import FACES, MEANINGS
from lettergames.render.appearance import screen_theme
from lettergames.render.die import paint_die
from lettergames.render.drawing import centred, fit, font, placed
from lettergames.render.theme import LARGE, MEDIUM
from lettergames.screens.shell.screen import Handlers, Screen, Shell
from lettergames.storage.home.called_rolls import CALLED_ROLLS, CalledRolls
from lettergames.widgets.common.card import caution_card, question_card
from lettergames.widgets.common.controls import Button, column, label, panel, row
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.common.speech import announce
from lettergames.widgets.game.timer_bar import TimerBar
from lettergames.widgets.snake.die import Die
from lettergames.widgets.snake.face_pad import FacePad

_BOARD = QRectF(0, 0, 800, 620)


class CallerScreen(Screen):
    title = tr("Caller")
    game_name = "snake"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._kept = StoredDocument(
            CALLED_ROLLS, shell.save_queue, tr("The rolls cannot be saved yet.\n\n{problem}")
        )
        trouble = self._kept.load(tr("The last game’s rolls cannot be read.\n\n{problem}"))
        self.die, self.timer, self._faces = Die(), TimerBar(), FacePad(40)
        self.die.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._meaning, self._so_far = (
            Picture(self._paint_meaning, self.meaning),
            Picture(self._paint_rolls, tr("Rolls so far"), 64),
        )
        self._so_far.setFixedHeight(64)
        stage = row(self.die, self._meaning, gap=LARGE)
        stage.setStretch(0, 2)
        stage.setStretch(1, 3)
        buttons = (
            Button(tr("Judge a word…"), partial(shell.run, "look_up")),
            Button(tr("New game"), self._ask_to_restart),
            Button(tr("Roll (Space)"), self._roll, "primary"),
        )
        real_die = row(label(tr("Real die"), "caption", wrap=False), self._faces)
        controls = row(row(*buttons[::-1]), row(real_die, None, self.timer), gap=MEDIUM)
        controls.setStretch(1, 1)
        self.setLayout(
            column(sized(panel(stage, LARGE), least_height=130), self._so_far, controls, gap=MEDIUM)
        )
        self.die.clicked.connect(self._roll)
        self._faces.chosen.connect(self._call)
        self.timer.clock.ticked.connect(self._meaning.update)
        self.timer.display.hide()
        self._was_full_screen = shell.is_full_screen()
        shell.set_full_screen(True)
        if self.rolls:
            self._refresh()
            self._ask_to_go_on()
        if trouble:
            shell.notify(trouble)

    @property
    def rolls(self) -> tuple[int, ...]:
        return self._kept.value.rolls

    def handlers(self) -> Handlers:
        return {"undo": self._undo if self.rolls else None}

    def leave(self) -> None:
        self.shell.set_full_screen(self._was_full_screen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self._roll()
        elif event.text() in list(map(str, FACES)):
            self._call(int(event.text()))
        else:
            super().keyPressEvent(event)

    def _roll(self) -> None:
        ahead = self._kept.value.ahead
        self._call(ahead[0] if ahead else self.shell.chance.choice(FACES))

    def _call(self, face: int) -> None:
        self.die.tumble()
        self.timer.restart()
        self._keep(self._kept.value.after(face))

    def _undo(self) -> None:
        self._keep(self._kept.value.undone())

    def _ask_to_go_on(self) -> None:
        title, text = (
            tr("Go on with the last game?"),
            tr("It stopped at turn {count}.", count=len(self.rolls)),
        )
        self.shell.show_card(caution_card(title, text, tr("New game"), self._restart, tr("Go on")))

    def _ask_to_restart(self) -> None:
        self.shell.show_card(
            question_card(
                tr("Start a new game?"), tr("The rolls so far are cleared."), tr("New game"), self._restart
            )
        )

    def _restart(self) -> None:
        self.timer.clock.run(False)
        self._keep(CalledRolls())

    def _keep(self, called: CalledRolls) -> None:
        self._kept.change(lambda _: called)
        self._refresh()

    def _refresh(self) -> None:
        self.die.show_face(self.rolls[-1] if self.rolls else 0)
        self._meaning.setAccessibleName(self.meaning)
        self._so_far.setAccessibleDescription(", ".join(map(str, self.rolls)))
        announce(self, f"{self.die.accessibleName()}. {self.meaning}")
        self.take_focus()
        self.update()
        self.commands_changed.emit()

    @property
    def meaning(self) -> str:
        return MEANINGS[self.rolls[-1]] if self.rolls else tr("Ink a plain square to start on")

    def _paint_meaning(self, painter: QPainter, area: QRectF) -> None:
        with placed(painter, *fit(_BOARD, area)):
            centred(
                painter,
                QPointF(400, 40),
                tr("Turn {count}", count=len(self.rolls)) if self.rolls else "",
                52,
                screen_theme().quiet,
            )
            painter.setFont(font(108, bold=True))
            painter.setPen(QColor(screen_theme().ink))
            painter.drawText(
                _BOARD.adjusted(0, 70, 0, -110),
                Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap,
                re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", self.meaning),
            )
            colour = screen_theme().accent if self.timer.clock.left > 5 else screen_theme().fault
            centred(painter, QPointF(400, 570), self.timer.display.text(), 104, colour, bold=True)

    def _paint_rolls(self, painter: QPainter, area: QRectF) -> None:
        # The dice shrink to half their size to fit; after that the oldest give way.
        pitch = min(area.height(), max(area.width() / max(len(self.rolls), 1), area.height() / 2))
        for index, face in enumerate(self.rolls[-int(area.width() / pitch + 0.01) :]):
            paint_die(
                painter, face, QPointF((index + 0.5) * pitch, area.center().y()), pitch * 0.88, screen_theme()
            )
