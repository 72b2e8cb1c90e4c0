"""Spelling sheet: from this week's words to a class's worth of copies."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QSpinBox

from lettergames.controllers.sheet_rating import describe_measurement
from lettergames.controllers.snake_tasks import new_sheet
from lettergames.core.language import tr
from lettergames.core.snake.class_set import MOST_SHEETS
from lettergames.core.snake.generator import Generated, Request
from lettergames.core.spelling import fold
from lettergames.core.terms import term
from lettergames.core.wording import counted, listed
from lettergames.render.theme import LARGE, MEDIUM
from lettergames.screens.file_dialogs import ask_to_open
from lettergames.screens.new_sheet import DIFFICULTY_NAMES
from lettergames.screens.print_screen import PrintScreen
from lettergames.screens.progress_card import ProgressCard
from lettergames.screens.screen import Handlers, Screen, Shell
from lettergames.storage.files import MEGABYTE, FileProblem, blaming, read_text
from lettergames.storage.library import add_to_library
from lettergames.storage.sheet_file import SheetFile
from lettergames.storage.typed_lists import read_spelling
from lettergames.widgets.card import Card
from lettergames.widgets.controls import (
    Button,
    centred_page,
    choice,
    column,
    form,
    label,
    named,
    panel,
    row,
    scrolled,
)
from lettergames.widgets.sizes import sized

_TITLE = tr("This week’s spellings")
_CLASS = 30
_MOST_SHOWN, _MOST_REMARKS = 80, 8
_KINDS = {False: tr("The same sheet"), True: tr("A different sheet")}
_ABOUT = {
    False: tr("The sheet lists every word, to tick and copy out."),
    True: tr(
        "Every sheet lists all the words, and has star words of its own. Each takes a few seconds to make."
    ),
}


class SpellingScreen(Screen):
    title = tr("Spelling sheet")
    game_name = "snake"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._box = named(tr("Words"), QPlainTextEdit(tabChangesFocus=True))
        self._box.setPlaceholderText(tr("One a line or with commas. Numbers and bullets do no harm."))
        self._tally, self._words, self._remarks = label(look="heading"), label(), label(look="quiet")
        self._title = named(tr("Title"), QLineEdit(placeholderText=_TITLE))
        self._pupils = named(tr("Pupils"), QSpinBox(minimum=1, maximum=MOST_SHEETS, value=_CLASS))
        self._kind, self._about = choice(tr("Each gets"), _KINDS), label(look="quiet")
        self._difficulty = choice(tr("Difficulty"), DIFFICULTY_NAMES, "gentle")
        self._make = Button(tr("Make the sheet"), self._start, "primary")
        self._arrange()
        self._box.textChanged.connect(self._read_back)
        self._kind.currentIndexChanged.connect(self._read_back)
        self._read_back()

    def _arrange(self) -> None:
        sources = row(
            Button(tr("Paste"), self._paste), Button(tr("Open a list…"), self._ask_for_file, "flat"), None
        )
        words = column(
            label(tr("Paste or type this week’s words"), "heading"), self._box, sources, grow=self._box
        )
        found = scrolled(column(self._tally, self._words, self._remarks, None))
        options = form(self._title, self._pupils, self._kind, self._difficulty)
        sized(self._make, least_height=46)
        halves = row(words, column(found, options, self._about, self._make, grow=found), gap=LARGE)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        page = panel(halves, MEDIUM)
        sized(page, most_height=620)
        outer = column(page, None, grow=page)
        outer.setStretch(0, 1000)
        self.setLayout(centred_page(outer, 1000))
        self.setFocusProxy(self._box)

    def handlers(self) -> Handlers:
        return {"paste": self._paste, "open": self._ask_for_file}

    def _paste(self) -> None:
        if self._box.toPlainText().strip():
            self._box.appendPlainText(QApplication.clipboard().text())
        else:
            self._box.paste()
        self._box.setFocus()

    def _ask_for_file(self) -> None:
        ask_to_open(self, self.shell, tr("Open a list"), tr("Lists of words (*.txt *.csv)"), self._read)

    def _read(self, path: Path) -> None:
        with blaming(path):
            self._box.setPlainText(read_text(path, MEGABYTE))

    def _read_back(self) -> None:
        reading, is_set = read_spelling(self._box.toPlainText()), self._kind.currentData()
        words = list(reading.words)
        self._tally.setText(counted(len(words), "word", "words") if words else tr("No words yet"))
        shown = ", ".join(word[:30] for word in words[:_MOST_SHOWN]) + ", …" * (len(words) > _MOST_SHOWN)
        self._words.setText(shown or tr("They will appear here as the sheet will spell them."))
        left_out = [
            (
                number,
                text,
                tr("left out, as it is a heading")
                if why == tr("a heading")
                else tr("left out, as {why}", why=why),
            )
            for number, text, why in reading.skipped
        ]
        self._remarks.setText("\n".join(replace(reading, skipped=left_out).details(_MOST_REMARKS)))
        self._about.setText(_ABOUT[is_set])
        self._make.say(tr("Make the sheets") if is_set else tr("Make the sheet"))
        self._make.setEnabled(bool(words))

    def _start(self) -> None:
        words = tuple(read_spelling(self._box.toPlainText()).words)
        request = Request(
            self._difficulty.currentData(), seed=self.shell.chance.randrange(10**6), spelling=words
        )
        ProgressCard(self.shell, tr("Laying out the words"), self._made).start(new_sheet, request)

    def _made(self, made: Generated) -> None:
        difficulty = self._difficulty.currentData()
        notes = [
            tr("{word} is left out: {why}.", word=word[:30], why=why) for word, why in made.left_out.items()
        ]
        notes[_MOST_REMARKS:] = [tr("And {count:,} more.", count=len(notes) - _MOST_REMARKS)] * (
            len(notes) > _MOST_REMARKS
        )
        if not made.in_band:
            figure = describe_measurement(
                made.measurement, tr("A child") if difficulty == "gentle" else tr("A good player")
            )
            notes.append(
                tr(
                    "This is the closest that could be found to {term}. {figure}",
                    term=term(difficulty),
                    figure=figure,
                )
            )
        if not notes:
            self._go_on(made)
            return
        card = Card(tr("Before you print"), "\n".join(notes), width=620)
        card.answer(tr("Change the words"))
        card.answer(tr("Carry on"), partial(self._go_on, made), primary=True)
        self.shell.show_card(card)

    def _respellings(self, made: Generated) -> str:
        """The grid has only A to Z, but a pupil must not learn DONT."""
        written = [text for _, text, _ in read_spelling(self._box.toPlainText()).guesses]
        quoted = [f"“{text}”" for text in written if fold(text) in made.sheet.listed_words]
        return tr("Outside the grid, write {quoted}.", quoted=listed(quoted)) if quoted else ""

    def _go_on(self, made: Generated) -> None:
        sheet = replace(
            made.sheet, title=" ".join(self._title.text().split()) or _TITLE, note=self._respellings(made)
        )
        screen = PrintScreen(self.shell, SheetFile.of(sheet), copies=self._pupils.value())
        self.shell.push(screen)
        if self._kind.currentData():
            screen.make_different(self._difficulty.currentData())
        try:
            add_to_library(sheet)
        except FileProblem as problem:
            self.shell.complain(
                tr(
                    "The sheet can be printed, but it could not be kept in “My sheets”. {problem}",
                    problem=problem,
                )
            )
