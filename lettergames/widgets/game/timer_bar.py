"""A timer that the users set themselves, for games that are played away from the screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from lettergames.controllers.game.clock import Clock
from lettergames.controllers.sound.sounds import Sound, Sounds
from lettergames.core.language import tr
from lettergames.widgets.common.controls import Button, choice, label, row
from lettergames.widgets.common.sizes import sized

URGENT_SECONDS = 5
TURN_TIMES = {
    0: tr("No timer"),
    15: tr("15 seconds"),
    30: tr("30 seconds"),
    60: tr("1 minute"),
    120: tr("2 minutes"),
    180: tr("3 minutes"),
}


class TimerBar(QWidget):
    """A timer with its controls. It ticks through the last seconds, and then rings."""

    def __init__(self, sounds: Sounds) -> None:
        super().__init__()
        self.clock, self._sounds = Clock(self), sounds
        self._limit, self.display = choice(tr("Timer"), TURN_TIMES), label(look="display", wrap=False)
        self._limit.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard with the game
        self._pause = Button("", self.toggle)
        sized(self._limit, width=150)
        sized(self._pause, width=90)
        self.setLayout(row(self._limit, self._pause, self.display, None))
        self._limit.currentIndexChanged.connect(self.reset)
        self.clock.ticked.connect(self._show)
        self.clock.ticked.connect(self._tick)
        self.clock.ran_out.connect(self._ring)
        self.reset()

    def restart(self) -> None:
        self.clock.reset(self._limit.currentData())
        self.run(True)

    def run(self, on: bool) -> None:
        self.clock.run(on)
        self._show()

    def toggle(self) -> None:
        if self.clock.left:
            self.run(not self.clock.running)
        else:
            self.restart()

    def reset(self) -> None:
        self.clock.run(False)
        self.clock.reset(self._limit.currentData())

    def _tick(self) -> None:
        if self.clock.running and 0 < self.clock.left <= URGENT_SECONDS:
            self._sounds.play(Sound.TICK)

    def _ring(self) -> None:
        self._sounds.play(Sound.BELL)
        self._show()

    def _show(self) -> None:
        clock = self.clock
        self.display.setText("" if not clock.limit else clock.text() if clock.left else tr("Time!"))
        self._pause.say(tr("Pause") if clock.running else tr("Start"))
        self._pause.setVisible(bool(clock.limit))
