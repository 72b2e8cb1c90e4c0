"""The optional keys that sheets and unfinished designs share: the scene, and what a spelling sheet adds."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

from lettergames.core.language import tr
from lettergames.core.snake.arrangement import WordPlace
from lettergames.core.snake.sheet import Layout
from lettergames.core.snake.squares import Square
from lettergames.core.snake.written import tidy_spelling
from lettergames.storage import limits
from lettergames.storage.fields import Fields, quoted

L = TypeVar("L", bound=Layout)
EXTRA_KEYS = ("scene", "young_readers", "signposts", "clues", "arrangement")


def extra_keys(layout: Layout) -> dict[str, Any]:
    """Only those that are in use, so that a sheet without them opens in every release."""
    keys = {
        "scene": layout.scene,
        "young_readers": layout.young_readers,
        "signposts": layout.has_signposts,
        "clues": {word.lower(): clue for word, clue in layout.clues.items() if word in layout.as_listed},
        "arrangement": {
            place.word.lower(): [str(place.start), str(place.end)]
            for place in layout.planned
            if place.word in layout.as_listed
        },
    }
    return {key: value for key, value in keys.items() if value}


def with_extras(layout: L, fields: Fields) -> L:
    scene = fields.get("scene", str, "").strip().lower()
    limits.NAME_LENGTH.check(len(scene))
    clues = Fields(fields.get("clues", dict, {}), "[clues]")
    places = Fields(fields.get("arrangement", dict, {}), "[arrangement]")
    texts = {clues.spelled(key): tidy_spelling(clues.get(key, str)) for key in clues.data}
    return replace(
        layout,
        scene=scene,
        young_readers=fields.get("young_readers", bool, False),
        has_signposts=fields.get("signposts", bool, False),
        clues={word: clue for word, clue in texts.items() if clue},
        planned=tuple(_places(places)),
    )


def _places(fields: Fields) -> Iterator[WordPlace]:
    for key in fields.data:
        word, names = fields.spelled(key), fields.texts(key)
        try:
            start, end = map(Square.named, names)
        except ValueError:
            message = tr('"{word}" needs its first and last square, such as ["A1", "D1"]', word=quoted(key))
            raise fields.mistake(message, key) from None
        yield WordPlace(word, start, end)
