"""The score pad for a game with real tiles, as it is stored."""

from dataclasses import asdict

from lettergames.core.language import tr
from lettergames.core.wordsnap.score_pad import ScorePad
from lettergames.storage.documents import Document
from lettergames.storage.fields import Fields


def _numbers(fields: Fields, key: str) -> tuple[int, ...]:
    numbers = fields.get(key, list, [])
    if not all(type(number) is int for number in numbers):
        raise fields.mistake(tr('"{key}" must be whole numbers', key=key))
    return tuple(numbers)


def _read(fields: Fields) -> ScorePad:
    names, words = tuple(fields.texts("names")), tuple(fields.texts("words"))
    return ScorePad(names, _numbers(fields, "points"), words, _numbers(fields, "deductions"))


SCORE_PAD: Document[ScorePad] = Document("score-pad", 1, _read, asdict)
