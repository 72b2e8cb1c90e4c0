"""The "New sheet" card: it generates a sheet in the background, and says if it misses the request."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from lettergames.controllers.designer.sheet_rating import describe_miss
from lettergames.controllers.designer.sheet_tasks import make_requested
from lettergames.controllers.designer.typed_words import category_captions, find_category, typed_words
from lettergames.controllers.sheets import SheetFile
from lettergames.core.language import tr
from lettergames.core.snake.generator import SIZES, Generated, Request
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import Card, message_card
from lettergames.widgets.common.controls import choice, form, named

DIFFICULTY_NAMES = {
    "gentle": tr("Gentle: for children"),
    "easy": tr("Easy: won 8 times in 10, or more"),
    "medium": tr("Medium: won about 2 times in 3"),
    "hard": tr("Hard: won about 2 times in 5"),
}
_MOST_LEFT_OUT = 8
Done = Callable[[SheetFile], object]


def size_choice() -> QComboBox:
    return choice(tr("Size"), {0: tr("Whatever suits it"), **{side: f"{side} × {side}" for side in SIZES}})


def size_chosen(box: QComboBox) -> tuple[int, int] | None:
    return (side, side) if (side := box.currentData()) else None


class NewSheetCard(Card):
    """Asks for the difficulty, size and words of a sheet to generate."""

    def __init__(self, shell: Shell, done: Done) -> None:
        difficulty = choice(tr("Difficulty"), DIFFICULTY_NAMES, "easy")
        size = size_choice()
        themes = {name: caption.capitalize() for name, caption in category_captions().items()}
        theme = choice(tr("Category"), {"": tr("None"), **themes})
        words = named(tr("Words to ink"), QLineEdit(placeholderText=tr("Optional: swan, ice cream, …")))
        number = named(tr("Sheet number"), QSpinBox(maximum=999_999, value=shell.chance.randrange(1_000_000)))
        note = tr("The same choices and number make the same sheet on any computer.")
        super().__init__(tr("New sheet"), form(difficulty, size, theme, words, number), note, width=560)
        self._shell, self._done, self._fields = shell, done, (difficulty, size, theme, words, number)
        self.answer(tr("Cancel"))
        self.answer(tr("Make the sheet"), self._make, primary=True)

    def _make(self) -> None:
        difficulty, size, theme, words, number = self._fields
        category = theme.currentData()
        spellings, skipped = typed_words(words.text())
        request = Request(
            difficulty.currentData(),
            size_chosen(size),
            number.value(),
            find_category(category) if category else None,
            spellings,
        )
        make_sheet(self._shell, request, self._done, skipped)


def make_sheet(shell: Shell, request: Request, done: Done, notes: Sequence[str] = ()) -> None:
    card = ProgressCard(shell, tr("Making a sheet"), partial(_made, shell, request, done, notes))
    card.start(make_requested, request)


def shortfalls(made: Generated, difficulty: str) -> list[str]:
    notes = [tr("{word} is left out: {why}.", word=word[:30], why=why) for word, why in made.left_out.items()]
    if (more := len(notes) - _MOST_LEFT_OUT) > 0:
        notes[_MOST_LEFT_OUT:] = [tr("And {count:,} more.", count=more)]
    return notes if made.in_band else [*notes, describe_miss(made.measurement, difficulty)]


def _made(
    shell: Shell, request: Request, done: Done, earlier: Sequence[str], answer: tuple[Generated, list[str]]
) -> None:
    made, typos = answer
    done(SheetFile.of(made.sheet))
    if notes := [*earlier, *typos, *shortfalls(made, request.difficulty)]:
        shell.show_card(message_card(tr("The sheet is ready"), "\n".join(notes)))
