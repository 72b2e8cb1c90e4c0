"""New sheet: asking what kind, generating it in the background, and owning up to any shortfall."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLineEdit, QSpinBox

from lettergames.controllers.sheet_rating import describe_measurement
from lettergames.controllers.snake_tasks import new_sheet
from lettergames.core.snake.generator import SIZES, Generated, Request
from lettergames.screens.progress_card import ProgressCard
from lettergames.screens.screen import Shell
from lettergames.storage.categories import category_names, find_category
from lettergames.storage.sheet_file import SheetFile
from lettergames.storage.sheet_writer import sheet_text
from lettergames.storage.typed_lists import read_spelling
from lettergames.widgets.card import Card, message_card
from lettergames.widgets.controls import choice, form, named

DIFFICULTY_NAMES = {
    "gentle": "Gentle: for children",
    "easy": "Easy: won 8 times in 10, or more",
    "medium": "Medium: won about 2 times in 3",
    "hard": "Hard: won about 2 times in 5",
}
Done = Callable[[SheetFile], object]


class NewSheetCard(Card):
    def __init__(self, shell: Shell, done: Done) -> None:
        difficulty = choice("Difficulty", DIFFICULTY_NAMES, "easy")
        size = choice("Size", {0: "Whatever suits it", **{side: f"{side} × {side}" for side in SIZES}})
        themes = {name: name.replace("-", " ").capitalize() for name in category_names()}
        theme = choice("Category", {"": "None", **themes})
        words = named("Words to ink", QLineEdit(placeholderText="Optional: swan, ice cream, …"))
        number = named("Sheet number", QSpinBox(maximum=999_999, value=shell.chance.randrange(1_000_000)))
        note = "The same choices and number make the same sheet on any computer."
        super().__init__("New sheet", form(difficulty, size, theme, words, number), note, width=560)
        self._shell, self._done, self._fields = shell, done, (difficulty, size, theme, words, number)
        self.answer("Cancel")
        self.answer("Make the sheet", self._make, primary=True)

    def _make(self) -> None:
        difficulty, size, theme, words, number = self._fields
        side, category = size.currentData(), theme.currentData()
        reading = read_spelling(words.text())
        request = Request(
            difficulty.currentData(),
            (side, side) if side else None,
            number.value(),
            find_category(category) if category else None,
            tuple(reading.words),
        )
        skipped = [f"“{text}” is left out: {why}." for _, text, why in reading.skipped]
        make_sheet(self._shell, request, self._done, skipped)


def make_sheet(shell: Shell, request: Request, done: Done, notes: Sequence[str] = ()) -> None:
    ProgressCard(shell, "Making a sheet", partial(_made, shell, request, done, notes)).start(
        new_sheet, request
    )


def _made(shell: Shell, request: Request, done: Done, earlier: Sequence[str], made: Generated) -> None:
    done(SheetFile(made.sheet, sheet_text(made.sheet)))
    notes = [*earlier, *(f"{word} is left out: {why}." for word, why in made.left_out.items())]
    if not made.in_band:
        figure = describe_measurement(
            made.measurement, "A child" if request.difficulty == "gentle" else "A good player"
        )
        notes.append(f"This is the closest that could be found to {request.difficulty}. {figure}")
    if notes:
        shell.show_card(message_card("The sheet is ready", "\n".join(notes)))
