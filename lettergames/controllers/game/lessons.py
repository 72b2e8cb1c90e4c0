"""The tutorials of both games: each lesson asks for one move, and says why."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.snake.actions import Action, Heart, Start, Step, Word
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.places import Direction, Place


@dataclass(frozen=True)
class Lesson:
    text: str
    move: Start | Word | Step | Heart | Play
    where: Hashable

    def refusal(self) -> Refusal:
        return Refusal(Reason.WRONG_ACTION, tr("Not this time. {lesson}", lesson=self.text))

    def is_met_by(self, action: object) -> bool:
        if isinstance(action, Word):
            action = replace(action, agreed=(), categories=None)
        if isinstance(action, Play):
            action = replace(action, agreed=())
        return action == self.move


_SNAKE_TEXTS = {
    "LAMP": tr("A 4 asks for four letters, from your L to a marked letter. Type LAMP and press Enter."),
    "PLANS": tr(
        "Each word starts where the last one ended. Faint letters in between do not matter: ink PLANS."
    ),
    "SWAN": tr("Words may run backwards too. Ink SWAN, and collect the coin on the way."),
    "NIL": tr("Or diagonally. You can pick the end first: for NIL, click the ring, type I and press Enter."),
    "LAWN": tr(
        "Ink never changes, so a word has to agree with any that it crosses. LAWN shares the A of PLANS."
    ),
    "F5": tr("A 2 asks for no word, just one diagonal step. Click the ring."),
    "G5": tr("A 1 is one step left, right, up or down. Step onto the heart to collect it."),
    "G6": tr(
        "A heart buys a step, and saves you if no word fits. Press “Spend a heart”, then click the coin."
    ),
}


def snake_lessons(script: Sequence[Action]) -> list[Lesson]:
    lessons = []
    for move in script:
        if isinstance(move, Start):
            text = tr(
                "Collect all the coins by inking words over them. Start by clicking the L in {at}.",
                at=move.at,
            )
            lessons.append(Lesson(text, move, move.at))
        elif isinstance(move, Word):
            lessons.append(Lesson(_SNAKE_TEXTS[move.word], move, move.to))
        elif isinstance(move, Step | Heart):
            lessons.append(Lesson(_SNAKE_TEXTS[str(move.to)], move, move.to))
    return lessons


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
