"""What phones see while a game is being set up."""

from collections.abc import Sequence

from lettergames.controllers.players.seating import Seating
from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.remote.activity import Activity
from lettergames.storage.formats.codec import Json


class Lobby(Activity):
    """The seats of the next game."""

    is_set_up = True

    def __init__(self, seating: Seating, title: str) -> None:
        super().__init__()
        self.title, self._seating, self._profiles = title, seating, seating.profiles
        self._added: set[str] = set()
        seating.changed.connect(self._follow)

    @property
    def profiles(self) -> Sequence[Profile]:
        return self._profiles

    def add_player(self, name: str) -> None:
        self._added.add(name)
        self._seating.sit(Profile(name))

    def remove_player(self, seat: int) -> None:
        if self._profiles[seat].name in self._added:
            self._seating.stand(seat)

    def parts_for(self, seat: int) -> Json:
        message = {
            "title": tr("You’re in, {name}!", name=self._profiles[seat].name),
            "text": tr("The game starts when somebody presses Play on the laptop."),
            "buttons": [{"label": tr("That is not me"), "send": {"do": "stand"}}],
        }
        return {"message": message}

    def _follow(self) -> None:
        self._profiles = self._seating.profiles
        self.seats_changed.emit()
