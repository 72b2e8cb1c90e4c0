"""A short movement, which the motion setting can turn off."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from lettergames.render.appearance import appearance

USUAL_MS = 330
Curve = QEasingCurve.Type


class Motion(QVariantAnimation):
    """Runs `progress` from 0 to 1, and calls `redraw` for each frame. At rest, `progress` is 1.

    Change the real state first, and use `progress` only for drawing, so that input never has to wait.
    """

    def __init__(
        self, parent: QObject, redraw: Callable[[], object], ms: int = USUAL_MS, curve: Curve = Curve.OutCubic
    ) -> None:
        super().__init__(parent)
        self.progress = 1.0
        self._redraw = redraw
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(ms)
        self.setEasingCurve(curve)
        self.valueChanged.connect(self._advance)

    @property
    def running(self) -> bool:
        return self.state() == QVariantAnimation.State.Running

    def play(self) -> None:
        """From the start. With motion turned off it goes straight to the end, and `finished` still comes."""
        self.stop()
        self.start()
        if appearance().motion:
            self._advance(0.0)
        else:
            self.finish()

    def finish(self) -> None:
        if self.running:
            self.setCurrentTime(self.duration())

    def between(self, start: float, end: float) -> float:
        return start + (end - start) * self.progress

    def _advance(self, progress: float) -> None:
        if self.running:  # Qt also reports a value when the duration is changed
            self.progress = progress
            self._redraw()
