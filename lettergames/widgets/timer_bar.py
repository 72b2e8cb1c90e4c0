"""A timer that the users set themselves, for games that are played away from the screen."""

from PySide6.QtWidgets import QApplication, QWidget

from lettergames.controllers.clock import Clock
from lettergames.widgets.controls import Button, choice, label, row

TURN_TIMES = {
    0: "No timer",
    15: "15 seconds",
    30: "30 seconds",
    60: "1 minute",
    120: "2 minutes",
    180: "3 minutes",
}


class TimerBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.clock = Clock(self)
        self._limit, self.display = choice("Timer", TURN_TIMES), label(look="display", wrap=False)
        self._pause = Button("", self.toggle)
        self._limit.setFixedWidth(150)
        self._pause.setFixedWidth(90)
        self.setLayout(row(self._limit, self._pause, self.display, None))
        self._limit.currentIndexChanged.connect(self._set)
        self.clock.ticked.connect(self._show)
        self.clock.ran_out.connect(self._ring)
        self._set()

    def restart(self) -> None:
        self.clock.wind(self._limit.currentData())
        self.clock.run(True)
        self._show()

    def toggle(self) -> None:
        if self.clock.left:
            self.clock.run(not self.clock.running)
            self._show()
        else:
            self.restart()

    def _set(self) -> None:
        self.clock.run(False)
        self.clock.wind(self._limit.currentData())

    def _ring(self) -> None:
        QApplication.beep()
        self._show()

    def _show(self) -> None:
        clock = self.clock
        self.display.setText("" if not clock.limit else clock.text() if clock.left else "Time!")
        self._pause.say("Pause" if clock.running else "Start")
        self._pause.setVisible(bool(clock.limit))
