"""What phones see while a game is being set up."""

from collections.abc import Sequence

from lettergames.controllers.players.seating import Seating
from lettergames.core.game_id import GameId
from lettergames.core.language import tr, tr_count
from lettergames.core.profiles import Profile
from lettergames.remote.activity import Activity
from lettergames.remote.joining import message, not_me, player_part
from lettergames.storage.formats.codec import Json

_MOST_SHOWN = 12  # of the players; the latest to sit down
_TIPS = {
    GameId.SNAKE: [
        tr("Tap a letter to start your snake."),
        tr("Each roll asks for a step or a word. Everyone plays it at once."),
        tr("The first to reach every goal wins."),
    ],
    GameId.WORDSNAP: [
        tr("Only you can see your tiles."),
        tr("Tap where your word goes, then tap your tiles."),
        tr("Words go across, down or diagonally. The highest score wins."),
    ],
}


class Lobby(Activity):
    """The seats of the next game."""

    is_set_up = True

    def __init__(self, seating: Seating) -> None:
        super().__init__()
        self.title, self._seating, self._tips = seating.game.display_name, seating, _TIPS[seating.game]
        self._added: set[str] = set()
        self._follow()
        seating.changed.connect(self._follow)
        seating.roster.changed.connect(self._follow)

    @property
    def profiles(self) -> Sequence[Profile]:
        return self._profiles

    @property
    def spare_seats(self) -> int:
        return self._seating.rules.most - len(self._profiles)

    def add_player(self, name: str) -> None:
        self._added.add(name)
        self._seating.sit(Profile(name))

    def remove_player(self, seat: int) -> None:
        if self._profiles[seat].name in self._added:
            self._seating.stand(seat)

    def parts_for(self, seat: int) -> Json:
        title = tr("You’re in, {name}!", name=self._profiles[seat].name)
        text = tr("The game starts when somebody presses Play on the laptop.")
        return message(title, text, buttons=[not_me()]) | {"lobby": self._part}

    def _follow(self) -> None:
        self._profiles = profiles = self._seating.profiles
        count = tr_count(len(profiles), "{count} player", "{count} players")
        self._part = {
            "title": f"{self.title} · {count}",
            "players": [player_part(profile) for profile in profiles[-_MOST_SHOWN:]],
            "tips": self._tips,
        }
        self.seats_changed.emit()
