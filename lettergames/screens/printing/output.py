"""Sending a printout to a PDF, a picture or the system's printer."""

from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QMarginsF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QPageLayout, QPageSize
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from lettergames.controllers.steps import Steps
from lettergames.core.language import tr
from lettergames.core.wording import counted
from lettergames.render.paper.look import Look, Page
from lettergames.render.paper.printout import Printout
from lettergames.render.pdf import PAGE_SIZES, png_of, printing, writing_pdf
from lettergames.screens.file_dialogs import ask_to_save
from lettergames.screens.screen import Shell
from lettergames.storage.files import file_name_for, write_file
from lettergames.widgets.card import Card

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


class _StepsCard(Card):
    def __init__(
        self,
        shell: Shell,
        title: str,
        work: Generator[float, None, Any],
        done: Callable[[], object] | None = None,
    ) -> None:
        bar = QProgressBar(maximum=1000, textVisible=False)
        super().__init__(title, bar)
        self._shell, self._bar, self._done = shell, bar, done
        self._steps = Steps(self, work)
        self._steps.progressed.connect(self._advance)
        self._steps.finished.connect(self._finish)
        self._steps.failed.connect(self._fail)
        self.closed.connect(self._steps.cancel)
        self.first_focus = self.answer(tr("Cancel"))

    def _advance(self, share: float) -> None:
        self._bar.setValue(round(share * 1000))

    def _finish(self) -> None:
        self.close_and(self._done)

    def _fail(self, message: str) -> None:
        self.close_and(partial(self._shell.complain, message))


def save_pdf(parent: QWidget, shell: Shell, printout: Printout) -> None:
    def work(path: Path) -> Generator[float, None, None]:
        write_file(path, (yield from writing_pdf(printout)))

    def write(path: Path) -> None:
        saved = partial(
            _saved, shell, "PDF", path, tr("has {pages}", pages=counted(len(printout.pages), "page", "pages"))
        )
        shell.show_card(_StepsCard(shell, tr("Saving the PDF"), work(path), saved))

    ask_to_save(parent, shell, printout.order.title, "PDF", ".pdf", write)


def save_picture(parent: QWidget, shell: Shell, title: str, page: Page, look: Look) -> None:
    def write(path: Path) -> None:
        write_file(path, png_of(page, look))
        _saved(shell, "picture", path, tr("shows the page in the preview"))

    ask_to_save(parent, shell, title, "PNG", ".png", write)


def _saved(shell: Shell, kind: str, path: Path, about: str) -> None:
    card = Card(
        tr("The {kind} is saved", kind=kind),
        tr("{name} {about}. It is in {parent}.", name=path.name, about=about, parent=path.parent),
    )
    card.answer(tr("Open it"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
    card.answer(tr("OK"), primary=True)
    shell.show_card(card)


def send_to_printer(parent: QWidget, shell: Shell, printout: Printout) -> None:
    # Loading print support asks the system about printers, which can be slow.
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(PAGE_SIZES[printout.order.look.paper]))
    printer.setDocName(file_name_for(printout.order.title, ""))
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(printout.pages))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.finished.connect(partial(_print_if_accepted, shell, printer, printout))
    QDialog.open(dialog)


def _print_if_accepted(shell: Shell, printer: "QPrinter", printout: Printout, accepted: int) -> None:
    if accepted:
        shell.show_card(_StepsCard(shell, tr("Printing"), _spooling(printer, printout)))


def _spooling(printer: "QPrinter", printout: Printout) -> Generator[float, None, None]:
    # The pages have margins of their own.
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setFullPage(True)
    printer.setPageMargins(QMarginsF())
    ranges = printer.pageRanges()
    pages = [page for n, page in enumerate(printout.pages, 1) if ranges.isEmpty() or ranges.contains(n)]
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    steps = printing(printer, pages * copies, printout.order.look)
    try:
        # Not `yield from`, which would end the job, and so print it, before it could be aborted.
        for share in steps:  # noqa: UP028
            yield share
    except GeneratorExit:
        printer.abort()
        steps.close()
        raise
