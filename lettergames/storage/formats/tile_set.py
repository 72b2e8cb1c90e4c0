"""A set of WordSnap tiles and their values, as games and the settings store them."""

from lettergames.core.language import tr
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES, FULL_SET
from lettergames.storage.fields import Fields
from lettergames.storage.limits import TILES

POINTS = range(10_000)


def read_marks(fields: Fields, key: str) -> str:
    marks = fields.get(key, str).upper()
    TILES.check(len(marks))
    for mark in dict.fromkeys(marks):
        if mark not in FULL_SET:
            raise fields.mistake(tr('"{key}" holds "{mark}", which is not a tile', key=key, mark=mark))
    return marks


def read_values(fields: Fields) -> dict[str, int]:
    values = Fields({key.upper(): value for key, value in fields.get("values", dict, {}).items()}, "values")
    values.allow_only(DEFAULT_VALUES)
    return {letter: values.number(letter, POINTS) for letter in values.data}
