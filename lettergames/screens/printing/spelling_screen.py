"""Spelling sheet: from this week's words to a class's worth of copies."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from string import ascii_letters

from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QSpinBox

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.designer.sheet_tasks import make_requested
from lettergames.core.language import tr
from lettergames.core.snake.class_set import MOST_SHEETS
from lettergames.core.snake.generator import Generated, Request
from lettergames.core.snake.generator.spelling import MOST_WORDS
from lettergames.core.wording import counted
from lettergames.render.theme import LARGE, MEDIUM
from lettergames.screens.designer.new_sheet import DIFFICULTY_NAMES, shortfalls, size_choice, size_chosen
from lettergames.screens.printing.print_screen import PrintScreen
from lettergames.screens.shell.file_dialogs import ask_to_open
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Handlers, Screen, Shell
from lettergames.storage.files import FileProblem, blaming, read_text
from lettergames.storage.formats.sheet_file import SheetFile
from lettergames.storage.home.library import add_to_library
from lettergames.storage.limits import TYPED_LIST_BYTES
from lettergames.storage.lists.typed_lists import SpellingList, read_spelling
from lettergames.storage.words.typos import typo_notes
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import (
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
from lettergames.widgets.common.sizes import sized

_TITLE = tr("This week’s spellings")
_CLASS = 30
_MOST_SHOWN, _MOST_REMARKS, _LONGEST_TITLE = 80, 8, 80
_MOST_READ = 8_000  # characters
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
        self._typos, self._proofreader = label(look="fault"), Job(self)
        self._proofreader.finished.connect(self._show_typos)
        self._title = named(tr("Title"), QLineEdit(placeholderText=_TITLE))
        self._pupils = named(tr("Pupils"), QSpinBox(minimum=1, maximum=MOST_SHEETS, value=_CLASS))
        self._kind, self._about = choice(tr("Each gets"), _KINDS), label(look="quiet")
        self._difficulty = choice(tr("Difficulty"), DIFFICULTY_NAMES, "gentle")
        self._size, self._used_text = size_choice(), ""
        self._size.setToolTip(tr("A smaller sheet asks for fewer of the words."))
        self._box.setPlainText(shell.preferences.settings.spelling_draft)
        self._box.selectAll()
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
        found = scrolled(column(self._tally, self._words, self._typos, self._remarks, None))
        options = form(self._title, self._pupils, self._kind, self._difficulty, self._size)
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

    def leave(self) -> None:
        text = self._box.toPlainText()
        self.shell.preferences.update(spelling_draft="" if text == self._used_text else text[:_MOST_READ])
        super().leave()

    def _paste(self) -> None:
        if self._box.toPlainText().strip() and not self._box.textCursor().hasSelection():
            self._box.appendPlainText(QApplication.clipboard().text())
        else:
            self._box.paste()
        self._box.setFocus()

    def _ask_for_file(self) -> None:
        ask_to_open(self, self.shell, tr("Open a list"), tr("Lists of words (*.txt *.csv)"), self._read)

    def _read(self, path: Path) -> None:
        with blaming(path):
            self._box.setPlainText(read_text(path, TYPED_LIST_BYTES))

    def _reading(self) -> SpellingList:
        """Only the start of a huge text: a sheet has no room for the rest, and reading it takes time."""
        text = self._box.toPlainText()
        return read_spelling(text[:_MOST_READ].rstrip(ascii_letters) if len(text) > _MOST_READ else text)

    def _read_back(self) -> None:
        reading, is_set = self._reading(), self._kind.currentData()
        words = reading.spellings
        self._title.setPlaceholderText(reading.heading[:_LONGEST_TITLE] or _TITLE)
        self._tally.setText(counted(len(words), "word", "words") if words else tr("No words yet"))
        shown = ", ".join(word[:30] for word in words[:_MOST_SHOWN]) + ", …" * (len(words) > _MOST_SHOWN)
        self._words.setText(shown or tr("They will appear here as the sheet will spell them."))
        left_out = [
            (number, text, tr("left out, as {why}", why=why)) for number, text, why in reading.skipped
        ]
        remarks = replace(reading, skipped=left_out).details(_MOST_REMARKS)
        if len(self._box.toPlainText()) > _MOST_READ:
            remarks.insert(0, tr("The text is very long, so only its start is read."))
        self._remarks.setText("\n".join(remarks))
        self._proofreader.cancel()
        if words:
            self._proofreader.start(typo_notes, words[:MOST_WORDS])
        else:
            self._show_typos([])
        self._about.setText(_ABOUT[is_set])
        self._make.say(tr("Make the sheets") if is_set else tr("Make the sheet"))
        self._make.setEnabled(bool(words))

    def _show_typos(self, notes: list[str]) -> None:
        self._typos.setText("\n".join(notes))
        self._typos.setVisible(bool(notes))

    def _start(self) -> None:
        words, seed = tuple(self._reading().spellings), self.shell.chance.randrange(10**6)
        request = Request(self._difficulty.currentData(), size_chosen(self._size), seed, spelling=words)
        ProgressCard(self.shell, tr("Laying out the words"), self._made).start(make_requested, request)

    def _made(self, answer: tuple[Generated, list[str]]) -> None:
        made, typos = answer
        notes = [*typos, *shortfalls(made, self._difficulty.currentData())]
        if not notes:
            self._go_on(made)
            return
        card = Card(tr("Before you print"), "\n".join(notes), width=620)
        card.answer(tr("Change the words"))
        card.answer(tr("Carry on"), partial(self._go_on, made), primary=True)
        self.shell.show_card(card)

    def _go_on(self, made: Generated) -> None:
        self._used_text = self._box.toPlainText()
        sheet = replace(
            made.sheet, title=" ".join(self._title.text().split()) or self._title.placeholderText()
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
