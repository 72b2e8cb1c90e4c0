"""What the print screen is about to print, kept up to date as the choices change."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.background.steps import Steps
from lettergames.controllers.designer.library_entries import entry_at
from lettergames.controllers.designer.sheet_tasks import print_warning, solve_all
from lettergames.core.language import tr
from lettergames.core.progress import finished
from lettergames.core.snake.printing.class_set import ClassSet, usual_difficulty
from lettergames.core.snake.printing.print_options import PER_PAGE, PrintOptions
from lettergames.core.snake.printing.solution import Solution
from lettergames.core.snake.sheet import Sheet
from lettergames.core.wording import counted
from lettergames.render.paper.look import Look
from lettergames.render.paper.order import Handout, Order
from lettergames.render.paper.printout import Layouts, Printout
from lettergames.storage.campaign import Stage, campaign
from lettergames.storage.formats.sheet_file import SheetFile, built_in_sheets
from lettergames.storage.home.library import library_slots

__all__ = ["Handout", "PrintController", "PrintKind", "Selection", "known_sheets"]


class PrintKind(StrEnum):
    """What is printed."""

    COPIES = "copies"
    DIFFERENT = "different"
    BOOKLET = "booklet"
    PUPILS = "pupils"  # sheets that were made for a class already


@dataclass(frozen=True)
class Selection:
    """Everything that was chosen on the print screen."""

    file: SheetFile
    options: PrintOptions
    kind: PrintKind = PrintKind.COPIES
    count: int = 1
    difficulty: str = "easy"
    names: tuple[str, ...] = ()
    pupils: Sequence[Handout] = ()


def known_sheets() -> Iterator[SheetFile]:
    """The user's own sheets, and then those that come with the app."""
    yield from filter(None, (entry_at(place).latest for place in library_slots()))
    yield from built_in_sheets()


class PrintController(QObject):
    """Lays out the selection between repaints, and has the worker check and solve its sheets."""

    changed = Signal()  # the selection
    laid_out = Signal(object)  # the Printout
    shares_found = Signal(object)  # the numbers of sheets that can share a page
    solved = Signal()
    warned = Signal(object)  # why the sheet may be impossible to win, or ""
    failed = Signal(str)

    def __init__(self, parent: QObject, selection: Selection) -> None:
        super().__init__(parent)
        self.selection = replace(selection, difficulty=usual_difficulty(selection.file.sheet))
        self.has_unprinted_sheets = False
        self._sets: dict[tuple[str, int, str], tuple[list[SheetFile], tuple[str, ...]]] = {}
        self._solutions: dict[str, Solution | None] = {}  # by the text of the sheet
        self._solving: list[SheetFile] = []
        self._layouts = Layouts()
        self._printout: Printout | None = None  # None while it is being laid out
        self._steps: Steps | None = None
        self._checked: SheetFile | None = None
        self._checker, self._solver = Job(self), Job(self)
        self._checker.finished.connect(self.warned)
        self._solver.finished.connect(self._solved_for_preview)
        self._solver.failed.connect(self.failed)

    def choose(self, **changes: Any) -> None:
        if (file := changes.get("file")) and file != self.selection.file:
            changes["difficulty"] = usual_difficulty(file.sheet)
        self.selection = replace(self.selection, **changes)
        self.refresh()

    def set_options(self, **changes: Any) -> None:
        self.choose(options=replace(self.selection.options, **changes))

    def take_names(self, names: Sequence[str]) -> None:
        """There is then a sheet for each name. A set that is made already is kept, if it is large enough."""
        count = self.selection.count
        keeps_set = self.selection.kind == PrintKind.DIFFERENT and not self.lacks_set and count >= len(names)
        self.choose(names=tuple(names), count=len(names) if names and not keeps_set else count)

    def take_set(self, made: ClassSet) -> None:
        self._sets[self._set_key] = [SheetFile.of(sheet) for sheet in made.sheets], made.notes
        self.has_unprinted_sheets = True
        self.refresh()

    def take_solutions(self, files: Sequence[SheetFile], solutions: Sequence[Solution | None]) -> None:
        self._solutions.update(zip((file.text for file in files), solutions, strict=True))
        self.refresh()

    def note_printed(self) -> None:
        if self.selection.kind == PrintKind.DIFFERENT:
            self.has_unprinted_sheets = False

    @property
    def printout(self) -> Printout:
        return self._printout or finished(self._laying_out())

    @property
    def sheets(self) -> list[Sheet]:
        """The chosen sheets, not counting the booklet's."""
        selection = self.selection
        if selection.kind == PrintKind.BOOKLET:
            return []
        return [each.file.sheet for each in selection.pupils] or [selection.file.sheet]

    @property
    def has_spelling_sheet(self) -> bool:
        return any(sheet.is_for_spelling for sheet in self.sheets)

    @property
    def lacks_set(self) -> bool:
        """Whether different sheets were asked for, and have yet to be made."""
        return self.selection.kind == PrintKind.DIFFERENT and self._set_key not in self._sets

    @property
    def unsolved(self) -> list[SheetFile]:
        order = self._order()
        wanted = () if self.lacks_set else filter(order.needs_solution, order.files)
        return [file for file in wanted if file.text not in self._solutions]

    def refresh(self) -> None:
        self._printout = None
        if self._steps:
            self._steps.cancel()
            self._steps.deleteLater()
        self._steps = Steps(self, self._refreshing())
        if self._to_check is not self._checked:
            self._checker.cancel()
            self._checked = None
            self.warned.emit("")
        self.changed.emit()

    def check(self) -> None:
        """Looks for objectives that cannot be met. It may have to start the worker."""
        if (file := self._to_check) and file is not self._checked:
            self._checked = file
            self._checker.start(print_warning, file.sheet)

    def pause_solving(self) -> None:
        """Frees the worker for something that the user is waiting for."""
        self._solver.cancel()
        self._solving = []

    def resume_solving(self) -> None:
        if not self._solver.running and self.unsolved:
            self._solving = []
            self.refresh()

    def remarks(self) -> list[str]:
        """What the user should know before printing."""
        selection, printout = self.selection, self.printout
        remarks = [*self._overruled(printout.order.look), *printout.order.warnings()]
        if len(selection.names) > selection.count:
            names = counted(len(selection.names), "name", "names")
            remarks.append(
                tr("The sheets are dealt round all {names}, so some pupils get the same one.", names=names)
                if printout.order.is_set
                else tr("There is a copy for each of the {names}.", names=names)
            )
        if self.lacks_set:
            remarks.append(tr("The new sheets will be like this one."))
        elif selection.kind == PrintKind.DIFFERENT:
            remarks += self._sets[self._set_key][1]
        if self.unsolved:
            remarks.append(tr("Finding a winning game…"))
        remarks += printout.remarks()
        return remarks or [tr("Each player needs a sheet and a pen. One die serves everyone.")]

    def _overruled(self, look: Look) -> Iterator[str]:
        """A sentence for each choice that another choice has turned off."""
        wanted = self.selection.options.per_page
        if look.per_page != wanted and look.large_print:
            yield tr("Large print needs a whole page, so “{count} to a page” is off.", count=wanted)
        elif look.per_page != wanted and look.word_list == "cover" and self.has_spelling_sheet:
            yield tr(
                "Look, cover, write, check needs a whole page, so “{count} to a page” is off.", count=wanted
            )
        elif look.per_page != wanted:
            yield tr(
                "At {wanted} to a page it would be too small to write in, so it is {count} to a page.",
                wanted=wanted,
                count=look.per_page,
            )
        elif wanted > 1 and any(each.large_print for each in self.selection.pupils):
            yield tr("Pupils with large print get a whole page each.")

    @cached_property
    def _stages(self) -> list[Stage]:
        return campaign()

    @property
    def _set_key(self) -> tuple[str, int, str]:
        return self.selection.file.text, self.selection.count, self.selection.difficulty

    @property
    def _to_check(self) -> SheetFile | None:
        """The sheet to check, if any. Generated sheets and the booklet's are known to be winnable."""
        return self.selection.file if self.selection.kind == PrintKind.COPIES else None

    def _order(self) -> Order:
        selection = self.selection
        look = Look(**asdict(selection.options))
        order = Order([selection.file], look, selection.count, list(selection.names))
        if selection.kind == PrintKind.PUPILS:
            order = Order.for_pupils(selection.pupils, look)
        elif selection.kind == PrintKind.BOOKLET:
            order = replace(order, files=[stage.file for stage in self._stages], booklet=self._stages)
        elif selection.kind == PrintKind.DIFFERENT:
            files = order.files if self.lacks_set else self._sets[self._set_key][0]
            order = replace(order, files=files, copies=1, is_set=True)
        return order.with_solutions(self._solutions)

    def _refreshing(self) -> Generator[float, None, None]:
        """The pages come first, since trying the other numbers to a page takes longer."""
        order = (self._printout or (yield from self._laying_out())).order
        allowed = []
        for per_page in PER_PAGE:
            if (yield from self._layouts.fitting(order, per_page)):
                allowed.append(per_page)
        self.shares_found.emit(allowed)

    def _laying_out(self) -> Generator[float, None, Printout]:
        order = self._order()
        per_page = order.look.per_page
        while not (yield from self._layouts.fitting(order, per_page)):
            per_page //= 2
        yield 1
        order = replace(order, look=replace(order.look, per_page=per_page))
        printout = self._printout = Printout(order, self._layouts)
        self.laid_out.emit(printout)
        if (unsolved := self.unsolved) != self._solving:
            self._solving = unsolved
            self._solver.cancel()
            if unsolved:
                self._solver.start(solve_all, [file.sheet for file in unsolved], reports=True)
        return printout

    def _solved_for_preview(self, solutions: list[Solution | None]) -> None:
        self.take_solutions(self._solving, solutions)
        self.solved.emit()
