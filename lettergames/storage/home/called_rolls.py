"""The rolls that the caller has given a room, and the sheet that the room is playing."""

from dataclasses import asdict, dataclass, replace
from typing import Self

from lettergames.core.snake.die import FACES
from lettergames.storage.documents import Document
from lettergames.storage.fields import Fields


@dataclass(frozen=True)
class CalledRolls:
    """The caller's game."""

    rolls: tuple[int, ...] = ()
    ahead: tuple[int, ...] = ()  # undone, and bound to come again in this order
    sheet: str = ""  # its text
    other_words: tuple[str, ...] = ()  # listed on the other sheets in the room

    def after(self, face: int) -> Self:
        return replace(self, rolls=(*self.rolls, face), ahead=self.ahead[1:])

    def undone(self) -> Self:
        return replace(self, rolls=self.rolls[:-1], ahead=(*self.rolls[-1:], *self.ahead))


def _read(fields: Fields) -> CalledRolls:
    rolls, ahead = fields.numbers("rolls", FACES), fields.numbers("ahead", FACES)
    return CalledRolls(rolls, ahead, fields.get("sheet", str, ""), tuple(fields.texts("other_words")))


CALLED_ROLLS: Document[CalledRolls] = Document("caller", 1, _read, asdict)
