"""What each face of the die asks for."""

from lettergames.core.language import tr
from lettergames.core.snake.squares import DIAGONAL, STRAIGHT, Heading

FACES = range(1, 7)
STEP_HEADINGS: dict[int, tuple[Heading, ...]] = {1: STRAIGHT, 2: DIAGONAL}
MEANINGS = {
    1: tr("Step left, right, up or down"),
    2: tr("Step diagonally"),
    3: tr("Ink a word of 3 letters"),
    4: tr("Ink a word of 4 letters"),
    5: tr("Ink a word of 5 letters"),
    6: tr("Ink a word of any length"),
}


def asks_for_word(face: int) -> bool:
    return face not in STEP_HEADINGS


def allows_length(face: int, length: int) -> bool:
    return length >= 2 if face == 6 else length == face


def instruction(face: int) -> str:
    """The meaning of a face, to go inside a sentence."""
    return MEANINGS[face][0].lower() + MEANINGS[face][1:]
