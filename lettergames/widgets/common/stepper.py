"""Stepping through a finished game, by hand or by itself."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QSlider, QWidget

from lettergames.core.language import tr
from lettergames.widgets.common.controls import Button, icon_button, row
from lettergames.widgets.common.sizes import sized


class Stepper(QWidget):
    """Play, back and forward buttons with a slider, for a replay."""

    moved = Signal(int)

    def __init__(self, last: int, pace_ms: int) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, last)
        self.slider.setAccessibleName(tr("Turn"))
        self._play = Button(tr("Play"), self._toggle, "primary")
        sized(self._play, width=100)
        self._timer = QTimer(self, interval=pace_ms)
        self._timer.timeout.connect(self._play_on)
        back = icon_button("back", tr("Turn before"), partial(self._step, -1), "")
        onwards = icon_button("onwards", tr("Next turn"), partial(self._step, 1), "")
        self.setLayout(row(self._play, back, self.slider, onwards))
        self.setFocusProxy(self.slider)
        self.slider.valueChanged.connect(self.moved)
        self.slider.actionTriggered.connect(self._stop)

    def _toggle(self) -> None:
        if self._timer.isActive():
            self._stop()
        else:
            self.play()

    def play(self) -> None:
        if self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._timer.start()
        self._play.say(tr("Pause"))

    def _stop(self) -> None:
        self._timer.stop()
        self._play.say(tr("Play"))

    def _step(self, steps: int) -> None:
        self._stop()
        self.slider.setValue(self.slider.value() + steps)

    def _play_on(self) -> None:
        self.slider.setValue(self.slider.value() + 1)
        if self.slider.value() == self.slider.maximum():
            self._stop()
