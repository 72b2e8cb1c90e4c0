"""What phones can join: the set-up of a game, or a game."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from lettergames.core.profiles import Profile
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json


class Activity(QObject):
    """A set-up or a game as phones use it: its seats, what each sees, and their gestures."""

    seats_changed = Signal()
    changed = Signal()  # what every seat sees
    seat_changed = Signal(int)  # what one seat sees

    title = ""
    is_set_up = False  # if so, seats come and go at once

    @property
    def saved_as(self) -> str:
        """The name of the saved game to come back to after a restart, if there is one."""
        return ""

    @property
    def profiles(self) -> Sequence[Profile]:
        raise NotImplementedError

    @property
    def spare_seats(self) -> int:
        """How many more players it could still take."""
        return 0

    def add_player(self, name: str) -> None:
        """Give them a seat, in a set-up that is not full."""

    def remove_player(self, seat: int) -> None:
        """Take the seat away, if it was added by a phone and can still go."""

    def move_to_phones(self, seats: frozenset[int]) -> None:
        """These seats are played on phones from now on, and all others at the laptop."""

    def save_moves(self) -> None:
        """Save any moves that are waiting for it. No phone is told of a move before this."""

    def parts_for(self, seat: int) -> Json:
        """All that the seat's page shows."""
        raise NotImplementedError

    def take(self, seat: int, message: Fields) -> None:
        """Act on a message from the seat's page. A malformed one raises ValueError."""
