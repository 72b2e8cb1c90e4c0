"""The tutorial of WordSnap."""

from lettergames.core.language import tr
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.models.lesson import Lesson


def _lesson(at: Place, direction: Direction, word: str, tiles: str, text: str) -> Lesson:
    return Lesson(text, Play(at, direction, word, tiles), at)


_ACROSS, _DOWN, _FALLING, _RISING = Direction
# Each play draws the tiles that later ones need, and the last one empties the rack.
WORDSNAP_BAG = "WORDSNAP?L/ERANBOWIS"
WORDSNAP_LESSONS = (
    _lesson(
        Place(0, 0, 0, 0),
        _ACROSS,
        "WORDS",
        "WORDS",
        tr("Type WORDS, or drag its tiles onto the outlines. Then press Play."),
    ),
    _lesson(
        Place(4, 0, 0, 0),
        _FALLING,
        "SNAP",
        ".NAP",
        tr("A diagonal joins a straight word at its end, like an elbow. Play SNAP from the S."),
    ),
    _lesson(
        Place(1, 0, 0, 0),
        _DOWN,
        "OWL",
        ".?L",
        tr("The yellow wild is any letter, and doubles its word. Play OWL, with the wild as W."),
    ),
    _lesson(
        Place(4, 3, 0, 3),
        _RISING,
        "PIE",
        "./E",
        tr("The blue wild doubles too, but only diagonal words. Play PIE, with it as I."),
    ),
    _lesson(
        Place(-6, 0, 3, 0),
        _ACROSS,
        "RAINBOWS",
        "RAINBOWS",
        tr("All eight tiles double the whole play. Play RAINBOWS, which also makes OWLS."),
    ),
)
