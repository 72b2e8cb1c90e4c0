"""Print / Save as PDF: a live preview, for one player or a whole class."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal

from lettergames.controllers.background.steps import Steps
from lettergames.controllers.designer.sheet_tasks import make_class_set, read_told_apart, solve_all
from lettergames.controllers.printing.print_controller import (
    Handout,
    PrintController,
    PrintKind,
    Selection,
    known_sheets,
)
from lettergames.controllers.sheets import SheetFile
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.snake.printing.class_set import ClassSet
from lettergames.core.snake.printing.print_options import PrintOptions
from lettergames.core.snake.printing.solution import Solution
from lettergames.core.wording import counted, shortened
from lettergames.registry import Lazy
from lettergames.render.paper.look import local_paper
from lettergames.render.paper.printout import Printout
from lettergames.render.theme import MEDIUM
from lettergames.screens.lists.names_card import names_for_one_print
from lettergames.screens.printing.choices import PrintChoices
from lettergames.screens.printing.output import save_pdf, save_picture, send_to_printer
from lettergames.screens.shell.file_dialogs import ask_to_open
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Handlers, Screen, Shell
from lettergames.widgets.common.controls import (
    Button,
    centred_page,
    column,
    label,
    panel,
    row,
    scrolled,
    show_text,
)
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.printing.page_preview import PagePreview

SHEET_KINDS = tr("Letter Snake sheets (*.snake *.pdf)")
_LONGEST_REMARKS = 400
# Loaded lazily, since these screens import this one.
_EDIT_SHEET = Lazy("screens.designer.designer_screen:edit_sheet")
_CALLER = Lazy("screens.caller.caller_screen:CallerScreen")
Then = Callable[[], object]


class PrintScreen(Screen):
    """The pages beside their options. With `handouts`, who gets which sheet is decided already."""

    printed = Signal(object)  # the PrintOptions that were used

    title = tr("Print / Save as PDF")
    game_name = GameId.SNAKE

    def __init__(
        self,
        shell: Shell,
        file: SheetFile | None = None,
        *,
        handouts: Sequence[Handout] = (),
        options: PrintOptions | None = None,
    ) -> None:
        super().__init__(shell)
        self._offers = known_sheets()
        self._options = options or PrintOptions(shell.preferences.settings.paper or local_paper())
        file = handouts[0].file if handouts else file or next(self._offers)
        kind = PrintKind.PUPILS if handouts else PrintKind.COPIES
        self.controller = PrintController(self, Selection(file, self._options, kind, pupils=handouts))
        self._page_wanted: Callable[[Printout], int] | None = None
        self.choices, self.preview = PrintChoices(self.controller), sized(PagePreview(), least_height=240)
        self._warning, self.remarks = label(look="fault"), label(look="quiet")
        self._warning.hide()
        self._make = Button(tr("Make the sheets"), partial(self._when_ready, None))
        self._arrange()
        self._connect()
        self.controller.refresh()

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
        controller = self.controller
        controller.changed.connect(self._selection_changed)
        controller.laid_out.connect(self._show)
        controller.solved.connect(self._turn_to_answers)
        controller.warned.connect(self._warn)
        controller.failed.connect(self.shell.complain)
        self.preview.drawn.connect(self._offer_the_rest, Qt.ConnectionType.SingleShotConnection)
        self.preview.drawn.connect(controller.check)  # after the first page, so as not to delay it
        self.choices.open.clicked.connect(self._open)
        self.choices.edit.clicked.connect(self._edit)
        self.choices.call.clicked.connect(self._call)
        self.choices.names.clicked.connect(self._ask_for_names)

    def _offer_the_rest(self) -> None:
        if not self.controller.selection.pupils:
            Steps(self, (self.choices.offer(file) for file in self._offers))

    def would_lose(self) -> str:
        loss = tr("The new sheets have not been saved or printed, and would be lost.")
        return loss if self.controller.has_unprinted_sheets else ""

    def leave(self) -> None:
        for steps in self.findChildren(Steps):
            steps.cancel()
        super().leave()

    @property
    def printout(self) -> Printout:
        return self.controller.printout

    def handlers(self) -> Handlers:
        can_open = not self.controller.selection.pupils
        return {"print": self._print, "save_copy": self._save, "open": self._open if can_open else None}

    def set_active(self, in_use: bool) -> None:
        if in_use:
            self.controller.resume_solving()

    def _selection_changed(self) -> None:
        selection = self.controller.selection
        before, options = self._options, selection.options
        self._options = options
        self._make.setVisible(self.controller.lacks_set)
        self._make.say(tr("Make {sheets}", sheets=counted(selection.count, "new sheet", "new sheets")))
        if options.paper != before.paper:
            self.shell.preferences.update(paper=options.paper)
        if options.rules != before.rules:
            self._page_wanted = lambda printout: printout.first_rules if options.rules else 0
        elif (options.key, options.sample_game) != (before.key, before.sample_game):
            self._turn_to_answers()

    def _turn_to_answers(self) -> None:
        self._page_wanted = lambda printout: printout.first_answers % len(printout.pages)

    def _show(self, printout: Printout) -> None:
        self.preview.show_pages(printout.pages, printout.order.look)
        if self._page_wanted:
            self.preview.turn_to(self._page_wanted(printout))
            self._page_wanted = None
        self.remarks.setText(shortened("\n".join(self.controller.remarks()), _LONGEST_REMARKS))

    def _warn(self, text: str) -> None:
        show_text(self._warning, shortened(text, _LONGEST_REMARKS))

    def _when_ready(self, then: Then | None) -> None:
        """Makes whatever is still missing, under a card that can cancel it."""
        controller, selection = self.controller, self.controller.selection
        if controller.lacks_set:
            controller.pause_solving()
            title = tr("Making {sheets}", sheets=counted(selection.count, "sheet", "sheets"))
            seed = self.shell.chance.randrange(10**6)
            ProgressCard(self.shell, title, partial(self._made, then)).start(
                make_class_set, selection.file.sheet, selection.count, selection.difficulty, seed
            )
        elif then and (unsolved := controller.unsolved):
            controller.pause_solving()
            card = ProgressCard(
                self.shell, tr("Finding winning games"), partial(self._solved, unsolved, then)
            )
            card.start(solve_all, [file.sheet for file in unsolved])
        elif then:
            then()

    def _made(self, then: Then | None, made: ClassSet) -> None:
        self.controller.take_set(made)
        self._when_ready(then)

    def _solved(self, files: list[SheetFile], then: Then, solutions: list[Solution | None]) -> None:
        self.controller.take_solutions(files, solutions)
        then()

    def _ask_for_names(self) -> None:
        self.shell.show_card(
            names_for_one_print(self.shell, self.controller.selection.names, self._take_names)
        )

    def _take_names(self, names: list[str]) -> None:
        self.controller.take_names(names)
        self._page_wanted = lambda _printout: 0

    def _open(self) -> None:
        ask_to_open(self, self.shell, tr("Open a sheet"), SHEET_KINDS, self._read)

    def _read(self, path: Path) -> None:
        ProgressCard(self.shell, tr("Opening the file"), self._opened).start(read_told_apart, path)

    def _opened(self, files: list[SheetFile]) -> None:
        for file in files:
            self.choices.offer(file)
        kind = self.controller.selection.kind
        # The booklet would hide the sheet that was just opened.
        self.controller.choose(file=files[0], kind=PrintKind.COPIES if kind == PrintKind.BOOKLET else kind)

    def _edit(self) -> None:
        _EDIT_SHEET.load()(self.shell, self.controller.selection.file)

    def _call(self) -> None:
        def call() -> None:
            order = self.printout.order
            pupils, has_clues = list(filter(None, order.names)), order.look.word_list == "clues"
            self.shell.push(_CALLER.load()(self.shell, order.files, pupils, hides_words=has_clues))

        self._when_ready(call)

    def _save(self) -> None:
        self._when_ready(lambda: save_pdf(self, self.shell, self.printout, self._printed))

    def _print(self) -> None:
        self._when_ready(lambda: send_to_printer(self, self.shell, self.printout, self._printed))

    def _printed(self) -> None:
        self.controller.note_printed()
        self.printed.emit(self.controller.selection.options)

    def _save_picture(self) -> None:
        order = self.printout.order
        save_picture(self, self.shell, order.title, self.preview.page, order.look)
