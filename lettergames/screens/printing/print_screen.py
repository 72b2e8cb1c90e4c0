"""Print / Save as PDF: a live preview, for one player or a whole class."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import Qt

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.background.steps import Steps
from lettergames.controllers.designer.library_entries import entry_at
from lettergames.controllers.designer.sheet_tasks import (
    make_class_set,
    print_warning,
    read_told_apart,
    solve_all,
)
from lettergames.core.language import tr, tr_count
from lettergames.core.snake.class_set import ClassSet, usual_difficulty
from lettergames.core.snake.solution import Solution
from lettergames.core.wording import counted, shortened
from lettergames.render.paper.look import local_paper
from lettergames.render.paper.printout import Layouts, Order, Printout
from lettergames.render.pdf import finished
from lettergames.render.theme import MEDIUM
from lettergames.screens.printing.choices import BOOKLET, COPIES, DIFFERENT, PrintChoices
from lettergames.screens.printing.names_card import NamesCard
from lettergames.screens.printing.output import save_pdf, save_picture, send_to_printer
from lettergames.screens.shell.file_dialogs import ask_to_open
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Handlers, Screen, Shell
from lettergames.storage.campaign import Stage, campaign
from lettergames.storage.formats.sheet_file import SheetFile, built_in_sheets
from lettergames.storage.home.library import shelves
from lettergames.widgets.common.controls import Button, centred_page, column, label, panel, row, scrolled
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.printing.page_preview import PagePreview

SHEET_KINDS = tr("Letter Snake sheets (*.snake *.pdf)")
_LONGEST_REMARKS = 400
Then = Callable[[], object]


class PrintScreen(Screen):
    title = tr("Print / Save as PDF")
    game_name = "snake"

    def __init__(self, shell: Shell, file: SheetFile | None = None, *, copies: int = 1) -> None:
        super().__init__(shell)
        self._names: list[str] = []
        self._sets: dict[tuple[str, int, str], tuple[list[SheetFile], tuple[str, ...]]] = {}
        self._has_unprinted_set = False
        self._solutions: dict[str, Solution | None] = {}  # by the text of the sheet
        self._solving: list[SheetFile] = []
        self._layouts = Layouts()
        self._printout: Printout | None = None  # None while it is being laid out
        self._steps: Steps | None = None
        self._page_wanted: Callable[[Printout], int] | None = None
        self._checked: SheetFile | None = None
        self._checker, self._warning = Job(self), label(look="fault")
        self._checker.finished.connect(self._warn)
        self._warning.hide()
        self._solver = Job(self)
        self._solver.finished.connect(self._solved_for_preview)
        self._solver.failed.connect(shell.complain)
        self.choices = PrintChoices(shell.preferences.settings.paper or local_paper())
        self.preview, self.remarks = sized(PagePreview(), least_height=240), label(look="quiet")
        self._make = Button(tr("Make the sheets"), partial(self._when_ready, None))
        self._offers = _known_sheets()
        self.choices.choose(file or next(self._offers))
        self.choices.count.setValue(copies)
        self._suit_difficulty()
        self._arrange()
        self._connect()
        self._refresh()

    def _arrange(self) -> None:
        save = Button(tr("Save as PDF…"), self._save, "primary")
        others = row(Button(tr("Print…"), self._print), Button(tr("Save as PNG…"), self._save_picture))
        options = scrolled(column(self.choices, None))
        side = panel(column(options, others, save, grow=options))
        sized(side, width=400)
        self.setFocusProxy(save)
        for text in (self._warning, self.remarks):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        shown = column(
            self.preview, self._warning, self.remarks, row(None, self._make, None), gap=2, grow=self.preview
        )
        self.setLayout(centred_page(row(shown, side, gap=MEDIUM, grow=shown), 1150))

    def _connect(self) -> None:
        choices = self.choices
        self.preview.drawn.connect(self._offer_the_rest, Qt.ConnectionType.SingleShotConnection)
        self.preview.drawn.connect(self._check)  # not sooner: it may have to start the worker
        choices.changed.connect(self._refresh)
        choices.sheet.currentIndexChanged.connect(self._suit_difficulty)
        choices.paper.currentIndexChanged.connect(self._paper_chosen)
        choices.rules.toggled.connect(self._show_rules)
        choices.solution.toggled.connect(self._show_solution)
        choices.open.clicked.connect(self._open)
        choices.names.clicked.connect(self._ask_for_names)

    def _offer_the_rest(self) -> None:
        Steps(self, (self.choices.offer(file) for file in self._offers))

    def would_lose(self) -> str:
        loss = tr("The new sheets have not been saved or printed, and would be lost.")
        return loss if self._has_unprinted_set else ""

    def leave(self) -> None:
        for steps in self.findChildren(Steps):
            steps.cancel()
        super().leave()

    @property
    def printout(self) -> Printout:
        return self._printout or finished(self._laying_out())

    def handlers(self) -> Handlers:
        return {"print": self._print, "save_copy": self._save, "open": self._open}

    def make_different(self, difficulty: str) -> None:
        self.choices.kind.setCurrentIndex(self.choices.kind.findData(DIFFERENT))
        self.choices.difficulty.setCurrentIndex(self.choices.difficulty.findData(difficulty))
        self._when_ready(None)

    @cached_property
    def _stages(self) -> list[Stage]:
        return campaign()

    @property
    def _set_key(self) -> tuple[str, int, str]:
        return self.choices.file.text, self.choices.count.value(), self.choices.difficulty.currentData()

    @property
    def _lacks_set(self) -> bool:
        return self.choices.kind.currentData() == DIFFERENT and self._set_key not in self._sets

    @property
    def _unsolved(self) -> list[SheetFile]:
        wanted = self.choices.solution.isChecked() and not self._lacks_set
        return [file for file in self._order().files if file.text not in self._solutions] if wanted else []

    def _order(self) -> Order:
        choices, kind = self.choices, self.choices.kind.currentData()
        count = choices.count.value()
        order = Order([choices.file], choices.look, count, self._names, rules=choices.rules.isChecked())
        if kind == BOOKLET:
            order = replace(order, files=[stage.file for stage in self._stages], booklet=self._stages)
        elif kind == DIFFERENT:
            files = order.files if self._lacks_set else self._sets[self._set_key][0]
            order = replace(order, files=files, copies=1, is_set=True)
        if choices.solution.isChecked() and all(file.text in self._solutions for file in order.files):
            order = replace(order, solutions=[self._solutions[file.text] for file in order.files])
        return order

    def _refresh(self) -> None:
        self._printout = None
        if self._steps:
            self._steps.cancel()
            self._steps.deleteLater()
        self._steps = Steps(self, self._laying_out())
        self._make.setVisible(self._lacks_set)
        self._make.say(
            tr("Make {sheets}", sheets=counted(self.choices.count.value(), "new sheet", "new sheets"))
        )
        self.choices.names.say(
            tr_count(len(self._names), "{count} name…", "{count} names…")
            if self._names
            else tr("Pupils’ names…")
        )
        if self._to_check is not self._checked:
            self._checker.cancel()
            self._checked = None
            self._warn("")

    def _laying_out(self) -> Generator[float, None, Printout]:
        self.choices.allow_per_page((yield from self._layouts.trying(self._order())))
        yield 1
        printout = self._printout = Printout(self._order(), self._layouts)
        self.preview.show_pages(printout.pages, printout.order.look)
        if self._page_wanted:
            self.preview.turn_to(self._page_wanted(printout))
            self._page_wanted = None
        self.remarks.setText(shortened(" ".join(self._remarks(printout)), _LONGEST_REMARKS))
        self._seek_solutions()
        return printout

    @property
    def _to_check(self) -> SheetFile | None:
        """New sheets are measured as they are made, and the booklet's are known to be winnable."""
        return self.choices.file if self.choices.kind.currentData() == COPIES else None

    def _check(self) -> None:
        if (file := self._to_check) and file is not self._checked:
            self._checked = file
            self._checker.start(print_warning, file.sheet)

    def _warn(self, text: str) -> None:
        self._warning.setText(shortened(text, _LONGEST_REMARKS))
        self._warning.setVisible(bool(text))

    def _seek_solutions(self) -> None:
        if (unsolved := self._unsolved) != self._solving:
            self._solving = unsolved
            self._solver.cancel()
            if unsolved:
                self._solver.start(solve_all, [file.sheet for file in unsolved], reports=True)

    def _remarks(self, printout: Printout) -> list[str]:
        remarks = printout.order.warnings()
        if len(self._names) > self.choices.count.value():
            names = counted(len(self._names), "name", "names")
            remarks.append(
                tr("The sheets are dealt round all {names}, so some pupils get the same one.", names=names)
                if printout.order.is_set
                else tr("There is a copy for each of the {names}.", names=names)
            )
        if self._lacks_set:
            remarks.append(tr("The preview shows the sheet that the new ones will resemble."))
        elif self.choices.kind.currentData() == DIFFERENT:
            remarks += self._sets[self._set_key][1]
        if self._unsolved:
            remarks.append(tr("Finding a winning game…"))
        if any(sheet.further for sheet in printout.sheets):
            remarks.append(tr("A sheet goes on to another page: print on both sides."))
        if not printout.order.rules and not all(sheet.has_rules for sheet in printout.sheets):
            remarks.append(tr("There is no room for the rules on the sheet. “Page of rules” adds them."))
        return remarks or [tr("Each player needs a sheet and a pen. One die serves everyone.")]

    def _when_ready(self, then: Then | None) -> None:
        """Make whatever is still missing, under a card that can cancel it."""
        if self._lacks_set:
            _, count, difficulty = self._set_key
            card = ProgressCard(
                self.shell,
                tr("Making {sheets}", sheets=counted(count, "sheet", "sheets")),
                partial(self._made, then),
            )
            self._solver.cancel()
            card.start(
                make_class_set, self.choices.file.sheet, count, difficulty, self.shell.chance.randrange(10**6)
            )
        elif then and (unsolved := self._unsolved):
            self._solver.cancel()
            self._solving = []
            card = ProgressCard(
                self.shell, tr("Finding winning games"), partial(self._solved, unsolved, then)
            )
            card.start(solve_all, [file.sheet for file in unsolved])
        elif then:
            then()

    def attend(self, in_use: bool) -> None:
        # A search for solutions that was cancelled under its card goes on behind the preview.
        if in_use and not self._solver.running and self._unsolved:
            self._solving = []
            self._refresh()

    def _made(self, then: Then | None, made: ClassSet) -> None:
        self._sets[self._set_key] = [SheetFile.of(sheet) for sheet in made.sheets], made.notes
        self._has_unprinted_set = True
        self._refresh()
        self._when_ready(then)

    def _solved(self, files: list[SheetFile], then: Then, solutions: list[Solution | None]) -> None:
        self._solutions.update(zip((file.text for file in files), solutions, strict=True))
        self._refresh()
        then()

    def _solved_for_preview(self, solutions: list[Solution | None]) -> None:
        self._solved(self._solving, self._show_solution, solutions)

    def _show_solution(self) -> None:
        self._page_wanted = lambda printout: printout.first_solution if any(printout.order.solutions) else 0

    def _show_rules(self, on: bool) -> None:
        self._page_wanted = lambda printout: printout.first_rules if on else 0

    def _suit_difficulty(self) -> None:
        box = self.choices.difficulty
        box.setCurrentIndex(box.findData(usual_difficulty(self.choices.file.sheet)))

    def _paper_chosen(self) -> None:
        self.shell.preferences.update(paper=self.choices.paper.currentData())

    def _ask_for_names(self) -> None:
        self.shell.show_card(
            NamesCard(self._names or self.shell.preferences.settings.pupils, self._take_names)
        )

    def _take_names(self, names: list[str]) -> None:
        self._names = names
        self.shell.preferences.update(pupils=tuple(names))
        # A set that is made already is kept, if it has a sheet for everyone.
        order = self._order()
        has_set = order.is_set and len(order.files) >= len(names) and not self._lacks_set
        if names and not has_set:
            self.choices.count.setValue(len(names))
        self._refresh()
        self._page_wanted = lambda _printout: 0

    def _open(self) -> None:
        ask_to_open(self, self.shell, tr("Open a sheet"), SHEET_KINDS, self._read)

    def _read(self, path: Path) -> None:
        ProgressCard(self.shell, tr("Opening the file"), self._opened).start(read_told_apart, path)

    def _opened(self, files: list[SheetFile]) -> None:
        for file in files:
            self.choices.offer(file)
        self.choices.choose(files[0])

    def _save(self) -> None:
        self._when_ready(lambda: save_pdf(self, self.shell, self.printout, self._printed))

    def _print(self) -> None:
        self._when_ready(lambda: send_to_printer(self, self.shell, self.printout, self._printed))

    def _printed(self) -> None:
        if self.choices.kind.currentData() == DIFFERENT:
            self._has_unprinted_set = False

    def _save_picture(self) -> None:
        order = self.printout.order
        save_picture(self, self.shell, order.title, self.preview.page, order.look)


def _known_sheets() -> Iterator[SheetFile]:
    yield from filter(None, (entry_at(place).latest for place in shelves()))
    yield from built_in_sheets()
