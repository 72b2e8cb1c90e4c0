"""Asking where a printout should go: to a PDF, a picture or the system's printer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QWidget

from lettergames.controllers.printing.export import (
    has_print_dialog,
    printer_for,
    saving_pdf,
    saving_png,
    spooling,
)
from lettergames.core.language import tr
from lettergames.core.wording import counted
from lettergames.render.paper.look import Look, Page
from lettergames.render.paper.printout import Printout
from lettergames.screens.shell.file_dialogs import ask_to_save
from lettergames.screens.shell.progress_card import StepsCard
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import Card, question_card

Done = Callable[[], object]


def save_pdf(parent: QWidget, shell: Shell, printout: Printout, done: Done) -> None:
    def saved(path: Path) -> None:
        pages = counted(len(printout.pages), "page", "pages")
        text = tr("{name} has {pages}. It is in {folder}.", name=path.name, pages=pages, folder=path.parent)
        done()
        _say_saved(shell, tr("The PDF is saved"), text, path)

    def write(path: Path) -> None:
        shell.show_card(
            StepsCard(shell, tr("Saving the PDF"), saving_pdf(printout, path), lambda _: saved(path))
        )

    ask_to_save(parent, shell, printout.order.title, "PDF", ".pdf", write)


def save_picture(parent: QWidget, shell: Shell, title: str, page: Page, look: Look) -> None:
    def write(path: Path) -> None:
        text = tr(
            "{name} shows the page in the preview. It is in {folder}.", name=path.name, folder=path.parent
        )
        saved = partial(_say_saved, shell, tr("The picture is saved"), text, path)
        shell.show_card(
            StepsCard(shell, tr("Saving the picture"), saving_png(page, look, path), lambda _: saved())
        )

    ask_to_save(parent, shell, title, "PNG", ".png", write)


def _say_saved(shell: Shell, title: str, text: str, path: Path) -> None:
    card = Card(title, text)
    card.answer(tr("Open it"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
    card.answer(tr("OK"), primary=True)
    shell.show_card(card)


def send_to_printer(parent: QWidget, shell: Shell, printout: Printout, done: Done) -> None:
    from PySide6.QtPrintSupport import QPrintDialog  # slow to load

    def answered(accepted: int) -> None:
        if accepted:
            shell.show_card(StepsCard(shell, tr("Printing"), spooling(printer, printout), lambda _: done()))

    printer = printer_for(printout)
    if not has_print_dialog(printer):
        text = tr("You can save the pages as a PDF, and print that somewhere else.")
        save = partial(save_pdf, parent, shell, printout, done)
        shell.show_card(question_card(tr("This computer has no printer"), text, tr("Save as PDF…"), save))
        return
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(printout.pages))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.finished.connect(answered)
    QDialog.open(dialog)
