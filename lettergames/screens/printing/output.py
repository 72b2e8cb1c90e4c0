"""Sending a printout to a PDF, a picture or the system's printer."""

from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMarginsF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QPageLayout, QPageSize
from PySide6.QtWidgets import QDialog, QWidget

from lettergames.core.language import tr
from lettergames.core.wording import counted
from lettergames.render.paper.look import Look, Page
from lettergames.render.paper.printout import Printout
from lettergames.render.pdf import PAGE_SIZES, printing, writing_pdf, writing_png
from lettergames.screens.shell.file_dialogs import ask_to_save
from lettergames.screens.shell.progress_card import StepsCard
from lettergames.screens.shell.screen import Shell
from lettergames.storage.files import file_name_for, write_file
from lettergames.widgets.common.card import Card

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

Done = Callable[[], object]


def save_pdf(parent: QWidget, shell: Shell, printout: Printout, done: Done) -> None:
    def work(path: Path) -> Generator[float, None, None]:
        write_file(path, (yield from writing_pdf(printout)))
        done()

    def write(path: Path) -> None:
        pages = counted(len(printout.pages), "page", "pages")
        text = tr("{name} has {pages}. It is in {folder}.", name=path.name, pages=pages, folder=path.parent)
        saved = partial(_saved, shell, tr("The PDF is saved"), text, path)
        shell.show_card(StepsCard(shell, tr("Saving the PDF"), work(path), saved))

    ask_to_save(parent, shell, printout.order.title, "PDF", ".pdf", write)


def save_picture(parent: QWidget, shell: Shell, title: str, page: Page, look: Look) -> None:
    def work(path: Path) -> Generator[float, None, None]:
        write_file(path, (yield from writing_png(page, look)))

    def write(path: Path) -> None:
        text = tr(
            "{name} shows the page in the preview. It is in {folder}.", name=path.name, folder=path.parent
        )
        saved = partial(_saved, shell, tr("The picture is saved"), text, path)
        shell.show_card(StepsCard(shell, tr("Saving the picture"), work(path), saved))

    ask_to_save(parent, shell, title, "PNG", ".png", write)


def _saved(shell: Shell, title: str, text: str, path: Path) -> None:
    card = Card(title, text)
    card.answer(tr("Open it"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
    card.answer(tr("OK"), primary=True)
    shell.show_card(card)


def send_to_printer(parent: QWidget, shell: Shell, printout: Printout, done: Done) -> None:
    # Loading print support asks the system about printers, which can be slow.
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(PAGE_SIZES[printout.order.look.paper]))
    printer.setDocName(file_name_for(printout.order.title, ""))
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(printout.pages))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.finished.connect(partial(_print_if_accepted, shell, printer, printout, done))
    QDialog.open(dialog)


def _print_if_accepted(
    shell: Shell, printer: "QPrinter", printout: Printout, done: Done, accepted: int
) -> None:
    if accepted:
        shell.show_card(StepsCard(shell, tr("Printing"), _spooling(printer, printout), done))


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
