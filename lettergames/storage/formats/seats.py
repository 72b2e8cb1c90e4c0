"""The seats, as game files and the settings record them."""

from dataclasses import dataclass

from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json

PERSON = 0
NO_TIMER = -1  # as a seat's `seconds`
LEVELS = range(1, 6)


@dataclass(frozen=True)
class Seat:
    """Who has one seat, and what help they get."""

    name: str = ""
    level: int = PERSON
    help: int = 0  # extra hearts in Letter Snake, a head start in WordSnap
    seconds: int = 0  # for each turn of WordSnap; 0 is the same as everyone
    finds_places: bool = False  # WordSnap's "Find places for me"


def player_json(seat: Seat, **more: int) -> Json:
    """A player in a game file. Whatever is 0 is left out."""
    return {
        "name": seat.name,
        **{key: value for key, value in {"level": seat.level, **more}.items() if value},
    }


def read_level(player: Fields) -> int:
    return player.number("level", range(LEVELS[-1] + 1), PERSON)
