"""The six faces, for entering the roll of a real die."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from lettergames.core.snake.die import FACES
from lettergames.widgets.common.controls import rigid_row
from lettergames.widgets.snake.die import Die


class FacePad(QWidget):
    """Six small dice to click."""

    chosen = Signal(int)

    def __init__(self, size: int) -> None:
        super().__init__()
        self.dice = {face: Die() for face in FACES}
        for face, die in self.dice.items():
            die.show_face(face)
            die.setFixedSize(size, size)
            die.clicked.connect(partial(self._choose, face))
        self.setLayout(rigid_row(*self.dice.values(), gap=2))

    def _choose(self, face: int) -> None:
        self.chosen.emit(face)
