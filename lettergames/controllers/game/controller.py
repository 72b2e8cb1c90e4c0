"""What the screens of both games need from their controller."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from PySide6.QtCore import QObject

from lettergames.controllers.game.runner import AnyRunner
from lettergames.models.events import Event


class GameController(Protocol):
    """Decides which seat the laptop shows, and when it is covered."""

    @property
    def game(self) -> AnyRunner: ...

    @property
    def acting_seat(self) -> int | None:
        """The seat that can make a move at the laptop just now."""

    def setParent(self, parent: QObject, /) -> None: ...
    def begin(self) -> None: ...

    def gesture(self, gesture: Callable[..., Any], *args: Any) -> None:
        """Pass a click or key to the seat that is shown. Under the cover it does nothing."""

    def overrule(self, *, for_good: bool) -> None: ...

    def news(self, events: Sequence[Event]) -> str | None:
        """What a screen reader says of the events. None keeps them until the cover is lifted."""
