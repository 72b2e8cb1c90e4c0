"""Who sits where, while a game is being set up."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count
from typing import Any

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.players.roster import Roster
from lettergames.controllers.preferences import Preferences
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.profiles import COMPUTERS, Profile, find_profile, seat_profiles, with_names
from lettergames.storage.formats.seats import Seat as Seat


@dataclass(frozen=True)
class SeatOption:
    """Something that each seat can be given. The seat shows any choice but the first."""

    field: str  # of `Seat`
    name: str
    choices: Mapping[Any, str]  # each text makes sense alone, such as "2 extra hearts"
    for_computers: bool = True


@dataclass(frozen=True)
class SeatRules:
    """The seats, computer levels and help that one game allows."""

    most: int
    options: Sequence[SeatOption]
    first_rival: int = 0  # the level of a computer that joins somebody who has never played
    usual_scores: Mapping[int, int] = field(default_factory=dict)  # of each level


class Seating(QObject):
    """The seats of the next game, starting from those of the last."""

    changed = Signal()

    def __init__(
        self, parent: QObject, game: GameId, rules: SeatRules, roster: Roster, preferences: Preferences
    ) -> None:
        super().__init__(parent)
        self.rules, self.roster, self.game, self._preferences = rules, roster, game, preferences
        settings = preferences.settings
        seats = list(settings.seats_for(game)) or [Seat(roster.current.name)]
        if game not in settings.seats and len(seats) == 1 and rules.first_rival:
            seats.append(Seat(level=rules.first_rival))
        current = roster.current.name
        if sum(not seat.level for seat in seats) == 1:  # the home screen says who plays alone
            seats = [seat if seat.level or seat.name == current else Seat(current) for seat in seats]
        self.seats = _named(seats[: rules.most])

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.level]

    @property
    def known(self) -> tuple[Profile, ...]:
        """The stored players, and anyone seated who is not stored yet."""
        return _known(self.roster.all, tuple(self.seats))

    @property
    def profiles(self) -> tuple[Profile, ...]:
        return _profiles(self.known, tuple(self.seats))

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.rules.most

    def seats_of(self, player: Profile) -> list[Seat]:
        return [s for s in self.seats if s.level == player.level and (s.level or s.name == player.name)]

    def toggle(self, player: Profile) -> None:
        if taken := self.seats_of(player):
            self._set(seat for seat in self.seats if seat not in taken)
        else:
            self.sit(player)

    def sit(self, player: Profile) -> None:
        if not self.is_full:
            self._set([*self.seats, Seat("" if player.level else player.name, player.level)])

    def sit_newcomer(self, player: Profile) -> None:
        """In the seat of the "Player 1" whom they have replaced, if there is one."""
        stored = self.roster.all
        gone = (n for n, s in enumerate(self.seats) if not s.level and not find_profile(s.name, stored))
        if (index := next(gone, None)) is None:
            self.sit(player)
        else:
            self.change(index, name=player.name)

    def stand(self, index: int) -> None:
        self._set(seat for number, seat in enumerate(self.seats) if number != index)

    def keep_only(self, seats: Sequence[Seat]) -> None:
        self._set(seats)

    def change(self, index: int, **changes: Any) -> None:
        self._set(replace(seat, **changes) if n == index else seat for n, seat in enumerate(self.seats))

    def move(self, index: int, to: int) -> None:
        seats = list(self.seats)
        seats.insert(to, seats.pop(index))
        self._set(seats)

    def stored_player(self, index: int) -> Profile | None:
        """The person in a seat, ready to be edited."""
        self.roster.include(seat.name for seat in self.people)
        return None if self.seats[index].level else find_profile(self.seats[index].name, self.roster.all)

    def notes(self, seat: Seat) -> list[str]:
        """What this seat has been given."""
        values = ((option.choices, getattr(seat, option.field)) for option in self.rules.options)
        return [choices.get(value, str(value)) for choices, value in values if value != next(iter(choices))]

    def remember(self) -> None:
        """For next time. Somebody who plays alone also becomes the player on the home screen."""
        self.roster.include(seat.name for seat in self.people)
        self._preferences.update(seats={**self._preferences.settings.seats, self.game: tuple(self.seats)})
        if len(self.people) == 1:
            self.roster.choose(self.people[0].name)

    def _set(self, seats: Iterable[Seat]) -> None:
        self.seats = _named(list(seats))
        self.changed.emit()


# These two are slow for a class, and are asked for several times as each pupil joins.
@lru_cache(maxsize=1)
def _known(stored: tuple[Profile, ...], seats: tuple[Seat, ...]) -> tuple[Profile, ...]:
    return with_names(stored, (seat.name for seat in seats if not seat.level))


@lru_cache(maxsize=1)
def _profiles(known: tuple[Profile, ...], seats: tuple[Seat, ...]) -> tuple[Profile, ...]:
    return seat_profiles([seat.name for seat in seats], [seat.level for seat in seats], known)


def _named(seats: Sequence[Seat]) -> list[Seat]:
    """Everyone has a name, and no two have the same. A person keeps a name that a computer also has."""
    names: dict[int, str] = {}
    for index, seat in sorted(enumerate(seats), key=lambda each: each[1].level > 0):
        wanted = COMPUTERS[seat.level].name if seat.level else seat.name
        wanted = wanted or tr("Player {number}", number=index + 1)
        numbered = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
        names[index] = next(name for name in numbered if name not in names.values())
    return [replace(seat, name=names[index]) for index, seat in enumerate(seats)]
