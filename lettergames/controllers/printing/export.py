"""Writing a printout to a file or a printer, a step at a time."""

import sys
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
    if not printout.order.booklet:  # a printer that defaults to both sides would give two pupils one leaf
        printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    return printer


def has_print_dialog(printer: "QPrinter") -> bool:
    """With no printer installed, the dialogs of Windows and macOS close at once without a word."""
    return sys.platform not in ("win32", "darwin") or printer.outputFormat() != printer.OutputFormat.PdfFormat


def spooling(printer: "QPrinter", printout: Printout) -> Work:
    # The pages have margins of their own.
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setFullPage(True)
    printer.setPageMargins(QMarginsF())
    ranges = printer.pageRanges()
    pages = [page for n, page in enumerate(printout.pages, 1) if ranges.isEmpty() or ranges.contains(n)]
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    steps = printing(printer, pages * copies, printout.order.look)
    if printer.outputFileName() and sys.platform == "darwin":
        # For "Open in Preview", Qt opens the file when the event loop next runs, so it must be whole.
        for _ in steps:
            pass
    try:
        # Not `yield from`, which would end the job, and so print it, before it could be aborted.
        for share in steps:  # noqa: UP028
            yield share
    except GeneratorExit:
        printer.abort()
        steps.close()
        raise
