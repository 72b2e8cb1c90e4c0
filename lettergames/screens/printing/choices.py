"""The print screen's options."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSpinBox, QWidget

from lettergames.core.language import tr
from lettergames.core.snake.class_set import MOST_SHEETS
from lettergames.core.terms import term
from lettergames.render.paper.look import PER_PAGE, Look
from lettergames.screens.designer.new_sheet import DIFFICULTY_NAMES
from lettergames.storage.formats.sheet_file import SheetFile
from lettergames.storage.lists.typed_lists import MOST_NAMES
from lettergames.widgets.common.controls import Button, choice, column, form, named, row

COPIES, DIFFERENT, BOOKLET = "copies", "different", "booklet"
_KINDS = {
    COPIES: tr("Copies of this sheet"),
    DIFFERENT: tr("Different sheets like it"),
    BOOKLET: tr("The campaign booklet"),
}
_SHARES = {1: tr("One sheet"), 2: tr("Two sheets"), 4: tr("Four sheets")}
_TOO_SMALL = {2: tr("Two: too small to write in"), 4: tr("Four: too small to write in")}
_NOT_LARGE = {2: tr("Two: not in large print"), 4: tr("Four: not in large print")}


class PrintChoices(QWidget):
    changed = Signal()

    def __init__(self, paper: str) -> None:
        super().__init__()
        self._files: list[SheetFile] = []
        self.sheet, self.kind = choice(tr("Sheet"), {}), choice(tr("Print"), _KINDS)
        self.count = named(tr("How many"), QSpinBox(minimum=1, maximum=MOST_NAMES))
        self.difficulty = choice(tr("Difficulty"), {key: term(key).capitalize() for key in DIFFICULTY_NAMES})
        self.paper = choice(tr("Paper"), {"a4": "A4", "letter": tr("Letter (US)")}, paper)
        self.per_page = choice(tr("To a page"), _SHARES)
        self.open, self.names = (
            Button(tr("Open a sheet…"), None, "flat", "plus"),
            Button(tr("Pupils’ names…"), None, "flat", "plus"),
        )
        self.large_print, self.ink_saver = QCheckBox(tr("Large print")), QCheckBox(tr("Ink saver"))
        self.rules, self.solution = QCheckBox(tr("Page of rules")), QCheckBox(tr("Solution"))
        ticks = QGridLayout()
        for number, tick in enumerate((self.large_print, self.ink_saver, self.rules, self.solution)):
            ticks.addWidget(tick, *divmod(number, 2))
            tick.toggled.connect(self._report)
        self._form = form(self.sheet, self.kind, self.count, self.difficulty, self.paper, self.per_page)
        for box in (self.sheet, self.kind, self.difficulty, self.paper, self.per_page):
            box.currentIndexChanged.connect(self._report)
        self.count.valueChanged.connect(self._report)
        self.setLayout(column(self._form, ticks, row(self.open, self.names, None, gap=0), gap=10))

    @property
    def file(self) -> SheetFile:
        return self._files[self.sheet.currentIndex()]

    @property
    def look(self) -> Look:
        ticks = self.large_print.isChecked(), self.ink_saver.isChecked()
        return Look(self.paper.currentData(), self.per_page.currentData(), *ticks)

    def offer(self, file: SheetFile) -> int:
        if file not in self._files:
            self._files.append(file)
            self.sheet.addItem(file.sheet.title[:80])
        return self._files.index(file)

    def choose(self, file: SheetFile) -> None:
        self.sheet.setCurrentIndex(self.offer(file))

    def allow_per_page(self, allowed: list[int]) -> None:
        why_not = _NOT_LARGE if self.large_print.isChecked() else _TOO_SMALL
        model = self.per_page.model()
        assert isinstance(model, QStandardItemModel)
        for index, count in enumerate(PER_PAGE):
            model.item(index).setEnabled(count in allowed)
            model.item(index).setText(_SHARES[count] if count in allowed else why_not[count])
        if self.per_page.currentData() not in allowed:
            with QSignalBlocker(self.per_page):
                self.per_page.setCurrentIndex(PER_PAGE.index(max(allowed)))

    def _report(self) -> None:
        kind = self.kind.currentData()
        self.sheet.setEnabled(kind != BOOKLET)
        self._form.setRowVisible(self.difficulty, kind == DIFFERENT)
        self.count.setMaximum(MOST_NAMES if kind == COPIES else MOST_SHEETS)
        self.changed.emit()
