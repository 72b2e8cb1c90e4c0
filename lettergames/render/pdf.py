"""Putting pages on a printer or into a PDF."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QGuiApplication, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from lettergames.core.snake.sheet import Sheet
from lettergames.render.drawing import fit, placed
from lettergames.render.page import Page

PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "DO", "SV", "NI", "BZ")


def local_paper() -> str:
    return "letter" if QLocale.territoryToCode(QLocale().territory()) in _LETTER_COUNTRIES else "a4"


def start_without_screen() -> None:
    """Fonts need an application, though nothing is shown."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["lettergames", "-platform", "offscreen"])


def print_sheets(device: QPagedPaintDevice, sheets: Sequence[Sheet], paper: str) -> bool:
    """One page for each sheet. False if the device would not start."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    with painter:
        pages: dict[int, Page] = {}
        for number, sheet in enumerate(sheets):
            if number:
                device.newPage()
            if id(sheet) not in pages:
                pages[id(sheet)] = Page(sheet, paper)
            page = pages[id(sheet)]
            with placed(
                painter, *fit(QRectF(QPointF(), page.size), QRectF(0, 0, device.width(), device.height()))
            ):
                page.paint(painter)
    return True


def sheets_pdf(sheets: Sequence[Sheet], paper: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(PAGE_SIZES[paper]))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(sheets[0].title)
    writer.setCreator("Letter Games")
    print_sheets(writer, sheets, paper)
    return bytes(buffer.data().data())
