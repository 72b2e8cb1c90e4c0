"""The rolls that the caller has given a room."""

from dataclasses import asdict, dataclass
from typing import Self

from lettergames.core.language import tr
from lettergames.core.snake.die import FACES
from lettergames.storage.documents import Document
from lettergames.storage.fields import Fields


@dataclass(frozen=True)
class CalledRolls:
    """The caller's rolls so far, and those that were undone."""

    rolls: tuple[int, ...] = ()
    ahead: tuple[int, ...] = ()  # undone, and bound to come again in this order

    def after(self, face: int) -> Self:
        return type(self)((*self.rolls, face), self.ahead[1:])

    def undone(self) -> Self:
        return type(self)(self.rolls[:-1], (*self.rolls[-1:], *self.ahead))


def _faces(fields: Fields, key: str) -> tuple[int, ...]:
    faces = fields.get(key, list, [])
    if not all(type(face) is int and face in FACES for face in faces):
        raise fields.mistake(tr('"{key}" must be numbers from 1 to 6', key=key))
    return tuple(faces)


def _read(fields: Fields) -> CalledRolls:
    return CalledRolls(_faces(fields, "rolls"), _faces(fields, "ahead"))


CALLED_ROLLS: Document[CalledRolls] = Document("caller", 1, _read, asdict)
