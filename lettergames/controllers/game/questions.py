"""Questions that the players settle together, on the laptop and on their phones."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from PySide6.QtCore import QObject, Signal

from lettergames.models.game import AnyModel


@dataclass(eq=False)
class Question:
    """Something to say yes or no to, such as whether a word may count."""

    title: str
    text: str
    action: Callable[[], object]  # what yes does
    seat: int | None = None  # whose move it is about; None is about the whole game
    for_good: Callable[[], object] | None = None  # a yes for every game, which only the laptop can give
    agreed: set[int] = field(default_factory=set)  # the seats that have said yes
    number: int = field(default_factory=count(1).__next__)


class Questions(QObject):
    """The questions that wait for an answer, the oldest first."""

    changed = Signal()

    def __init__(self, parent: QObject, model: AnyModel) -> None:
        super().__init__(parent)
        self._model = model
        self.open: dict[Question, int] = {}  # with the position in which each was asked

    def asked_by(self, seat: int) -> bool:
        return any(question.seat == seat for question in self.open)

    def ask(self, question: Question) -> None:
        self.open[question] = self._position(question)
        self.changed.emit()

    def close(self, question: Question) -> None:
        if self.open.pop(question, None) is not None:
            self.changed.emit()

    def accept(self, question: Question) -> None:
        self.close(question)
        question.action()

    def close_outdated(self) -> None:
        for question, position in list(self.open.items()):
            if position != self._position(question):
                self.close(question)

    def _position(self, question: Question) -> int:
        positions = self._model.positions
        return sum(positions) if question.seat is None else positions[question.seat]
