"""The tutorial of Letter Snake."""

from collections.abc import Sequence

from lettergames.core.language import tr
from lettergames.core.snake.actions import Action, Heart, Start, Step, Word
from lettergames.models.lesson import Lesson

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
