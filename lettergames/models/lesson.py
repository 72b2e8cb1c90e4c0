"""One step of a tutorial."""

from dataclasses import dataclass
from typing import Any

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr


@dataclass(frozen=True)
class Lesson:
    """A tutorial step: the move that it asks for, and why."""

    text: str
    move: Any

    def refusal(self) -> Refusal:
        return Refusal(Reason.WRONG_ACTION, tr("Not this time. {lesson}", lesson=self.text))

    def is_met_by(self, action: object) -> bool:
        return bool(action == self.move)
