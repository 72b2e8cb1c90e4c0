"""Writing a printout to a file or a printer, a step at a time."""

from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize

from lettergames.render.paper.look import Look, Page
from lettergames.render.paper.printout import Printout
from lettergames.render.pdf import PAGE_SIZES, printing, writing_pdf, writing_png
from lettergames.storage.files import file_name_for, write_file

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

Work = Generator[float, None, None]


def saving_pdf(printout: Printout, path: Path) -> Work:
    write_file(path, (yield from writing_pdf(printout)))


def saving_png(page: Page, look: Look, path: Path) -> Work:
    write_file(path, (yield from writing_png(page, look)))


def printer_for(printout: Printout) -> "QPrinter":
    # Loading print support asks the system about printers, which can be slow.
    from PySide6.QtPrintSupport import QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(PAGE_SIZES[printout.order.look.paper]))
    printer.setDocName(file_name_for(printout.order.title, ""))
    return printer


def spooling(printer: "QPrinter", printout: Printout) -> Work:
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
