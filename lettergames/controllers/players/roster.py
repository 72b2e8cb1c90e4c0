"""The people who play on this computer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.preferences import Preferences
from lettergames.controllers.results import Results
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.profiles import Profile, current_name, find_profile, new_profile, with_names
from lettergames.core.records import Result, results_of


class Roster(QObject):
    """The stored players, and which of them plays the games that start without set-up."""

    changed = Signal()
    renamed = Signal()  # after `changed`

    def __init__(
        self, preferences: Preferences, results: Results, has_saved_game: Callable[[str], bool]
    ) -> None:
        super().__init__(preferences)
        self._preferences, self._results = preferences, results
        self._has_saved_game = has_saved_game

    @property
    def all(self) -> tuple[Profile, ...]:
        """Until any are stored, everyone who is named in the settings or the results."""
        settings = self._preferences.settings
        if settings.players:
            return settings.players
        seated = (seat.name for seats in settings.seats.values() for seat in seats if not seat.level)
        played = (person.name for result in self._results.all for person in result.people)
        return with_names((), [settings.first_name(GameId.SNAKE), *seated, *played])

    @property
    def current(self) -> Profile:
        everyone = self.all
        return find_profile(self._preferences.settings.lone_player, everyone) or everyone[0]

    @property
    def current_results(self) -> list[Result]:
        """The current player's own part of each game, from which their stars and streak come."""
        return results_of(self._results.all, self.current.name)

    def is_current(self, name: str) -> bool:
        """Whether a name in a saved game is, or used to be, the current player's."""
        return find_profile(name, self.all) == self.current

    def choose(self, name: str) -> None:
        self._store(self.all, name)

    def include(self, names: Iterable[str]) -> None:
        """Store a player for each name that has none."""
        self._store(with_names(self.all, names), self.current.name)

    def welcome(self, seated: Iterable[Profile]) -> None:
        """Store the people who are not stored yet, with the colour and the portrait that they played with."""
        everyone = self.all
        guests = {
            each.name: each for each in seated if not each.level and not find_profile(each.name, everyone)
        }
        if guests:
            self._store((*everyone, *guests.values()), self.current.name)

    def newcomer(self) -> Profile:
        """A player who is not stored yet, with a name, a colour and a portrait that are free."""
        everyone = self.all
        names = (tr("Player {number}", number=number) for number in count(len(everyone) + 1))
        return new_profile(next(name for name in names if not self.is_taken(name)), everyone)

    def is_taken(self, name: str, *, apart_from: str = "") -> bool:
        return any(each.name.casefold() == name.casefold() for each in self.all if each.name != apart_from)

    def add(self, player: Profile) -> None:
        """A player with a name of their own replaces the app's "Player 1", if nobody has used that."""
        stand_in, is_named = Profile(tr("Player 1")), player.name != self.newcomer().name
        self._store((*self.all, player), self.current.name)
        if is_named and stand_in != player and stand_in in self.all and not self._has_played(stand_in.name):
            self.remove(stand_in.name)

    def edit(self, name: str, player: Profile) -> None:
        """Results, seats and saved games follow a player to a new name."""
        everyone, current = self.all, self.current.name
        if player.name != name:
            former = (each for each in (*player.former_names, name) if each != player.name)
            player = replace(player, former_names=tuple(dict.fromkeys(former)))
            everyone = tuple(_without_former_name(each, name) for each in everyone)
            self._results.rename(name, player.name)
            self._reseat(name, player.name)
        self._store(
            tuple(player if each.name == name else each for each in everyone),
            player.name if current == name else current,
        )
        if player.name != name:
            self.renamed.emit()

    def remove(self, name: str) -> None:
        """The results stay, so adding the name again brings them back. The last player cannot be removed."""
        if others := tuple(each for each in self.all if each.name != name):
            current = self.current.name
            self._reseat(name, None)
            self._store(others, others[0].name if current == name else current)

    def _has_played(self, name: str) -> bool:
        return bool(results_of(self._results.all, name)) or self._has_saved_game(name)

    def _reseat(self, name: str, new_name: str | None) -> None:
        tables = {
            game: tuple(
                replace(seat, name=new_name) if new_name and (seat.name, seat.level) == (name, 0) else seat
                for seat in seats
                if new_name or (seat.name, seat.level) != (name, 0)
            )
            for game, seats in self._preferences.settings.seats.items()
        }
        self._preferences.update(seats=tables)

    def _store(self, players: tuple[Profile, ...], current: str) -> None:
        self._preferences.update(players=players, lone_player=current)
        self.changed.emit()


def current_names(names: Sequence[str], levels: Sequence[int], known: Sequence[Profile]) -> list[str]:
    """A computer keeps its name, and so does a person whose new name another seat has."""
    seats = list(names)
    for seat, level in enumerate(levels):
        if not level and (name := current_name(seats[seat], known)) not in seats:
            seats[seat] = name
    return seats


def _without_former_name(player: Profile, name: str) -> Profile:
    """A former name belongs only to the player who had it last."""
    return replace(player, former_names=tuple(each for each in player.former_names if each != name))
