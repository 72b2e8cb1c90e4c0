"""The rolls that the caller has given a room, and the sheet that the room is playing."""

from dataclasses import asdict, dataclass, replace
from typing import Self

from lettergames.core.language import tr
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


def _faces(fields: Fields, key: str) -> tuple[int, ...]:
    faces = fields.get(key, list, [])
    if not all(type(face) is int and face in FACES for face in faces):
        raise fields.mistake(tr('"{key}" must be numbers from 1 to 6', key=key))
    return tuple(faces)


def _read(fields: Fields) -> CalledRolls:
    words = tuple(fields.texts("other_words")) if "other_words" in fields else ()
    return CalledRolls(_faces(fields, "rolls"), _faces(fields, "ahead"), fields.get("sheet", str, ""), words)


CALLED_ROLLS: Document[CalledRolls] = Document("caller", 1, _read, asdict)
