"""The print screen's options."""

from functools import partial

from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QSpinBox, QWidget

from lettergames.controllers.printing.print_controller import PrintController, PrintKind
from lettergames.controllers.sheets import SheetFile
from lettergames.core.language import tr, tr_count
from lettergames.core.snake.printing.class_set import MOST_SHEETS
from lettergames.core.snake.printing.print_options import MOST_COPIES, PER_PAGE
from lettergames.core.terms import term
from lettergames.render.paper.printout import Printout
from lettergames.screens.designer.new_sheet import DIFFICULTY_NAMES
from lettergames.widgets.common.controls import Button, choice, column, form, named, row

_KINDS = {
    PrintKind.COPIES: tr("Copies of this sheet"),
    PrintKind.DIFFERENT: tr("Different sheets like it"),
    PrintKind.BOOKLET: tr("The campaign booklet"),
}
_SHARES = {1: tr("One sheet"), 2: tr("Two sheets"), 4: tr("Four sheets")}
_WORD_LISTS = {
    "copy": tr("Words to copy"),
    "cover": tr("Look, cover, write, check"),
    "clues": tr("Clues, without the words"),
}
_AGES = {5: tr("Ages 5 to 6 (tallest)"), 7: tr("Ages 7 to 8"), 9: tr("Ages 9 and up")}
_TICKS = {
    "large_print": (tr("Large print"), tr("Larger text and darker letters")),
    "ink_saver": (tr("Ink saver"), tr("Outlines only, to colour in")),
    "key": (tr("Answer key"), tr("A picture of each sheet filled in, at the end")),
    "rules": (tr("Page of rules"), tr("All the rules, with pictures")),
    "sample_game": (tr("Sample game"), tr("One winning game, roll by roll")),
    "capitals": (tr("Capital letters"), tr("CAPITALS in the grid and the list")),
}


class PrintChoices(QWidget):
    """Shows the controller's selection, and passes changes on to it."""

    def __init__(self, controller: PrintController) -> None:
        super().__init__()
        self._controller, self._showing = controller, False
        self._files: list[SheetFile] = []
        self.sheet, self._kind = choice(tr("Sheet"), {}), choice(tr("Print"), _KINDS)
        self._count = named(tr("How many"), QSpinBox(minimum=1, maximum=MOST_COPIES))
        self._difficulty = choice(tr("Difficulty"), {key: term(key).capitalize() for key in DIFFICULTY_NAMES})
        self._boxes = {
            "word_list": choice(tr("Word list"), _WORD_LISTS),
            "age": choice(tr("Writing lines"), _AGES),
            "paper": choice(tr("Paper"), {"a4": "A4", "letter": tr("Letter (US)")}),
            "per_page": choice(tr("To a page"), _SHARES),
        }
        self._ticks = {option: QCheckBox(text) for option, (text, _) in _TICKS.items()}
        self.open = Button(tr("Open a sheet…"), None, "chip", "open")
        self.names = Button(tr("Pupils’ names…"), None, "chip", "plus")
        self.edit = Button(tr("Edit the sheet…"), None, "chip", "edit")
        self.call = Button(tr("Roll for the room…"), None, "chip", "onwards")
        ticks = QGridLayout()
        for number, (option, tick) in enumerate(self._ticks.items()):
            tick.setToolTip(_TICKS[option][1])
            ticks.addWidget(tick, *divmod(number, 2))
        self._form = form(self.sheet, self._kind, self._count, self._difficulty, *self._boxes.values())
        links = column(row(self.open, self.names, gap=4), row(self.edit, self.call, gap=4), gap=4)
        self.setLayout(column(self._form, ticks, links, gap=10))
        self._connect()

    def _connect(self) -> None:
        self.sheet.currentIndexChanged.connect(lambda index: self._choose(file=self._files[index]))
        self._kind.currentIndexChanged.connect(self._kind_chosen)
        self._count.valueChanged.connect(lambda count: self._choose(count=count))
        self._difficulty.currentIndexChanged.connect(
            lambda _index: self._choose(difficulty=self._difficulty.currentData())
        )
        for option, box in self._boxes.items():
            box.currentIndexChanged.connect(partial(self._option_chosen, option))
        for option, tick in self._ticks.items():
            tick.toggled.connect(partial(self._set, option))
        self._controller.changed.connect(self._show)
        self._controller.laid_out.connect(self._show_per_page)
        self._controller.shares_found.connect(self._offer_shares)

    def offer(self, file: SheetFile) -> int:
        """Adds a sheet to the list, and returns its place there."""
        if file not in self._files:
            self._files.append(file)
            self.sheet.addItem(file.sheet.title[:80])
        return self._files.index(file)

    def _choose(self, **changes: object) -> None:
        if not self._showing:
            self._controller.choose(**changes)

    def _set(self, option: str, value: object) -> None:
        if not self._showing:
            self._controller.set_options(**{option: value})

    def _kind_chosen(self) -> None:
        kind = PrintKind(self._kind.currentData())
        self._choose(kind=kind, count=min(self._count.value(), _most(kind)))

    def _option_chosen(self, option: str, index: int) -> None:
        self._set(option, self._boxes[option].itemData(index))

    def _show(self) -> None:
        selection, self._showing = self._controller.selection, True
        kind, names = selection.kind, len(selection.names)
        self.sheet.setCurrentIndex(self.offer(selection.file))
        self.sheet.setEnabled(kind != PrintKind.BOOKLET)
        self._count.setMaximum(_most(kind))
        if self._count.value() != selection.count:  # setting it would move the cursor
            self._count.setValue(selection.count)
        if kind in _KINDS:
            _select(self._kind, kind.value)
        _select(self._difficulty, selection.difficulty)
        for option, box in self._boxes.items():
            _select(box, getattr(selection.options, option))
        for option, tick in self._ticks.items():
            tick.setChecked(getattr(selection.options, option))
        self.names.say(tr_count(names, "{count} name…", "{count} names…") if names else tr("Pupils’ names…"))
        self._show_only_what_applies()
        self._showing = False

    def _show_only_what_applies(self) -> None:
        selection = self._controller.selection
        for field in (self.sheet, self._kind, self._count):
            self._form.setRowVisible(field, not selection.pupils)
        for button in (self.open, self.names):
            button.setVisible(not selection.pupils)
        self.edit.setVisible(selection.kind in (PrintKind.COPIES, PrintKind.DIFFERENT))
        self._form.setRowVisible(self._difficulty, selection.kind == PrintKind.DIFFERENT)
        for option in ("word_list", "age"):
            self._form.setRowVisible(self._boxes[option], self._controller.has_spelling_sheet)
        self._ticks["capitals"].setVisible(any(sheet.young_readers for sheet in self._controller.sheets))

    def _show_per_page(self, printout: Printout) -> None:
        self._showing = True
        _select(self._boxes["per_page"], printout.order.look.per_page)
        self._showing = False

    def _offer_shares(self, allowed: list[int]) -> None:
        model = self._boxes["per_page"].model()
        assert isinstance(model, QStandardItemModel)
        for index, count in enumerate(PER_PAGE):
            model.item(index).setEnabled(count in allowed)
            why_not = tr("{sheets} (no room)", sheets=_SHARES[count])
            model.item(index).setText(_SHARES[count] if count in allowed else why_not)


def _most(kind: PrintKind) -> int:
    return MOST_COPIES if kind == PrintKind.COPIES else MOST_SHEETS


def _select(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(box.findData(value))
